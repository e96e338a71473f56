//! What the review makes of a try, and which try it opens on.

use code_breaker_core::{Answer, Clue, Code, Quality, Review, Verdict, score};

use super::{Badges, Broken, Picture, Place, Tag};
use crate::modes::Game;

/// Why a weak guess could not be the code.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// It is this earlier try again.
    Repeats(usize),
    /// Were it the code, this earlier try would have got another answer.
    Breaks { row: usize, would_be: Answer },
}

/// A try's flaw, and how the board shows it.
pub struct Lesson {
    pub flaw: Flaw,
    pub picture: Picture,
}

/// A hint's guess is neither a mistake nor the player's merit.
pub fn is_own(game: &Game, row: usize) -> bool {
    !game.hinted_tries.contains(&row)
}

pub fn is_mistake(verdict: &Verdict) -> bool {
    verdict.quality() > Quality::Good
}

/// The costliest mistake, or else the player's best moment. Of equals, the first.
pub fn key_try(game: &Game, review: &Review) -> Option<usize> {
    let merit = |&(row, verdict): &(usize, &Verdict)| match is_mistake(verdict) {
        true => (3, (verdict.cost() * 1000.0).round() as usize),
        // An opening takes no thought. Later, the best guess is sure to rule out the largest share.
        false => (
            if row == 0 { 0 } else { 1 + usize::from(verdict.quality() == Quality::Best) },
            1000 * verdict.played.codes / verdict.played.most_left.max(1),
        ),
    };
    let own = review.verdicts.iter().enumerate().filter(|&(row, _)| is_own(game, row));
    own.rev().max_by_key(merit).map(|(row, _)| row)
}

impl Lesson {
    /// The earlier clue that the last guess contradicts most visibly, if it contradicts any.
    pub fn of_last(clues: &[Clue]) -> Option<Self> {
        let (&Clue { guess, .. }, earlier) = clues.split_last()?;
        let own_row = earlier.len();
        let whole = |row| (0..guess.pieces().len()).map(move |slot| Place { row, slot });
        if let Some(row) = earlier.iter().position(|clue| clue.guess == guess) {
            let picture = Picture {
                pieces: whole(row).chain(whole(own_row)).map(|it| (it, Tag::Plain)).collect(),
                badges: vec![(row, Badges::Both), (own_row, Badges::Both)],
                joins: whole(row).zip(whole(own_row)).collect(),
                ..Picture::default()
            };
            return Some(Self { flaw: Flaw::Repeats(row), picture });
        }
        let broken = earlier.iter().enumerate().filter(|(_, clue)| !clue.allows(guess));
        // Pieces in one column are easier to see than moved ones, and too many than too few.
        let (row, clue) = broken.min_by_key(|(_, clue)| {
            let would_be = score(guess, clue.guess);
            (would_be.exact == clue.answer.exact, would_be < clue.answer)
        })?;
        let would_be = score(guess, clue.guess);
        let (badges, tag, count) = match would_be.exact == clue.answer.exact {
            true => (Badges::Misplaced, Tag::Misplaced, would_be.misplaced),
            false => (Badges::Exact, Tag::Exact, would_be.exact),
        };
        let joins: Vec<_> = pairs(clue.guess, guess)
            .filter(|(slot, own)| (slot == own) == (tag == Tag::Exact))
            .map(|(slot, own)| (Place { row, slot }, Place { row: own_row, slot: own }))
            .collect();
        let tagged = |place| match joins.iter().any(|&(from, _)| from == place) {
            true => (place, tag),
            false => (place, Tag::Plain),
        };
        let picture = Picture {
            pieces: whole(row).chain(whole(own_row)).map(tagged).collect(),
            badges: vec![(row, badges)],
            broken: Some(Broken { row, badges, would_be: count }),
            joins,
            ..Picture::default()
        };
        Some(Self { flaw: Flaw::Breaks { row, would_be }, picture })
    }
}

/// The slots of the pieces that would score, each with the slot of its partner in the code.
fn pairs(guess: Code, code: Code) -> impl Iterator<Item = (usize, usize)> {
    let (exact, mut free): (Vec<_>, Vec<_>) =
        (0..code.pieces().len()).partition(|&slot| guess.pieces()[slot] == code.pieces()[slot]);
    let moved = free.clone().into_iter().filter_map(move |slot| {
        let index = free.iter().position(|&it| code.pieces()[it] == guess.pieces()[slot])?;
        Some((slot, free.remove(index)))
    });
    exact.into_iter().map(|slot| (slot, slot)).chain(moved)
}
