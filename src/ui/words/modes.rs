//! The pages of the other ways to play.

use code_breaker_core::{Grade, Strength};

use super::{Phrase, sentences, t};
use crate::app::PaperSize;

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
