//! Whose a match is, so that totals from a link and matches from a file count once.

use serde::{Deserialize, Serialize};

/// The rest of a match's id is random.
const RANDOM_BITS: u32 = 40;

/// The save in which a match was begun. It is the top of the match's id, so a match that ends on
/// two devices has one writer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Writer(u32);

impl Writer {
    pub fn of(id: u64) -> Self {
        Self((id >> RANDOM_BITS) as u32)
    }

    /// The id of a new match of this writer's.
    pub fn id(self, random: u64) -> u64 {
        u64::from(self.0) << RANDOM_BITS | random & ((1 << RANDOM_BITS) - 1)
    }
}
