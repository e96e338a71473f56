//! The ways to play. Each describes itself in its own file, and this is the only place that tells
//! them apart: a `Setup` starts a match of some `Kind`, and each `Mode` keeps one match.

use code_breaker_core::{Challenge, Date, Grade, Rules, Series, Strength, journey::Lock};
use code_breaker_links::{DareId, Key};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{
    clues::mode::{self as clues, FirstRows},
    daily::{code as daily, puzzle as daily_puzzle},
    dares::{invite, received as challenge},
    journey::lock,
    lesson::{guide, little_lock},
    practice::{
        drill::{self as practice, Drill},
        mistake,
    },
    puzzles::mode::{self as puzzle, Origin},
    review::retry,
    rivals::{computer, shifty, versus},
    solo::{bulls_and_cows, custom, level as solo},
    two_players::mode::{self as duo, Pairing},
};
use crate::{
    app::{BoardRules, Level, PieceStyle},
    play::{Context, Description, Game, Recipe, Start, past},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Mode {
    Solo,
    Duo,
    Guide,
    Retry,
    Daily(Level),
    PastDay,
    Puzzle,
    Invite,
    Challenge,
    Computer,
    Versus,
    Shifty,
    Custom,
    Clues,
    Practice,
    Mistake,
    Lock,
    DailyPuzzle,
    BullsAndCows,
    Past,
}

/// Where a seed is `None`, it is drawn when the match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Solo {
        level: Level,
        seed: Option<u64>,
    },
    Duo(Level, Pairing),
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
    Invite(BoardRules),
    /// A code of the player's own, to go on from this exchange.
    Counter(BoardRules, Key),
    Challenge(DareId),
    Watch(Level, Strength),
    InHead(Level, Strength),
    Versus(Level, Strength),
    Shifty {
        level: Level,
        seed: Option<u64>,
    },
    Custom {
        board: BoardRules,
        seed: Option<u64>,
    },
    Clues {
        rules: Rules,
        style: PieceStyle,
        rows: FirstRows,
    },
    /// The clues of the "682" padlock.
    Riddle,
    Practice(Drill),
    /// The one that follows this past match's, or else the newest.
    Mistake {
        after: Option<u64>,
    },
    LittleLock(usize),
    Lock(Lock),
    DailyPuzzle,
    BullsAndCows,
}

/// A mode with what only it has. It is part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Solo {
        seeded: bool,
    },
    /// With the rounds before this one.
    Duo(Series),
    /// The same, with names or an end.
    Duel(Series, Pairing),
    /// While `explaining`, the last answer is being explained and the board waits.
    Guide {
        explaining: bool,
    },
    Retry,
    /// The same, of a vault's last lock.
    LockRetry(Lock),
    Daily(Date),
    PastDay(Date),
    Puzzle(Origin),
    Invite,
    Counter(Key),
    /// As format 1 saved it, without the challenge that it came from.
    Challenge,
    Received(#[serde(with = "challenge::as_text")] Challenge),
    Dared(DareId),
    Computer(Strength),
    Versus(Series, Strength),
    Shifty,
    Custom,
    Clues,
    Practice(Drill),
    /// With the id of the past match.
    Mistake(u64),
    /// Counted from 0.
    LittleLock(usize),
    Lock(Lock),
    DailyPuzzle(Date),
    BullsAndCows,
    Past,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter().flat_map(|mode| match mode {
            Self::Daily(_) => Level::ALL.map(Self::Daily).to_vec(),
            _ => vec![mode],
        })
    }

    /// Where its match is saved. `None` is for a match that is not worth saving.
    pub fn key(self) -> Option<&'static str> {
        Some(match self {
            Self::Solo => "solo",
            Self::Duo => "duo",
            Self::Guide => "guide",
            Self::Retry => "retry",
            Self::Daily(Level::Easy) => "daily-easy",
            Self::Daily(Level::Medium) => "daily-medium",
            Self::Daily(Level::Hard) => "daily-hard",
            Self::PastDay => "past-day",
            Self::Puzzle => "puzzle",
            Self::Invite => "invite",
            Self::Challenge => "challenge",
            Self::Computer => "computer",
            Self::Versus => "versus",
            Self::Shifty => "shifty",
            Self::Custom => "custom",
            Self::Clues => "clues",
            Self::Practice => "practice",
            Self::Mistake => "mistake",
            Self::Lock => "lock",
            Self::DailyPuzzle => "daily-puzzle",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Past => return None,
        })
    }
}

