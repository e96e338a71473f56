//! The results of one level's daily codes.

use std::collections::BTreeMap;

use code_breaker_core::{Date, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Calendar(BTreeMap<Date, Attempt>);

/// When it ended, and the tries of a win or 0 for a loss. Of two at one day, the lesser counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Attempt(Ended, u32);

/// Format 1 saved no times, so its attempts come first, in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Ended {
    Unknown,
    Id(u64),
    At(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayResult {
    Won(u32),
    Lost,
}

/// Format 1: for each year and month, a character a day, with the tries in base 36.
pub(super) type Months = BTreeMap<(i32, u8), String>;

impl Calendar {
    pub(super) fn from_months(months: &Months) -> Self {
        let days = months.iter().flat_map(|(&(year, month), marks)| {
            (1..=31).zip(marks.chars()).filter_map(move |(day, mark)| {
                Some((Date::new(year, month, day)?, Attempt(Ended::Unknown, mark.to_digit(36)?)))
            })
        });
        Self(days.collect())
    }

    pub fn result(&self, date: Date) -> Option<DayResult> {
        let &Attempt(_, tries) = self.0.get(&date)?;
        Some(if tries == 0 { DayResult::Lost } else { DayResult::Won(tries) })
    }

    pub fn wins(&self) -> impl Iterator<Item = Date> {
        self.0.keys().copied().filter(|&day| self.is_won(day))
    }

    /// Only the first result of a day is kept.
    pub(super) fn add(&mut self, date: Date, ended: u64, won_in: Option<usize>) {
        self.0.entry(date).or_insert(Attempt(Ended::At(ended), won_in.unwrap_or(0) as u32));
    }

    /// Gives a result of format 1 the id of the match that it came from.
    pub(super) fn identify(&mut self, date: Date, id: u64, won_in: Option<usize>) {
        let unknown = Attempt(Ended::Unknown, won_in.unwrap_or(0) as u32);
        if let Some(attempt) = self.0.get_mut(&date).filter(|it| **it == unknown) {
            attempt.0 = Ended::Id(id);
        }
    }

    /// Tells how many days have a new result.
    pub(super) fn merge(&mut self, other: &Self) -> usize {
        let merge_day = |&(&day, &theirs): &(&Date, &Attempt)| {
            let before = self.result(day);
            self.0.entry(day).and_modify(|own| *own = theirs.min(*own)).or_insert(theirs);
            before != self.result(day)
        };
        other.0.iter().filter(merge_day).count()
    }

    pub(super) fn drop_impossible(&mut self, rules: Rules) {
        self.0.retain(|_, attempt| attempt.1 as usize <= rules.tries());
    }

    pub(super) fn is_won(&self, date: Date) -> bool {
        matches!(self.result(date), Some(DayResult::Won(_)))
    }
}
