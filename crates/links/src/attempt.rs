use code_breaker_core::{Challenge, Code, Match, Move};
use serde::{Deserialize, Serialize};

/// One player's rows at a code. Their answers follow from the code.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// In order. If they stop short of the code and of the last try, the player gave up.
    pub guesses: Vec<Code>,
    /// The tries that were a hint's guess, counted from 0, in order.
    pub hinted: Vec<usize>,
    /// Whether a hint or an automatic help was used.
    pub helped: bool,
}

impl Attempt {
    /// The match after these rows, unless the rules refuse one.
    pub fn so_far(&self, challenge: Challenge) -> Option<Match> {
        let is_played = |&index: &usize| index < self.guesses.len();
        let round = challenge.to_match().after(self.guesses.iter().copied()).ok()?;
        self.hinted.iter().all(is_played).then_some(round)
    }

    /// The same, played to its end.
    pub fn finished(&self, challenge: Challenge) -> Option<Match> {
        let mut round = self.so_far(challenge)?;
        if !round.is_over() {
            round.apply(Move::GiveUp).ok()?;
        }
        Some(round)
    }

    /// How many tries cracked the code, if any did.
    pub fn won_in(&self, challenge: Challenge) -> Option<usize> {
        (self.guesses.last() == Some(&challenge.code())).then_some(self.guesses.len())
    }

    /// What it counts as in a score: a code that held costs every try and one more.
    pub fn cost(&self, challenge: Challenge) -> usize {
        self.won_in(challenge).unwrap_or(challenge.rules().tries() + 1)
    }

    /// Whether nothing was done.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
