use serde::{Deserialize, Serialize};

use super::PuzzleError;

/// How hard a puzzle is, by the hardest reason that it needs. It is stored as its number.
///
/// 1. The score or the greens of one row.
/// 2. Its yellows, or the pieces that it lacks.
/// 3. Two rows side by side.
/// 4. "Suppose it were so".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Grade(u8);

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    /// The grade with this number, from 1 to 4.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.0 == number)
    }

    /// Its number, from 1 to 4.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Grade {
    type Error = PuzzleError;

    fn try_from(number: u8) -> Result<Self, PuzzleError> {
        Self::new(number).ok_or(PuzzleError::Grade(number))
    }
}

impl From<Grade> for u8 {
    fn from(grade: Grade) -> Self {
        grade.0
    }
}
