//! Dates, weeks and the results of days.

use code_breaker_core::Date;
use code_breaker_history::DayResult;
use code_breaker_messages::{Argument, Language};

use super::{Phrase, t};

pub fn weekdays() -> Vec<Phrase> {
    (0..7).map(|place| t!("weekday", day = (first_weekday() + place) % 7 + 1)).collect()
}

/// From 0 for Monday.
fn first_weekday() -> u8 {
    Language::current().fact("first-weekday").parse::<u8>().map_or(0, |day| (day % 7 + 6) % 7)
}

/// From 0, in the week as the language lays it out.
pub fn place_in_week(date: Date) -> u8 {
    (date.weekday() + 7 - first_weekday()) % 7
}

pub fn month(date: Date) -> Phrase {
    t!("month-and-year", month = date.month(), year = date.year())
}

pub fn date(date: Date) -> Phrase {
    t!("date", day = date.day(), month = date.month(), year = date.year())
}

/// What the messages of a day's mode need.
pub fn arguments(day: Date) -> Vec<(&'static str, Argument)> {
    vec![("date", date(day).into()), ("day", day.to_string().into())]
}

pub fn day_result(result: DayResult) -> Phrase {
    match result {
        DayResult::Won(tries) => t!("ending-cracked", tries),
        DayResult::Lost => t!("result-held"),
    }
}

pub fn streaks(streak: usize, best: usize, wins: usize) -> Vec<(Phrase, Phrase)> {
    [(streak, t!("figure-streak")), (best, t!("figure-best-streak")), (wins, t!("figure-days-won"))]
        .map(|(count, name)| (count.to_string().into(), name))
        .into()
}
