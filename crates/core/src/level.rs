use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Rules, Shape};

/// One of the three standard boards, each with ten tries. In text it is its name, as in `easy`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Level {
    /// 4 positions and 6 pieces. The code repeats none.
    #[default]
    Easy,
    /// 4 positions and 6 pieces.
    Medium,
    /// 5 positions and 8 pieces.
    Hard,
}

/// Some text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is easy, medium or hard")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) const TRIES: usize = 10;

    /// Its board.
    pub fn rules(self) -> Rules {
        self.shape().rules(Self::TRIES).expect("a level can be played")
    }

    pub(crate) const fn shape(self) -> Shape {
        match self {
            Self::Easy => Shape { positions: 4, pieces: 6, repeats: false },
            Self::Medium => Shape { positions: 4, pieces: 6, repeats: true },
            Self::Hard => Shape { positions: 5, pieces: 8, repeats: true },
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Ignores case and surrounding space.
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(LevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
