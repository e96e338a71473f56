//! The one streak, which a win on any level keeps.

use std::{collections::BTreeSet, iter::successors};

use code_breaker_core::Date;

use super::{Calendar, DayResult};

/// The calendars of all levels, read as one.
#[derive(Clone, Copy)]
pub struct Days<'a>(pub(super) &'a [Calendar]);

impl Days<'_> {
    /// A win if there is one, on the hardest level.
    pub fn result(self, day: Date) -> Option<DayResult> {
        let results = self.0.iter().filter_map(|calendar| calendar.result(day));
        results.max_by_key(|&result| result != DayResult::Lost)
    }

    /// The same, but a loss today does not show while another level could still win the day.
    pub fn settled_result(self, day: Date, today: Date) -> Option<DayResult> {
        self.result(day).filter(|_| day != today || !self.is_open(day))
    }

    /// Whether it has no win, and a level that could still give it one.
    pub fn is_open(self, day: Date) -> bool {
        !self.is_won(day) && self.0.iter().any(|calendar| calendar.result(day).is_none())
    }

    /// The days won in a row up to today. While today is open it breaks no streak, and neither
    /// does the day of a match that is `under_way`.
    pub fn streak(self, today: Date, under_way: &[Date]) -> usize {
        let waits = |day: &Date| (*day == today || under_way.contains(day)) && self.is_open(*day);
        let days = successors(Some(today), |day| day.plus_days(-1));
        days.filter(|day| !waits(day)).take_while(|&day| self.is_won(day)).count()
    }

    /// The length of every streak, the earliest first.
    pub fn streaks(self) -> Vec<usize> {
        let won = Vec::from_iter(BTreeSet::from_iter(self.0.iter().flat_map(Calendar::wins)));
        won.chunk_by(|day, next| day.plus_days(1) == Some(*next)).map(<[Date]>::len).collect()
    }

    fn is_won(self, day: Date) -> bool {
        self.0.iter().any(|calendar| calendar.is_won(day))
    }
}
