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
    /// By the clock. Format 1 lacks it.
    pub ended: Option<u64>,
}

/// Field names would take most of the room.
#[derive(Serialize, Deserialize)]
struct Saved(u64, Date, Level, Option<usize>, bool, Option<u16>, #[serde(default)] Option<u64>);

impl Tally {
    /// Of two endings of one match the lesser counts: the earlier, and of twins the rated one.
    pub(super) fn precedence(&self) -> impl Ord + use<> {
        (self.ended, self.date, self.won_in, self.helped, self.cost.is_none(), self.cost)
    }

    pub fn is_sound(&self) -> bool {
        self.won_in.is_none_or(|tries| (1..=Rules::MAX_TRIES).contains(&tries))
    }
}

impl From<Saved> for Tally {
    fn from(Saved(id, date, level, won_in, helped, cost, ended): Saved) -> Self {
        Self { id, date, level, won_in, helped, cost, ended }
    }
}

impl From<Tally> for Saved {
    fn from(Tally { id, date, level, won_in, helped, cost, ended }: Tally) -> Self {
        Self(id, date, level, won_in, helped, cost, ended)
    }
}
