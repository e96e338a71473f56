//! Rebuilds matches from the history.

use code_breaker_history::{Finished, Mistake, Played};

use super::History;
use crate::{app::PieceStyle, play::Game};

/// `None` if it could not have been played.
pub fn game_of(finished: &Finished) -> Option<Game> {
    Some(Game {
        id: finished.id,
        helped: finished.rows.helped,
        hinted_tries: finished.rows.hinted.clone(),
        was_seen: finished.was_seen,
        style: PieceStyle::of(finished.played == Played::BullsAndCows),
        ..Game::past(finished.level, finished.round()?)
    })
}

impl History {
    /// The unmended mistake that follows this past match's.
    pub fn next_mistake(&self, after: Option<u64>) -> Option<Game> {
        let Mistake { id, level, rules, code, before, has_digits, .. } =
            self.mistakes().next(after)?;
        let game = Game::mistake(*id, *level, *rules, *code, &before.guesses)?;
        Some(Game { style: PieceStyle::of(*has_digits), ..game })
    }
}
