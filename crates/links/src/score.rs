use std::cmp::Ordering;

use code_breaker_core::{Challenge, Rules};

use crate::Attempt;

/// One player's part of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerScore {
    /// How many codes they have played.
    pub codes: u32,
    /// The sum of their [`Attempt::cost`]s.
    pub tries: u32,
}

impl PlayerScore {
    pub(crate) fn after(self, attempt: Option<&Attempt>, challenge: Challenge) -> Self {
        attempt.map_or(self, |attempt| Self {
            codes: self.codes.saturating_add(1),
            tries: self.tries.saturating_add(attempt.cost(challenge) as u32),
        })
    }

    pub(crate) fn is_possible(self) -> bool {
        let most = self.codes.saturating_mul(Rules::MAX_TRIES as u32 + 1);
        (self.codes..=most).contains(&self.tries)
    }
}

/// The running score of two players, as one of them sees it. Fewest tries wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// That player's.
    pub own: PlayerScore,
    /// The other's.
    pub other: PlayerScore,
}

impl Score {
    /// As the other player sees it.
    pub fn turned(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// For each player, the part that has come further.
    pub(crate) fn further(self, rival: Self) -> Self {
        Self { own: self.own.max(rival.own), other: self.other.max(rival.other) }
    }

    /// `Less` if this player is ahead. `None` until both have played equally many codes.
    pub fn standing(self) -> Option<Ordering> {
        let is_even = self.own.codes == self.other.codes && self.own.codes > 0;
        is_even.then(|| self.own.tries.cmp(&self.other.tries))
    }
}
