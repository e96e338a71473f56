//! The three stars of a win.

use code_breaker_core::accuracy_for_star;

use super::{Game, Outcome};

/// The first is for the win itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stars {
    pub is_unaided: bool,
    /// In a puzzle, it means that no answer was wrong.
    pub is_accurate: bool,
}

impl Stars {
    pub const MOST: u8 = 3;

    pub fn each(self) -> [bool; 3] {
        [true, self.is_unaided, self.is_accurate]
    }

    pub fn count(self) -> u8 {
        self.each().into_iter().map(u8::from).sum()
    }
}

impl Game {
    /// Whether a star depends on how good its guesses are.
    pub fn is_judged(&self) -> bool {
        self.description().gives_stars && !self.has_given_rows()
    }

    pub fn stars(&self, accuracy: Option<u8>) -> Option<Stars> {
        let is_accurate = match self.has_given_rows() {
            true => !self.has_missed,
            false => accuracy >= Some(accuracy_for_star(self.round.rules())),
        };
        (self.description().gives_stars && self.outcome() == Some(Outcome::Win))
            .then_some(Stars { is_unaided: !self.helped, is_accurate })
    }
}