impl Setup {
    /// For the id of a control that starts it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo { .. } => "solo",
            Self::Duo(..) => "duo",
            Self::Guide(_) | Self::LittleLock(_) => "guide",
            Self::Lock(_) => "lock",
            Self::DailyPuzzle => "daily-puzzle",
            Self::Retry => "retry",
            Self::Daily { .. } => "daily",
            Self::PathPuzzle(_) | Self::Puzzle { .. } => "puzzle",
            Self::Invite(_) | Self::Counter(..) => "invite",
            Self::Challenge(_) => "challenge",
            Self::Watch(..) => "watch",
            Self::InHead(..) => "in-head",
            Self::Versus(..) => "versus",
            Self::Shifty { .. } => "shifty",
            Self::Custom { .. } => "custom",
            Self::Clues { .. } => "clues",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Riddle => "riddle",
            Self::Practice(_) => "practice",
            Self::Mistake { .. } => "mistake",
        }
    }

    pub fn start(self, context: &Context) -> Start {
        match self {
            Self::Solo { level, seed } => solo::start(level, seed, context),
            Self::Duo(level, pairing) => duo::start(level, pairing),
            Self::Guide(level) => guide::start(level),
            Self::Retry => retry::start(context),
            Self::Daily { level, date } => daily::start(level, date, context),
            Self::PathPuzzle(number) => puzzle::start_on_path(number),
            Self::Puzzle { level, grade, seed } => puzzle::start(level, grade, seed, context),
            Self::Invite(board) => invite::start(board),
            Self::Counter(board, after) => invite::start_after(board, after, context),
            Self::Challenge(dare) => challenge::start(dare, context),
            Self::Watch(level, strength) => computer::start_watching(level, strength),
            Self::InHead(level, strength) => computer::start_in_head(level, strength),
            Self::Versus(level, strength) => versus::start(level, strength),
            Self::Shifty { level, seed } => shifty::start(level, seed, context),
            Self::Custom { board, seed } => custom::start(board, seed, context),
            Self::Clues { rules, style, rows } => clues::start(rules, style, rows, context),
            Self::BullsAndCows => bulls_and_cows::start(context),
            Self::Riddle => clues::start_riddle(),
            Self::Practice(drill) => Start::Generate(Recipe::Drill(drill, context.seed)),
            Self::Mistake { after } => mistake::start(after, context),
            Self::LittleLock(index) => little_lock::start(index),
            Self::Lock(lock) => lock::start(lock, context),
            Self::DailyPuzzle => daily_puzzle::start(context),
        }
    }
}

impl Game {
    pub fn description(&self) -> Description {
        match self.kind {
            Kind::Solo { seeded } => solo::describe(self, seeded),
            Kind::Duo(earlier) => duo::describe(self, earlier, Pairing::default()),
            Kind::Duel(earlier, pairing) => duo::describe(self, earlier, pairing),
            Kind::Guide { explaining } => guide::describe(explaining),
            Kind::LittleLock(index) => little_lock::describe(index),
            Kind::Lock(lock) => lock::describe(self, lock),
            Kind::DailyPuzzle(date) => daily_puzzle::describe(date),
            Kind::Retry => retry::describe(self),
            Kind::LockRetry(lock) => retry::describe_at_lock(self, lock),
            Kind::Daily(date) => daily::describe(self, date),
            Kind::PastDay(date) => daily::describe_practice(self, date),
            Kind::Puzzle(origin) => puzzle::describe(self, origin),
            Kind::Invite | Kind::Counter(_) => invite::describe(self),
            Kind::Challenge | Kind::Received(_) | Kind::Dared(_) => challenge::describe(self),
            Kind::Computer(strength) => computer::describe(self, strength),
            Kind::Versus(earlier, strength) => versus::describe(self, earlier, strength),
            Kind::Shifty => shifty::describe(self),
            Kind::Custom => custom::describe(self),
            Kind::Clues => clues::describe(self),
            Kind::Practice(drill) => practice::describe(drill),
            Kind::Mistake(past_match) => mistake::describe(self, past_match),
            Kind::BullsAndCows => bulls_and_cows::describe(),
            Kind::Past => past::describe(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_modes_share_a_key() {
        let keys: Vec<_> = Mode::all().filter_map(|mode| mode.key()).collect();
        assert_eq!((keys.len(), HashSet::<_>::from_iter(&keys).len()), (21, 21));
    }
}
