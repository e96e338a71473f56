use std::{fmt, ops::RangeInclusive, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{Code, Rules};

const YEARS: RangeInclusive<i32> = 1970..=9999;

/// Fills the part of the key that is zero for every seed, so no seed gives a day's stream.
const KEY_LABEL: &[u8; 23] = b"Code Breaker daily code";

/// A day of the Gregorian calendar, from 1970 to 9999. In text it is as in `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(NaiveDate);

/// Some text is not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a real day from 1970 to 9999, written as in 2026-12-25")]
#[non_exhaustive]
pub struct DateError;

impl Date {
    /// That day, if the calendar has it. Months and days count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month.into(), day.into()).and_then(Self::within_years)
    }

    /// Its year.
    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// Its month, from 1 to 12.
    pub fn month(self) -> u8 {
        self.0.month() as u8
    }

    /// Its day of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day() as u8
    }

    /// Its day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().num_days_from_monday() as u8
    }

    /// How many days its month has.
    pub fn days_in_month(self) -> u8 {
        self.0.num_days_in_month()
    }

    /// The date so many days later, or earlier if negative, unless that is out of range.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        let number = self.0.num_days_from_ce().checked_add(days)?;
        NaiveDate::from_num_days_from_ce_opt(number).and_then(Self::within_years)
    }

    fn within_years(date: NaiveDate) -> Option<Self> {
        YEARS.contains(&date.year()).then_some(Self(date))
    }
}

impl Rules {
    /// The code of the day, for everyone and in every release. Every legal code is equally
    /// likely, and tells nothing about another day or board. The number of tries has no effect.
    pub fn code_for_date(self, date: Date) -> Code {
        let mut key = [0; 32];
        key[..2].copy_from_slice(&(date.year() as u16).to_le_bytes());
        key[2..7].copy_from_slice(&[
            date.month(),
            date.day(),
            self.positions() as u8,
            self.piece_count() as u8,
            self.repeats().into(),
        ]);
        key[8..][..KEY_LABEL.len()].copy_from_slice(KEY_LABEL);
        self.code_for_key(key)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        // Numbers parse with a sign or any padding, but a day has one spelling.
        read().filter(|date| date.to_string() == text).ok_or(DateError)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}
