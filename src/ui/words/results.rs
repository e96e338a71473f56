//! What is said when a round ends or changes hands.

use code_breaker_core::{Answerer, Phase};

use super::{Phrase, player, series, t};
use crate::{
    features::{journey, lesson},
    play::{Game, Record},
};

/// The text of the hand-over or the result.
pub struct ResultText {
    pub title: Phrase,
    /// Each may hold line breaks of its own.
    pub lines: Vec<Phrase>,
}

pub fn card(game: &Game) -> Option<ResultText> {
    let (tries, helped) = (game.round.clues().len(), game.helped);
    let is_shifty = matches!(game.round.answerer(), Answerer::Shifty { .. });
    let (title, line) = match game.round.phase() {
        _ if game.is_explaining() => return Some(lesson::explanation(&game.round)),
        Phase::Won if game.is_lesson() => return Some(lesson::farewell(game)),
        Phase::HandOver if game.is_for_a_friend() => {
            (t!("result-ready"), game.challenge()?.to_string().into())
        }
        Phase::HandOver => {
            let guesser = player(game, game.earlier_rounds()?.hider().other());
            let lines = vec![t!("result-hand-over", guesser)];
            return Some(ResultText { title: t!("result-hidden"), lines });
        }
        Phase::Won if game.has_given_rows() => (
            t!("result-solved"),
            mended(game).unwrap_or_else(|| t!("result-solved-detail", helped)),
        ),
        Phase::Won if game.computer().is_some() => {
            (t!("result-computer-won"), t!("result-computer-won-detail", tries))
        }
        Phase::Won => (t!("result-cracked"), t!("result-cracked-detail", helped, tries)),
        Phase::OutOfTries if game.computer().is_some() => {
            (t!("result-computer-lost"), t!("result-computer-lost-detail"))
        }
        Phase::OutOfTries if game.race().is_some() => {
            (t!("result-out-of-tries"), journey::race(game).unwrap_or_default())
        }
        Phase::OutOfTries if is_shifty => (t!("result-out-of-tries"), t!("result-shifty-detail")),
        Phase::OutOfTries => (t!("result-out-of-tries"), t!("result-out-of-tries-detail")),
        Phase::GaveUp if is_shifty => (t!("result-held"), t!("result-shifty-detail")),
        Phase::GaveUp => (t!("result-held"), t!("result-held-detail")),
        _ => return None,
    };
    let lines = match series::round_result(game) {
        Some(round) => [round].into_iter().chain(series::lead(game)).collect(),
        None => vec![line],
    };
    Some(ResultText { title, lines })
}

/// What became of a mistake that was solved.
pub(super) fn mended(game: &Game) -> Option<Phrase> {
    let is_mistake = matches!(game.description().record, Record::Mends(_));
    (is_mistake && game.round.phase() == Phase::Won)
        .then(|| t!("result-mended-detail", helped = game.helped))
}
