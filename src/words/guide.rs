//! The guided match, in short words for a child who is learning to read.

use code_breaker_core::Match;

use super::{ResultText, piece};
use crate::modes::lesson;

pub fn instruction(round: &Match) -> &'static str {
    let full = round.draft().empty_slots().next().is_none();
    match (lesson::set_guess(round), full) {
        (Some(_), false) => "Pick the piece with the arrow.",
        (Some(_), true) => "Now check it!",
        (None, _) => "Your turn! Make the same row as the code.",
    }
}

pub fn stray(round: &Match) -> String {
    match lesson::next_piece(round) {
        Some(next) => format!("Not that one. Pick the {}.", piece(next)),
        None => instruction(round).into(),
    }
}

pub fn explanation(round: &Match) -> ResultText {
    let (title, lines): (&str, &[&str]) = match round.clues().len() {
        1 => ("1 green", &["Right piece, right place."]),
        2 => ("1 yellow", &["Right piece, wrong place."]),
        _ => ("Only 1", &["The code has 1 square,", "so only 1 counts."]),
    };
    ResultText { title, lines: lines.iter().map(|&line| line.into()).collect() }
}

pub fn farewell() -> ResultText {
    ResultText {
        title: "Cracked!",
        lines: vec!["Now the code will hide.".into(), "The numbers are your clues.".into()],
    }
}
