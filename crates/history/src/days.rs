//! The results of the daily codes.

use std::collections::{BTreeMap, BTreeSet};

use code_breaker_core::{Date, Level};

use crate::{Entry, Totals};

type Results = BTreeMap<(Date, Level), DayResult>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Days {
    /// Of first attempts that were begun on their day.
    pub(crate) on_time: Results,
    /// Of those that were begun afterwards, to make the day up.
    pub(crate) late: Results,
    /// The days that a heist has made up.
    pub(crate) late_heists: BTreeSet<Date>,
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

    fn won_in(self) -> Option<u8> {
        if let Self::Won(tries) = self { Some(tries as u8) } else { None }
    }
}

/// Only a first attempt is recorded, but two devices may each have had one.
fn keep_the_better(results: &mut Results, key: (Date, Level), result: DayResult) {
    let best = results.entry(key).or_insert(result);
    *best = result.min(*best);
}

impl Days {
    pub(crate) fn add(&mut self, level: Level, day: Date, won_in: Option<u8>) {
        keep_the_better(&mut self.on_time, (day, level), DayResult::of(won_in));
    }

    pub(crate) fn add_late(&mut self, level: Level, day: Date, won_in: Option<u8>) {
        keep_the_better(&mut self.late, (day, level), DayResult::of(won_in));
    }

    pub fn on_level(&self, level: Level, day: Date) -> Option<DayResult> {
        [&self.on_time, &self.late]
            .into_iter()
            .filter_map(|it| it.get(&(day, level)))
            .min()
            .copied()
    }

    /// Whether its first attempt gave way to another match, and has yet to end.
    pub fn is_under_way(&self, level: Level, day: Date) -> bool {
        self.begun.contains(&(day, level)) && self.on_level(level, day).is_none()
    }

    pub fn all(&self) -> impl Iterator<Item = (Level, Date, DayResult)> {
        let only_late = self.late.keys().filter(|key| !self.on_time.contains_key(key));
        let keys = self.on_time.keys().chain(only_late);
        keys.filter_map(|&(day, level)| Some((level, day, self.on_level(level, day)?)))
    }

    /// How many were played on this level, and in how many tries they were won.
    pub fn totals(&self, level: Level) -> Totals {
        let mut totals = Totals::default();
        for (.., result) in self.all().filter(|&(it, ..)| it == level) {
            totals.count(result.won_in(), false);
        }
        totals
    }

    /// Those that stand for every result.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        let on_time = self.on_time.iter();
        let on_time = on_time.map(|(&(day, level), it)| Entry::Day(level, day, it.won_in()));
        let late = self.late.iter();
        let late = late.map(|(&(day, level), it)| Entry::LateDay(level, day, it.won_in()));
        on_time.chain(late).chain(self.late_heists.iter().copied().map(Entry::MadeUpByHeist))
    }
}
