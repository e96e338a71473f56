//! The three stars of a win.

use code_breaker_core::accuracy_for_star;
use code_breaker_history::Played;

use super::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stars {
    /// The star for the win itself.
    pub is_earned: bool,
    pub is_unaided: bool,
    /// In a puzzle, it means that no answer was wrong, and in a twisted match that it kept to par.
    pub is_accurate: bool,
}

impl Stars {
    pub const MOST: u8 = code_breaker_history::MOST_STARS;

    pub fn each(self) -> [bool; 3] {
        [self.is_earned, self.is_unaided, self.is_accurate]
    }

    pub fn count(self) -> u8 {
        self.each().into_iter().map(u8::from).sum()
    }
}

impl Game {
    /// Whether a star depends on how good its guesses are.
    pub fn is_judged(&self) -> bool {
        self.description().gives_stars && !self.has_given_rows() && !self.was_seen
    }

    /// The tries within which a twisted match earns its third star. Its guesses have no accuracy.
    pub fn par(&self) -> Option<usize> {
        self.state.twist().map(|_| self.state.rules().tries() * 2 / 3)
    }

    /// Whether the board says what the third star takes: before the first try of a twisted match or
    /// a vault's last. A dare's card stands in that place.
    pub fn tells_third_star(&self) -> bool {
        let is_special =
            || self.par().is_some() || matches!(self.description().listed, Some(Played::Finale(_)));
        self.state.clues().is_empty()
            && is_special()
            && self.is_judged()
            && self.dare_id().is_none()
    }

    /// A code that had been seen earns none, unless the mode always gives the first.
    pub fn stars(&self, accuracy: Option<u8>) -> Option<Stars> {
        let description = self.description();
        let is_accurate = match self.par() {
            _ if self.has_given_rows() => !self.has_missed,
            Some(par) => self.own_tries() <= par,
            None => accuracy >= Some(accuracy_for_star(self.state.rules())),
        };

        (description.gives_stars && self.outcome() == Some(Outcome::Win)).then_some(Stars {
            is_earned: !self.was_seen || description.always_gives_a_star,
            is_unaided: !self.was_seen && !self.helped,
            is_accurate: !self.was_seen && is_accurate,
        })
    }
}
