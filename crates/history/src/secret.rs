//! Codes that can be opened more than once, and what must not be forgotten in between.

use code_breaker_core::{Date, Grade, Level, Puzzle, Rules, Twist, journey::Lock, rated::Deal};
use code_breaker_links::{Attempt, DareId};
use serde::{Deserialize, Serialize};

use crate::wire;

/// Names such a code without giving it away. Each code has one name, whichever way leads to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Secret {
    Day(Level, #[serde(with = "wire::date")] Date),
    Dare(DareId),
    Lock(Lock),
    /// A puzzle of the path, by its number.
    Path(usize),
    DailyPuzzle(#[serde(with = "wire::date")] Date),
    Puzzle(Level, Grade, u64),
    Seed {
        positions: usize,
        pieces: usize,
        repeats: bool,
        seed: u64,
    },
    /// A rated puzzle that is not of the path, by its deal's id.
    Rated(u32),
    /// The plain lock of a heist is its day's puzzle.
    HeistLock(#[serde(with = "wire::date")] Date, Twist),
}

impl Secret {
    /// A link to a day's puzzle has only its level, grade and seed.
    pub fn of_puzzle(level: Level, grade: Grade, seed: u64) -> Self {
        let day = || {
            let first = Date::new(1970, 1, 1).map(Puzzle::seed_of_day)?;
            let digits = seed.checked_sub(first)?.checked_add(19_700_101)?;
            let [month, day] = [digits / 100, digits].map(|it| (it % 100) as u8);
            Date::new((digits / 10_000).try_into().ok()?, month, day)
        };
        let day = day().filter(|&day| Puzzle::kind_of_day(day) == (level, grade));
        day.map_or(Self::Puzzle(level, grade, seed), Self::DailyPuzzle)
    }

    pub fn of_deal(deal: Deal) -> Self {
        deal.number_on_path().map_or(Self::Rated(deal.id), Self::Path)
    }

    /// The number of tries does not change a seed's code.
    pub fn of_seed(rules: Rules, seed: u64) -> Self {
        let (positions, pieces) = (rules.positions(), rules.piece_count());
        Self::Seed { positions, pieces, repeats: rules.repeats(), seed }
    }
}

/// What was done in a match that has not ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    #[serde(with = "wire::attempt")]
    pub rows: Attempt,
    /// Whether a wrong answer to a puzzle was checked.
    pub has_missed: bool,
}

impl Work {
    /// The most rows stand, and help or a miss on either side stays.
    pub(crate) fn join(&mut self, other: &Self) {
        let helped = self.rows.helped || other.rows.helped;
        let extent = |it: &Attempt| (it.guesses.len(), it.guesses.clone(), it.hinted.clone());
        if extent(&other.rows) > extent(&self.rows) {
            self.rows = other.rows.clone();
        }
        self.rows.helped = helped;
        self.has_missed |= other.has_missed;
    }
}
