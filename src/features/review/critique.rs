//! What the review makes of a try, and which try it opens on.

use code_breaker_core::{
    Answer, Clue, Code, Contradiction, Fact, Quality, Review, RowMark, Rules, Step, Technique,
    Verdict, score,
};
use code_breaker_reasons::{Badges, Broken, Picture, Place, Tag, Wording};

use crate::features::prelude::*;

/// Of the reasoning behind something that could have been known.
const MOST_STEPS: usize = 2;

/// Why a weak guess could not be the code.
pub enum Flaw {
    /// It is this earlier try again.
    Repeats(usize),
    /// Were it the code, this earlier try would have got another answer.
    Breaks { row: usize, would_be: Answer },
    /// It goes against something that could be known. `why` has a picture for each line of the steps.
    Ignores { facts: Vec<Fact>, steps: Vec<Step>, why: Vec<Picture> },
}

/// A try's flaw, and how the board shows it.
pub struct Critique {
    pub flaw: Flaw,
    picture: Picture,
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

impl Critique {
    /// Of the last guess, if it could not be the code. `known` is what it went against.
    pub fn of_last(clues: &[Clue], rules: Rules, known: Option<&Contradiction>) -> Option<Self> {
        let (&Clue { guess, .. }, earlier) = clues.split_last()?;
        Self::repeating(guess, earlier)
            .or_else(|| Self::ignoring(guess, earlier, rules, known?))
            .or_else(|| Self::breaking(guess, earlier))
    }

    /// The one that would have avoided it.
    pub fn technique(&self) -> Option<Technique> {
        match (&self.flaw, self.picture.broken) {
            (Flaw::Ignores { steps, .. }, _) => steps.iter().map(|it| it.reason.technique()).max(),
            (_, Some(Broken { badges: Badges::Exact, .. })) => Some(Technique::RightPlace),
            (_, broken) => broken.and(Some(Technique::CountThem)),
        }
    }

    /// The pictures of the lines that say why, after the one that states the flaw.
    pub fn why(&self) -> &[Picture] {
        match &self.flaw {
            Flaw::Ignores { why, .. } => why,
            Flaw::Repeats(_) | Flaw::Breaks { .. } => &[],
        }
    }

    /// Beat 0 states the flaw, and the others say why.
    pub fn picture(&self, beat: usize) -> &Picture {
        beat.checked_sub(1).and_then(|index| self.why().get(index)).unwrap_or(&self.picture)
    }

    fn repeating(guess: Code, earlier: &[Clue]) -> Option<Self> {
        let (row, own_row) = (earlier.iter().position(|clue| clue.guess == guess)?, earlier.len());
        let (first, second) = (places(row, guess), places(own_row, guess));
        let picture = Picture {
            pieces: first.clone().chain(second.clone()).map(|it| (it, Tag::Plain)).collect(),
            badges: vec![(row, Badges::Both), (own_row, Badges::Both)],
            joins: first.zip(second).collect(),
            ..Picture::default()
        };
        Some(Self { flaw: Flaw::Repeats(row), picture })
    }

    /// Only for short reasoning. Otherwise the broken clue is the easier proof.
    fn ignoring(
        guess: Code,
        earlier: &[Clue],
        rules: Rules,
        known: &Contradiction,
    ) -> Option<Self> {
        let is_direct = known.steps.iter().all(|it| it.reason.technique() < Technique::Suppose);
        let steps = (is_direct && known.steps.len() <= MOST_STEPS).then_some(&known.steps)?;
        let lines = steps.iter().flat_map(|step| Wording::SYMBOLS.lines(step, rules, earlier));
        let why = Vec::from_iter(lines.map(|line| line.picture));
        let mut picture = why.last()?.clone();
        let facts =
            Vec::from_iter(picture.concluded.iter().copied().filter(|it| !it.holds_for(guess)));
        let is_wrong = |at: usize| {
            facts.iter().any(|&fact| match fact {
                Fact::At { slot, .. } | Fact::NotAt { slot, .. } => slot == at,
                Fact::Out(piece) | Fact::AtMost { piece, .. } => guess.pieces()[at] == piece,
                _ => false,
            })
        };
        // The crosses are kept for the guess that is at fault.
        let is_cross = |tag| matches!(tag, Tag::Mark(RowMark::NotHere | RowMark::Missed));
        let crossed = picture.pieces.iter_mut().filter(|(_, tag)| is_cross(*tag));
        crossed.for_each(|(_, tag)| *tag = Tag::Plain);
        let tag = |place: Place| {
            (place, if is_wrong(place.slot) { Tag::Mark(RowMark::NotHere) } else { Tag::Plain })
        };
        picture.pieces.extend(places(earlier.len(), guess).map(tag));
        Some(Self { flaw: Flaw::Ignores { facts, steps: steps.clone(), why }, picture })
    }

    /// The clue that it contradicts most visibly.
    fn breaking(guess: Code, earlier: &[Clue]) -> Option<Self> {
        let own_row = earlier.len();
        let broken = earlier.iter().enumerate().filter(|(_, clue)| !clue.allows(guess));
        // Pieces in one column are easier to see than moved ones, and too many than too few.
        let (row, clue) = broken.min_by_key(|(_, clue)| {
            let would_be = score(guess, clue.guess);
            (would_be.exact == clue.answer.exact, would_be < clue.answer)
        })?;
        let would_be = score(guess, clue.guess);
        let (badges, tag, count) = match would_be.exact == clue.answer.exact {
            true => (Badges::Misplaced, Tag::Mark(RowMark::Misplaced), would_be.misplaced),
            false => (Badges::Exact, Tag::Mark(RowMark::Exact), would_be.exact),
        };
        let joins: Vec<_> = partners(guess, clue.guess)
            .into_iter()
            .enumerate()
            .filter_map(|(slot, own)| Some((slot, own?)))
            .filter(|(slot, own)| (slot == own) == (tag == Tag::Mark(RowMark::Exact)))
            .map(|(slot, own)| (Place { row, slot }, Place { row: own_row, slot: own }))
            .collect();
        let tagged = |place| match joins.iter().any(|&(from, _)| from == place) {
            true => (place, tag),
            false => (place, Tag::Plain),
        };
        let picture = Picture {
            pieces: places(row, guess).chain(places(own_row, guess)).map(tagged).collect(),
            badges: vec![(row, badges)],
            broken: Some(Broken { row, badges, would_be: count }),
            joins,
            ..Picture::default()
        };
        Some(Self { flaw: Flaw::Breaks { row, would_be }, picture })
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
        let (rules, code) = (Rules::new(4, 6, true, 10).unwrap(), "2526".parse().unwrap());
        let guesses = guesses.split(' ').map(|it| it.parse().unwrap());
        let clues: Vec<_> =
            guesses.map(|guess| Clue { guess, answer: score(code, guess) }).collect();
        Critique::of_last(&clues, rules, None).unwrap()
    }

    #[test]
    fn a_broken_clue_joins_just_the_pieces_that_would_score() {
        let join = |from, to| (Place { row: 0, slot: from }, Place { row: 1, slot: to });
        for (guesses, badges, joins) in [
            ("1122 1133", Badges::Exact, vec![join(0, 0), join(1, 1)]),
            ("1122 1213", Badges::Misplaced, vec![join(1, 2), join(2, 1)]),
        ] {
            let picture = critique(guesses).picture;
            assert_eq!(picture.broken, Some(Broken { row: 0, badges, would_be: 2 }));
            assert_eq!(picture.joins, joins);
        }
    }
}
