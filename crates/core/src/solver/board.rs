//! What every search on one board shares.

use std::ops::Deref;

use super::{candidates::each_fitting, job::Meter, packed::Packed, scan::Guesses};
use crate::{Level, Rules, Shape};

pub(super) struct Board {
    pub rules: Rules,
    /// Every guess, lowest first. `None` if only codes that are still possible may be played.
    all_guesses: Option<Guesses>,
    /// Whether the stored strategies apply. They know only plain clues.
    pub has_book: bool,
}

pub(super) enum Allowed<'a> {
    All(&'a Guesses),
    Possible(Guesses),
}

/// How many guesses the board has. A guess may repeat a piece even if the code may not.
pub(super) fn guess_count(rules: Rules) -> usize {
    rules.piece_count().pow(rules.positions() as u32)
}

/// Boards up to the size of Medium, on which an exact search is quick from any position.
pub(super) fn is_small(rules: Rules) -> bool {
    guess_count(rules) <= 1296 && rules.piece_count() <= 6
}

/// Whether this is Hard's board, with any number of tries.
pub(super) fn is_hard(rules: Rules) -> bool {
    Shape::of(rules) == Level::Hard.shape()
}

impl Board {
    pub async fn new(rules: Rules, strict: bool, meter: &mut Meter) -> Self {
        if strict {
            return Self { rules, all_guesses: None, has_book: true };
        }
        let with_repeats = Rules::new(rules.positions(), rules.piece_count(), true, rules.tries())
            .expect("repeats never make a board unplayable");
        let mut guesses = Guesses::with_capacity(rules.positions(), guess_count(rules));
        each_fitting(with_repeats, &[], meter, Guesses::PUSH_COST, |code| guesses.push(code)).await;
        Self { rules, all_guesses: Some(guesses), has_book: true }
    }

    pub fn is_strict(&self) -> bool {
        self.all_guesses.is_none()
    }

    /// The guesses that may be played when this set is left.
    pub async fn allowed(&self, set: &[Packed], meter: &mut Meter) -> Allowed<'_> {
        if let Some(all) = &self.all_guesses {
            return Allowed::All(all);
        }
        let mut guesses = Guesses::with_capacity(self.rules.positions(), set.len());
        for codes in set.chunks(1024) {
            codes.iter().for_each(|&code| guesses.push(code));
            meter.spend(codes.len() * Guesses::PUSH_COST).await;
        }
        Allowed::Possible(guesses)
    }
}

impl Deref for Allowed<'_> {
    type Target = Guesses;

    fn deref(&self) -> &Guesses {
        match self {
            Self::All(guesses) => guesses,
            Self::Possible(guesses) => guesses,
        }
    }
}
