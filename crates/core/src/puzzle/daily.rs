//! The puzzle of the day.

use super::{Grade, Puzzle};
use crate::{Date, Job, Level};

/// The board and the grade's index, from Monday to Sunday.
const WEEK: [(Level, usize); 7] = [
    (Level::Easy, 0),
    (Level::Medium, 0),
    (Level::Medium, 1),
    (Level::Easy, 2),
    (Level::Medium, 2),
    (Level::Medium, 3),
    (Level::Hard, 3),
];
/// Far from the seeds that people type, and from those of the path.
const FIRST_SEED: u64 = 1 << 62;

impl Puzzle {
    /// The puzzle of the day, for everyone and in every release.
    pub fn of_day(date: Date) -> Job<Self> {
        let (level, grade) = Self::kind_of_day(date);
        Self::generate(level.rules(), grade, Self::seed_of_day(date))
            .expect("every level has puzzles")
    }

    /// The seed of [a day's puzzle](Self::of_day).
    pub fn seed_of_day(date: Date) -> u64 {
        let digits =
            date.year() as u64 * 10_000 + u64::from(date.month()) * 100 + u64::from(date.day());
        FIRST_SEED + digits
    }

    /// The board and the grade of [a day's puzzle](Self::of_day). They rise through the week.
    pub fn kind_of_day(date: Date) -> (Level, Grade) {
        let (level, grade) = WEEK[usize::from(date.weekday())];
        (level, Grade::ALL[grade])
    }
}
