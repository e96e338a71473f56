//! A series of rounds, in which two players take turns to hide.

use code_breaker_core::Series;
use code_breaker_links::Name;
use serde::{Deserialize, Serialize};

use super::Game;

/// Who plays, and for how long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pairing {
    pub names: [Name; 2],
    /// How many pairs of rounds, if there is an end.
    pub pairs: Option<u8>,
}

impl Pairing {
    pub fn rounds(self) -> Option<u32> {
        self.pairs.map(|pairs| 2 * u32::from(pairs.max(1)))
    }

    pub fn ends_with(self, series: Series) -> bool {
        self.rounds().is_some_and(|rounds| series.rounds() >= rounds)
    }
}

impl Game {
    pub fn earlier_rounds(&self) -> Option<Series> {
        self.description().rounds.map(|(earlier, _)| earlier)
    }

    /// The two-player score, with this round once it is over.
    pub fn series(&self) -> Option<Series> {
        self.earlier_rounds().map(|earlier| earlier.after(&self.state))
    }

    pub fn pairing(&self) -> Pairing {
        self.description().rounds.map(|(_, pairing)| pairing).unwrap_or_default()
    }

    /// Whether another round follows this one.
    pub fn has_next_round(&self) -> bool {
        self.series().is_some_and(|series| !self.pairing().ends_with(series))
    }

    /// Whether the score can be crowned: at the series' end, or after any pair of one with no end.
    pub fn has_a_winner(&self) -> bool {
        self.series().is_some() && !self.is_mid_series()
    }

    /// Whether the pair of rounds, or a series that has an end, has yet to end.
    pub fn is_mid_series(&self) -> bool {
        self.series().is_some_and(|series| !series.is_even())
            || (self.pairing().rounds().is_some() && self.has_next_round())
    }
}
