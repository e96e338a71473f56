//! What is said when a round ends or changes hands.

use code_breaker_core::Phase;

use super::{Phrase, player, series, t};
use crate::play::Game;

/// The text of the hand-over or the result.
pub struct ResultText {
    pub title: Phrase,
    /// Each may hold line breaks of its own.
    pub lines: Vec<Phrase>,
}

pub fn card(game: &Game) -> Option<ResultText> {
    if let Some(text) = game.mode().result_text(game) {
        return Some(text);
    }
    let (tries, helped) = (game.state.clues().len(), game.helped);
    let is_shifty = game.shifty_seed().is_some();
    let (title, line) = match game.state.phase() {
        Phase::HandOver => {
            let guesser = player(game, game.earlier_rounds()?.hider().other());
            let lines = vec![t!("result-hand-over", guesser)];
            return Some(ResultText { title: t!("result-hidden"), lines });
        }
        Phase::Won if game.has_given_rows() => {
            (t!("result-solved"), t!("result-solved-detail", helped))
        }
        Phase::Won if game.computer().is_some() => {
            (t!("result-computer-won"), t!("result-computer-won-detail", tries))
        }
        Phase::Won => (t!("result-cracked"), t!("result-cracked-detail", helped, tries)),
        Phase::OutOfTries if game.computer().is_some() => {
            (t!("result-computer-lost"), t!("result-computer-lost-detail"))
        }

        Phase::OutOfTries if is_shifty => (t!("result-out-of-tries"), t!("result-shifty-detail")),
        Phase::OutOfTries => (t!("result-out-of-tries"), t!("result-out-of-tries-detail")),
        Phase::GaveUp if is_shifty => (t!("result-held"), t!("result-shifty-detail")),
        Phase::GaveUp => (t!("result-held"), t!("result-held-detail")),
        _ => return None,
    };
    let lines = match series::round_result(game) {
        Some(round) => [round].into_iter().chain(series::lead(game)).collect(),
        None => {
            // The code does not fit a lie, which the board names in that line's place.
            let is_true = !game.has_given_rows() || super::lie(game).is_none();
            Vec::from_iter(game.mode().remark(game).or(is_true.then_some(line)))
        }
    };
    Some(ResultText { title, lines })
}
