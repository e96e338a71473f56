//! The results of the daily codes, and the one streak, which a win on any level keeps.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::successors,
};

use code_breaker_core::{Date, Level};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Days {
    results: [BTreeMap<Date, DayResult>; Level::ALL.len()],
    pub(crate) begun: BTreeSet<(Date, Level)>,
}

/// The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayResult {
    Won(u32),
    Lost,
}

impl DayResult {
    pub(crate) fn of(won_in: Option<u8>) -> Self {
        won_in.map_or(Self::Lost, |tries| Self::Won(tries.into()))
    }
}

impl Days {
    /// Only a first attempt is recorded, but two devices may each have had one.
    pub(crate) fn add(&mut self, level: Level, day: Date, result: DayResult) {
        let best = self.results[level as usize].entry(day).or_insert(result);
        *best = result.min(*best);
    }

    pub fn on_level(&self, level: Level, day: Date) -> Option<DayResult> {
        self.results[level as usize].get(&day).copied()
    }

    /// Whether its first attempt gave way to another match, and has yet to end.
    pub fn is_under_way(&self, level: Level, day: Date) -> bool {
        self.begun.contains(&(day, level)) && self.on_level(level, day).is_none()
    }

    pub fn all(&self) -> impl Iterator<Item = (Level, Date, DayResult)> {
        let calendars = Level::ALL.into_iter().zip(&self.results);
        calendars.flat_map(|(level, days)| days.iter().map(move |(&day, &it)| (level, day, it)))
    }

    /// A win if there is one, on the hardest level.
    pub fn result(&self, day: Date) -> Option<DayResult> {
        let results = Level::ALL.into_iter().filter_map(|level| self.on_level(level, day));
        results.max_by_key(|&result| result != DayResult::Lost)
    }

    /// The same, but a loss today does not show while another level could still win the day.
    pub fn settled_result(&self, day: Date, today: Date) -> Option<DayResult> {
        self.result(day).filter(|_| day != today || !self.is_open(day))
    }

    /// The days won in a row up to today, and past it for a player who has flown west. While today
    /// is open it breaks no streak, and neither does the day of a match that is `under_way`.
    pub fn streak(&self, today: Date, under_way: &[Date]) -> usize {
        let is_begun = |day| Level::ALL.into_iter().any(|level| self.is_under_way(level, day));
        let waits = |&day: &Date| {
            (day == today || under_way.contains(&day) || is_begun(day)) && self.is_open(day)
        };
        let from = |first: Date, step: i32| successors(Some(first), move |it| it.plus_days(step));
        let last = from(today, 1).skip(1).take_while(|&day| self.is_won(day)).last();
        let days = from(last.unwrap_or(today), -1).filter(|day| !waits(day));
        days.take_while(|&day| self.is_won(day)).count()
    }

    /// The length of every streak, the earliest first.
    pub fn streaks(&self) -> Vec<usize> {
        let wins = self.all().filter(|&(.., result)| result != DayResult::Lost);
        let won = Vec::from_iter(BTreeSet::from_iter(wins.map(|(_, day, _)| day)));
        won.chunk_by(|day, next| day.plus_days(1) == Some(*next)).map(<[Date]>::len).collect()
    }

    /// Whether it has no win, and a level that could still give it one.
    fn is_open(&self, day: Date) -> bool {
        !self.is_won(day) && self.results.iter().any(|days| !days.contains_key(&day))
    }

    fn is_won(&self, day: Date) -> bool {
        matches!(self.result(day), Some(DayResult::Won(_)))
    }
}
