//! The records of formats 1 and 2. Format 1 lacks the fields that have a default, except where
//! a whole struct has one.

use std::collections::{BTreeMap, BTreeSet};

use code_breaker_core::{Code, Date, Level, Rules, Technique, journey::Lock};
use code_breaker_links::{Attempt, DareLink, Name, Side};
use serde::Deserialize;

use crate::{Stop, Totals};

/// Under the key `history`.
#[derive(Default, Deserialize)]
pub struct Ledger {
    pub standing: SavedTotals,
    /// The id of each mode's last counted match.
    pub counted: Vec<(Mode, u64)>,
    pub recent: Vec<Match>,
}

/// Twenty older matches, under a key such as `history-a7`.
#[derive(Default, Deserialize)]
pub struct Page {
    #[serde(default)]
    pub number: u64,
    pub entries: Vec<Match>,
}

/// A match of the statistics that has left the ledger: its id, date, level, the tries of a win,
/// whether it had help, its cost and when it ended. A key such as `tallies-a0` holds a thousand.
#[derive(Deserialize)]
pub struct CountedMatch(
    pub u64,
    pub Date,
    pub Level,
    pub Option<u8>,
    pub bool,
    pub Option<u16>,
    #[serde(default)] pub Option<u64>,
);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Export<Settings, Games> {
    pub settings: Settings,
    pub games: Games,
    pub standing: SavedTotals,
    pub tallies: Vec<CountedMatch>,
    pub entries: Vec<Match>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedTotals {
    pub totals: [Totals; 3],
    /// Format 1: for each year and month a character a day, with the tries in base 36.
    pub calendars: [BTreeMap<(i32, u8), String>; 3],
    /// Format 2: when the attempt ended, and the tries of a win or 0.
    pub days: [BTreeMap<Date, (Ended, u8)>; 3],
    pub solved: BTreeSet<usize>,
    /// Times and ids.
    pub closed: Vec<(u64, u64)>,
    pub mistakes: Vec<Mistake>,
    pub earned: Earned,
    pub exchanges: Vec<Exchange>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "the better attempt stands, whenever it ended")]
pub enum Ended {
    Unknown,
    Id(u64),
    At(u64),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Earned {
    pub locks: BTreeMap<Lock, u8>,
    pub daily_puzzles: BTreeMap<Date, u8>,
    pub drills: BTreeMap<Technique, BTreeSet<u64>>,
}

#[derive(Deserialize)]
pub struct Match {
    pub id: u64,
    pub mode: Mode,
    pub date: Date,
    pub level: Option<Level>,
    pub board: Board,
    pub code: Code,
    pub guesses: Vec<Code>,
    pub helped: bool,
    pub in_statistics: bool,
    pub cost: Option<u16>,
    #[serde(default)]
    pub ended: Option<u64>,
    #[serde(default)]
    pub stop: Option<Stop>,
    #[serde(default)]
    pub day: Option<Date>,
    #[serde(default)]
    pub shifty_seed: Option<u64>,
    #[serde(default)]
    pub hinted_tries: Vec<usize>,
    #[serde(default)]
    pub searched: bool,
}

#[derive(Deserialize)]
pub struct Board {
    pub rules: Rules,
    pub strict: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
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
}

#[derive(Deserialize)]
pub struct Mistake {
    pub id: u64,
    pub ended: u64,
    pub level: Option<Level>,
    pub rules: Rules,
    pub code: Code,
    pub guesses: Vec<Code>,
    pub mended: bool,
    #[serde(default)]
    pub style: Style,
}

#[derive(Default, PartialEq, Deserialize)]
pub enum Style {
    #[default]
    Symbols,
    Digits,
}

#[derive(Deserialize)]
pub struct Exchange {
    pub letter: DareLink,
    pub side: Side,
    pub changed: u64,
    #[serde(default)]
    pub meant_for: Name,
    #[serde(default)]
    pub begun: Attempt,
    #[serde(default)]
    pub is_sent: bool,
}
