//! The pages of the other ways to play.

use code_breaker_core::{Date, Grade, Strength};
use code_breaker_messages::Language;

use super::{Phrase, sentences, t};
use crate::{history::DayResult, settings::PaperSize};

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

pub fn path_puzzle(number: usize) -> Phrase {
    t!("name-puzzle", number)
}

pub fn path_progress(solved: usize, all: usize) -> Phrase {
    t!("path-progress", solved, all)
}

pub fn grade(grade: Grade) -> Phrase {
    t!("grade", grade = grade.number())
}

pub fn grade_detail(grade: Grade) -> Phrase {
    t!("grade-detail", grade = grade.number())
}

pub fn strength(strength: Strength) -> Phrase {
    match strength {
        Strength::Forgetful => t!("strength-forgetful"),
        Strength::Careful => t!("strength-careful"),
        Strength::Best => t!("strength-best"),
    }
}

pub fn strength_detail(strength: Strength) -> Phrase {
    match strength {
        Strength::Forgetful => t!("strength-forgetful-detail", count = Strength::MEMORY),
        Strength::Careful => t!("strength-careful-detail"),
        Strength::Best => t!("strength-best-detail"),
    }
}

pub fn paper(paper: PaperSize) -> Phrase {
    match paper {
        PaperSize::A4 => t!("paper-a4"),
        PaperSize::Letter => t!("paper-letter"),
    }
}

pub fn code_count(count: usize) -> Phrase {
    t!("code-count", count)
}

pub fn typed_aloud(typed: &str, length: usize) -> Phrase {
    let progress = t!("keypad-progress", count = typed.chars().count(), length);
    sentences([progress].into_iter().chain(typed.chars().map(Phrase::from)))
}
