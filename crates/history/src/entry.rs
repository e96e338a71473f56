//! The kinds of entry. Their order and their fields are the save format, so a new kind goes last.

use code_breaker_core::{
    Date, Level, Puzzle, Technique,
    journey::Lock,
    rated::{Deal, Rating},
};
use code_breaker_links::Exchange;
use serde::{Deserialize, Serialize};

use crate::{
    Counted, Finished, HeistRun, MOST_STARS, Mistake, RatedAttempt, Secret, Totals, Work, Writer,
    wire,
};

/// One thing that happened. It never changes, and two that are equal are the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Ended(Finished),
    Counted(Counted),
    /// The match of this id is over with, though no other entry says so.
    Closed(#[serde(with = "wire::id")] u64),
    Reviewed(Review),
    /// The code was on screen.
    Shown(Secret),
    /// What was done at a code that can be opened again, in a match that had not ended.
    Begun(Secret, Work),
    /// With its stars, or 0 if it was skipped.
    Lock(Lock, u8),
    /// With its stars.
    DailyPuzzle(#[serde(with = "wire::date")] Date, u8),
    /// The puzzle of this number on the path.
    Solved(usize),
    /// The match of this id, a puzzle on this technique, got every star.
    Drilled(Technique, #[serde(with = "wire::id")] u64),
    /// A day's result without its match: the tries of a win.
    Day(Level, #[serde(with = "wire::date")] Date, Option<u8>),
    /// A mistake without its match.
    Mistake(Mistake),
    /// The mistake in the match of this id.
    Mended(#[serde(with = "wire::id")] u64),
    /// How a dare stood after something had happened in it.
    Dare(#[serde(with = "wire::exchange")] Box<Exchange>),
    /// The statistics were at least these, after the matches up to this place.
    Totals(Order, Level, Totals),
    /// This many wins in a row were shown, which no single match had reached.
    BestStreak(Level, u32),
    /// The first attempt at a day gave way to another match, and still counts when it goes on.
    UnderWay(Level, #[serde(with = "wire::date")] Date),
    /// Stands for the matches of the statistics that this writer had begun and finished.
    Summary(Writer, Level, Totals),
    /// There were at least this many wins in a row, after the matches up to this place.
    Streak(Order, Level, u32),
    /// Stars from format 1 or 2, which had another riddle at this lock.
    OldLock(Lock, u8),
    /// A rated puzzle came on screen, when the next attempt had this order.
    Dealt(u32, Deal),
    Rated(RatedAttempt),
    /// Stands for the rated attempts before this order.
    RatingAt(u32, Rating),
    /// How far a first attempt at a heist had come.
    Heist(HeistRun),
    /// As `Day`, for a first attempt that was begun later, to make the day up.
    LateDay(Level, #[serde(with = "wire::date")] Date, Option<u8>),
    /// A late heist won this day, and its writer knew of no other made-up day in that week.
    MadeUpByHeist(#[serde(with = "wire::date")] Date),
}

/// Where a match stands among the others. No clock has a say in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Order {
    /// From a save of an older format, which gave it this place.
    Migrated(u64),
    /// One more than the highest that its writer knew of.
    Written(u64),
}

/// What the solver found in a finished match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    #[serde(with = "wire::id")]
    pub id: u64,
    /// Tells apart two endings of one match. See [`Finished::fingerprint`].
    pub fingerprint: u8,
    /// The mean cost of a guess, in hundredths of a try.
    pub cost: Option<u16>,
    /// How many tries came before its mistake, or 0 if it has none. `None` if it was not searched.
    pub mistake: Option<u8>,
}

impl Entry {
    /// Whether play could have led to it. Anyone can make a checksum.
    pub(crate) fn is_possible(&self) -> bool {
        let is_win = |level: Level, tries: u8| (1..=level.rules().tries()).contains(&tries.into());
        match *self {
            Self::Ended(ref finished) => finished.fits_its_board(),
            Self::Counted(Counted { level, won_in, .. })
            | Self::Day(level, _, won_in)
            | Self::LateDay(level, _, won_in) => won_in.is_none_or(|tries| is_win(level, tries)),
            Self::Lock(_, stars) | Self::OldLock(_, stars) => stars <= MOST_STARS,
            Self::DailyPuzzle(_, stars) => (1..=MOST_STARS).contains(&stars),
            Self::Solved(number) => (1..=Puzzle::PATH_LENGTH).contains(&number),
            Self::Rated(attempt) => attempt.is_possible(),
            Self::RatingAt(_, rating) => rating.is_possible(),
            Self::Mistake(ref mistake) => mistake.can_be_played(),
            Self::Totals(Order::Written(_), ..) => false,
            Self::Totals(_, level, ref totals) | Self::Summary(_, level, ref totals) => {
                *totals == totals.clone().made_possible(level)
            }
            _ => true,
        }
    }
}
