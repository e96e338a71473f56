//! What the review makes of a try, and which try it opens on.

use code_breaker_core::{
    Clue, Code, Contradiction, Fact, Quality, Review, RowMark, Technique, Verdict, score,
};
use code_breaker_reasons::{Badges, Broken, Line, Picture, Place, Tag, technique_name, title};

use super::wording;
use crate::features::prelude::*;

/// Of the reasoning behind something that could have been known.
const MOST_STEPS: usize = 2;
const MOST_LINES: usize = 6;
/// Of those that a card holds against a guess.
const MOST_FACTS: usize = 2;

/// Why a weak guess could not be the code.
pub enum Flaw {
    /// It is this earlier try again.
    Repeats(usize),
    /// Were it the code, an earlier try would have got another answer.
    Breaks,
    /// It goes against these, which could be known.
    Ignores(Vec<Fact>),
}

pub struct Critique {
    pub flaw: Flaw,
    /// What the board shows beside the card.
    pub picture: Picture,
    /// What Why? tells, and its heading.
    pub why: Vec<Line>,
    pub title: Phrase,
    /// The one that would have avoided it.
    pub technique: Option<Technique>,
}

/// Whether the row came with the match, or from a game elsewhere, which anyone may have played.
pub fn is_given(game: &Game, row: usize) -> bool {
    game.is_answered_by_hand() || row + game.own_tries() < game.state.clues().len()
}

