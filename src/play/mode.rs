//! The ways to play. A `Setup` starts a match of some `Kind`, and each `Mode` keeps one match.

use code_breaker_core::{Challenge, Date, Grade, Series, Strength};
use serde::{Deserialize, Serialize};

use crate::level::{Board, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Solo,
    Duo,
    /// The guided first match, which is too short to be worth saving.
    Guide,
    /// A reviewed match, played again from one of its rows.
    Retry,
    /// The attempt that counts.
    Daily(Level),
    PastDay,
    Puzzle,
    /// Building a code for a friend.
    Invite,
    Challenge,
    /// The computer cracks the player's code.
    Computer,
    /// Two players, with the computer as the second.
    Versus,
    Shifty,
    Custom,
}

/// Where a seed is `None`, it is drawn when the match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Solo {
        level: Level,
        seed: Option<u64>,
    },
    Duo(Level),
    Guide(Level),
    /// From the try that the review shows.
    Retry,
    /// Without a date, it is that of the day on which it starts.
    Daily {
        level: Level,
        date: Option<Date>,
    },
    PathPuzzle(usize),
    Puzzle {
        level: Level,
        grade: Grade,
        seed: Option<u64>,
    },
    Invite(Board),
    Challenge(Challenge),
    Watch(Level, Strength),
    InHead(Level, Strength),
    Versus(Level, Strength),
    Shifty {
        level: Level,
        seed: Option<u64>,
    },
    Custom {
        board: Board,
        seed: Option<u64>,
    },
}

/// A mode with what only it has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Solo {
        seeded: bool,
    },
    /// With the rounds before this one.
    Duo(Series),
    /// While `explaining`, the last answer is being explained and the board waits.
    Guide {
        explaining: bool,
    },
    Retry,
    Daily(Date),
    PastDay(Date),
    /// All tries but the last are given, and the last must fit them.
    Puzzle(Origin),
    Invite,
    Challenge,
    Computer(Strength),
    Versus(Series, Strength),
    Shifty,
    Custom,
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// Its number, counted from 1.
    Path(usize),
    Generated {
        grade: Grade,
        seed: u64,
    },
}

impl Kind {
    pub fn mode(self, level: Option<Level>) -> Mode {
        match self {
            Self::Solo { .. } => Mode::Solo,
            Self::Duo(_) => Mode::Duo,
            Self::Guide { .. } => Mode::Guide,
            Self::Retry => Mode::Retry,
            Self::Daily(_) => Mode::Daily(level.unwrap_or_default()),
            Self::PastDay(_) => Mode::PastDay,
            Self::Puzzle(_) => Mode::Puzzle,
            Self::Invite => Mode::Invite,
            Self::Challenge => Mode::Challenge,
            Self::Computer(_) => Mode::Computer,
            Self::Versus(..) => Mode::Versus,
            Self::Shifty => Mode::Shifty,
            Self::Custom => Mode::Custom,
        }
    }
}
