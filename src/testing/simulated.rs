//! Finished matches of core's simulated players.

#[path = "../../crates/core/tests/common/players.rs"]
mod players;

use code_breaker_core::{Match, Rules};

pub use self::players::{Style, boards};
use crate::{features::AnyMode, play::Game};

pub fn game(rules: Rules, style: Style, seed: u64) -> Game {
    let (code, clues) = style.play(rules, seed);
    let state = Match::new(rules, code).unwrap().after(clues.iter().map(|it| it.guess)).unwrap();
    Game::new(AnyMode::PAST, None, state)
}
