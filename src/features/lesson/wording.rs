//! The guided match, in short words for a child who is learning to read.

use code_breaker_core::{Match, Phase};

use super::guide;
use crate::{
    features::prelude::*,
    ui::words::{Badge, ResultText},
};

pub fn instruction(state: &Match) -> Phrase {
    let full = state.draft().empty_slots().next().is_none();
    match (guide::set_guess(state), full) {
        (Some(_), false) => t!("guide-pick"),
        (Some(_), true) => t!("guide-check"),
        (None, _) => t!("guide-your-turn"),
    }
}

pub fn stray(state: &Match) -> Phrase {
    match guide::next_piece(state) {
        Some(next) => t!("guide-stray", piece = code_breaker_symbols::name(next)),
        None => instruction(state),
    }
}

pub fn explanation(state: &Match) -> ResultText {
    let (title, text) = match state.clues().len() {
        1 => (Badge::Exact.with(1).to_string().into(), t!("guide-exact")),
        2 => (Badge::Misplaced.with(1).to_string().into(), t!("guide-misplaced")),
        _ => (t!("guide-once-title"), t!("guide-once")),
    };
    ResultText { title, lines: vec![text] }
}

/// When a part of the lesson has been won.
pub fn farewell(game: &Game, line: impl FnOnce() -> Phrase) -> Option<ResultText> {
    let is_won = game.state.phase() == Phase::Won;
    is_won.then(|| ResultText { title: t!("result-cracked"), lines: vec![line()] })
}

pub fn spoken_card(game: &Game) -> Option<Phrase> {
    let card = words::card(game)?;
    // Only the farewell's title is a sentence.
    let title =
        if game.state.phase() == Phase::Won { card.title } else { spoken::label(card.title) };
    Some(sentences([title].into_iter().chain(card.lines)))
}
