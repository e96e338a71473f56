//! Rebuilds matches from the history.

use code_breaker_history::{Finished, Played};

use crate::{app::PieceStyle, features::AnyMode, play::Game};

/// `None` if it could not have been played.
pub fn game_of(finished: &Finished) -> Option<Game> {
    Some(Game {
        id: finished.id,
        helped: finished.rows.helped,
        hinted_tries: finished.rows.hinted.clone(),
        was_seen: finished.was_seen,
        style: PieceStyle::of(finished.played == Played::BullsAndCows),
        ..Game::new(AnyMode::PAST, finished.level, finished.round()?)
    })
}
