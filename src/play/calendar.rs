//! Today's date, and the results of one level's daily codes.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use code_breaker_core::Date;
use serde::{Deserialize, Serialize};

const UNPLAYED: char = '.';

/// The local calendar date, which the platform keeps up to date.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Today(pub Date);

impl Today {
    /// A clock set before 1970 gives no date, and stands for that year's first day.
    pub fn from_clock(date: Option<Date>) -> Self {
        Self(date.or(Date::new(1970, 1, 1)).expect("1970 has a first day"))
    }
}

/// For each year and month, a character a day: the tries of a win in base 36, or 0 for a loss.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Calendar(BTreeMap<(i32, u8), String>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayResult {
    Won(u32),
    Lost,
}

impl Calendar {
    pub fn result(&self, date: Date) -> Option<DayResult> {
        let mark =
            self.0.get(&(date.year(), date.month()))?.chars().nth(usize::from(date.day()) - 1)?;
        mark.to_digit(36)
            .map(|tries| if tries == 0 { DayResult::Lost } else { DayResult::Won(tries) })
    }

    /// The days won in a row up to today, or up to yesterday while today's is still open.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.result(today).is_some() { Some(today) } else { today.plus_days(-1) };
        last.map_or(0, |last| self.run(last, -1))
    }

    pub fn best_streak(&self) -> usize {
        let begins_a_run = |&day: &Date| !day.plus_days(-1).is_some_and(|eve| self.is_won(eve));
        self.wins().filter(begins_a_run).map(|first| self.run(first, 1)).max().unwrap_or(0)
    }

    pub fn wins(&self) -> impl Iterator<Item = Date> {
        self.results().filter(|&(_, result)| result != DayResult::Lost).map(|(day, _)| day)
    }

    pub(super) fn results(&self) -> impl Iterator<Item = (Date, DayResult)> {
        let days = self
            .0
            .keys()
            .flat_map(|&(year, month)| (1..=31).map(move |day| Date::new(year, month, day)));
        days.flatten().filter_map(|day| Some((day, self.result(day)?)))
    }

    /// Only the first result of a day is kept.
    pub(super) fn add(&mut self, date: Date, won_in: Option<usize>) {
        let month = self.0.entry((date.year(), date.month())).or_default();
        let (mut marks, day): (Vec<char>, usize) = (month.chars().collect(), date.day().into());
        marks.resize(marks.len().max(day), UNPLAYED);
        if marks[day - 1] == UNPLAYED {
            marks[day - 1] = char::from_digit(won_in.unwrap_or(0) as u32, 36).unwrap_or(UNPLAYED);
        }
        *month = marks.into_iter().collect();
    }

    fn is_won(&self, date: Date) -> bool {
        matches!(self.result(date), Some(DayResult::Won(_)))
    }

    fn run(&self, from: Date, step: i32) -> usize {
        std::iter::successors(Some(from), |day| day.plus_days(step))
            .take_while(|&day| self.is_won(day))
            .count()
    }
}