/// Only a guess that the player chose is a mistake or a merit.
pub fn is_own(game: &Game, row: usize) -> bool {
    !game.hinted_tries.contains(&row) && !is_given(game, row)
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

impl Critique {
    /// Of a guess that could not be the code. `known` is what it went against.
    pub fn new(game: &Game, row: usize, known: Option<&Contradiction>) -> Option<Self> {
        let (&Clue { guess, .. }, earlier) = game.state.clues().get(..=row)?.split_last()?;
        Self::repeating(guess, earlier)
            .or_else(|| Self::ignoring(guess, earlier, game, known?))
            .or_else(|| Self::breaking(guess, earlier))
    }

    pub fn repeating(guess: Code, earlier: &[Clue]) -> Option<Self> {
        let (row, own_row) = (earlier.iter().position(|clue| clue.guess == guess)?, earlier.len());
        let (first, second) = (places(row, guess), places(own_row, guess));
        let picture = Picture {
            pieces: first.clone().chain(second.clone()).map(|it| (it, Tag::Plain)).collect(),
            badges: vec![(row, Badges::Both), (own_row, Badges::Both)],
            joins: first.zip(second).collect(),
            ..Picture::default()
        };
        Some(Self {
            flaw: Flaw::Repeats(row),
            picture,
            why: Vec::new(),
            title: Phrase::default(),
            technique: None,
        })
    }

    /// Only for short reasoning. Otherwise the broken clue is the easier proof.
    fn ignoring(guess: Code, earlier: &[Clue], game: &Game, known: &Contradiction) -> Option<Self> {
        let is_direct = known.steps.iter().all(|it| it.reason.technique() < Technique::Suppose);
        let steps = (is_direct && known.steps.len() <= MOST_STEPS).then_some(&known.steps)?;
        let (wording, rules) = (game.style.wording(), game.state.rules());
        let why = Vec::from_iter(
            steps.iter().flat_map(|it| wording.lines(it, rules, &game.state.shown().rows)),
        );
        let concluded = why.last().filter(|_| why.len() <= MOST_LINES)?.picture.concluded.clone();
        let ignored = concluded.iter().copied().filter(|it| !it.holds_for(guess));
        let facts = Vec::from_iter(ignored.take(MOST_FACTS));
        let sign = |at: usize, fact: Fact| match fact {
            Fact::Out(piece) if guess.pieces()[at] == piece => Some(Tag::Mark(RowMark::Missed)),
            Fact::At { slot, .. } | Fact::NotAt { slot, .. } if slot == at => {
                Some(Tag::Mark(RowMark::NotHere))
            }
            // Any one copy may be right, so none gets a mark.
            Fact::AtMost { piece, .. } if guess.pieces()[at] == piece => Some(Tag::Plain),
            _ => None,
        };
        let tag = |place: Place| {
            let own = facts.iter().find_map(|&fact| sign(place.slot, fact));
            (place, own.filter(|_| place.row == earlier.len()).unwrap_or(Tag::Background))
        };
        let cited = steps.iter().flat_map(|step| step.rows.iter().copied());
        let rows = cited.clone().chain([earlier.len()]);
        let picture = Picture {
            pieces: rows.flat_map(|row| places(row, guess)).map(tag).collect(),
            badges: cited.map(|row| (row, Badges::Both)).collect(),
            concluded,
            ..Picture::default()
        };
        let hardest = steps.iter().max_by_key(|it| it.reason.technique())?;
        let (title, technique) =
            (title(hardest, &game.state.shown().rows), Some(hardest.reason.technique()));
        (!facts.is_empty()).then_some(Self {
            flaw: Flaw::Ignores(facts),
            picture,
            why,
            title,
            technique,
        })
    }

    /// By the clue that it contradicts most visibly. A great probe contradicts one too, so the board
    /// shows this only when asked why.
    fn breaking(guess: Code, earlier: &[Clue]) -> Option<Self> {
        let own_row = earlier.len();
        let broken = earlier.iter().enumerate().filter(|(_, clue)| !clue.allows(guess));
        // Pieces in one column are easier to see than moved ones, and too many than too few.
        let (row, clue) = broken.min_by_key(|(_, clue)| {
            let would_be = score(guess, clue.guess);
            (would_be.exact == clue.answer.exact, would_be < clue.answer)
        })?;
        let would_be = score(guess, clue.guess);
        let (badges, mark, count, technique) = match would_be.exact == clue.answer.exact {
            true => {
                (Badges::Misplaced, RowMark::Misplaced, would_be.misplaced, Technique::CountThem)
            }
            false => (Badges::Exact, RowMark::Exact, would_be.exact, Technique::RightPlace),
        };
        let joins: Vec<_> = partners(guess, clue.guess)
            .into_iter()
            .enumerate()
            .filter_map(|(slot, own)| Some((slot, own?)))
            .filter(|(slot, own)| (slot == own) == (mark == RowMark::Exact))
            .map(|(slot, own)| (Place { row, slot }, Place { row: own_row, slot: own }))
            .collect();
        let tagged = |place| match joins.iter().any(|&(from, _)| from == place) {
            true => (place, Tag::Mark(mark)),
            false => (place, Tag::Plain),
        };
        let supposed = Picture {
            pieces: places(row, guess).chain(places(own_row, guess)).map(tagged).collect(),
            joins,
            ..Picture::default()
        };
        let broken = Some(Broken { row, badges, would_be: count });
        let refuted = Picture { broken, ..supposed.clone() };
        let texts = wording::broken_clue([own_row, row], [would_be, clue.answer]);
        let lines = texts.into_iter().zip([supposed, refuted]);
        let why = lines.map(|(text, picture)| Line { text, picture }).collect();
        Some(Self {
            flaw: Flaw::Breaks,
            picture: Picture::default(),
            why,
            title: technique_name(technique),
            technique: Some(technique),
        })
    }
}

fn places(row: usize, guess: Code) -> impl Iterator<Item = Place> + Clone {
    (0..guess.pieces().len()).map(move |slot| Place { row, slot })
}

/// For each piece of a guess, the slot of the code that answers for it.
pub fn partners(code: Code, guess: Code) -> Vec<Option<usize>> {
    let (code, guess) = (code.pieces(), guess.pieces());
    let mut partners: Vec<Option<usize>> =
        (0..guess.len()).map(|slot| (code[slot] == guess[slot]).then_some(slot)).collect();
    for slot in 0..guess.len() {
        let free = (0..code.len())
            .find(|&other| code[other] == guess[slot] && !partners.contains(&Some(other)));
        partners[slot] = partners[slot].or(free);
    }
    partners
}

#[cfg(test)]
mod tests {
    use super::*;

    fn critique(guesses: &str) -> Critique {
        let code = "2526".parse().unwrap();
        let guesses = guesses.split(' ').map(|it| it.parse().unwrap());
        let clues: Vec<_> = guesses.map(|guess| Clue::of(code, guess)).collect();
        Critique::breaking(clues[1].guess, &clues[..1]).unwrap()
    }

    #[test]
    fn a_broken_clue_joins_just_the_pieces_that_would_score() {
        let join = |from, to| (Place { row: 0, slot: from }, Place { row: 1, slot: to });
        for (guesses, badges, joins) in [
            ("1122 1133", Badges::Exact, vec![join(0, 0), join(1, 1)]),
            ("1122 1213", Badges::Misplaced, vec![join(1, 2), join(2, 1)]),
        ] {
            let picture = critique(guesses).why.remove(1).picture;
            assert_eq!(picture.broken, Some(Broken { row: 0, badges, would_be: 2 }));
            assert_eq!(picture.joins, joins);
        }
    }
}
