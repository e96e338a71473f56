//! The guided match, in short words for a child who is learning to read.

use code_breaker_core::{Match, journey::Vault};

use super::script as lesson;
use crate::{
    play::{Game, Record},
    ui::{
        Phrase, t,
        words::{Badge, ResultText},
    },
};

pub fn instruction(round: &Match) -> Phrase {
    let full = round.draft().empty_slots().next().is_none();
    match (lesson::set_guess(round), full) {
        (Some(_), false) => t!("guide-pick"),
        (Some(_), true) => t!("guide-check"),
        (None, _) => t!("guide-your-turn"),
    }
}

pub fn stray(round: &Match) -> Phrase {
    match lesson::next_piece(round) {
        Some(next) => t!("guide-stray", piece = code_breaker_symbols::name(next)),
        None => instruction(round),
    }
}

pub fn explanation(round: &Match) -> ResultText {
    let (title, text) = match round.clues().len() {
        1 => (Badge::Exact.with(1).to_string().into(), t!("guide-exact")),
        2 => (Badge::Misplaced.with(1).to_string().into(), t!("guide-misplaced")),
        _ => (t!("guide-once-title"), t!("guide-once")),
    };
    ResultText { title, lines: vec![text] }
}

/// When a part of the lesson has been won.
pub fn farewell(game: &Game) -> ResultText {
    let line = match game.description().record {
        _ if game.is_taught() => t!("guide-farewell"),
        Record::Lesson { is_last: true } => t!("guide-done", count = Vault::COUNT),
        _ => t!("guide-lock-open"),
    };
    ResultText { title: t!("result-cracked"), lines: vec![line] }
}
