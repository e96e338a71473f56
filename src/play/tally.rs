//! What is kept for ever of each match in the statistics.

use code_breaker_core::{Date, Rules};
use serde::{Deserialize, Serialize};

use crate::level::Level;

/// Enough to count a match once, in whichever save it turns up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Tally {
    pub id: u64,
    pub date: Date,
    pub level: Level,
    pub won_in: Option<usize>,
    pub helped: bool,
    pub cost: Option<u16>,
}

/// Field names would take most of the room.
type Saved = (u64, Date, Level, Option<usize>, bool, Option<u16>);

impl Tally {
    pub fn is_sound(&self) -> bool {
        self.won_in.is_none_or(|tries| (1..=Rules::MAX_TRIES).contains(&tries))
    }
}

impl From<Saved> for Tally {
    fn from((id, date, level, won_in, helped, cost): Saved) -> Self {
        Self { id, date, level, won_in, helped, cost }
    }
}

impl From<Tally> for Saved {
    fn from(Tally { id, date, level, won_in, helped, cost }: Tally) -> Self {
        (id, date, level, won_in, helped, cost)
    }
}
