//! What a mode is told when it starts a match, and what it answers.

use code_breaker_core::{Clue, Date, Rules};

use super::{Game, Mode, Recipe};
use crate::level::Level;

pub struct Context<'a> {
    pub today: Date,
    /// Drawn at random, for a setup that has none.
    pub seed: u64,
    pub kept: &'a dyn Fn(Mode) -> Option<&'a Game>,
    pub has_result: &'a dyn Fn(Level, Date) -> bool,
    /// The match that gave a day its result, if the history still lists it.
    pub match_of_day: &'a dyn Fn(Level, Date) -> Option<Game>,
    /// The match under review, as it stood before the try on show.
    pub reviewed: &'a dyn Fn() -> Option<Game>,
    /// The clues in the start options, read for this board.
    pub launch_clues: &'a dyn Fn(Rules) -> Vec<Clue>,
}

pub enum Start {
    Match(Game),
    /// A match that takes some frames to make.
    Generate(Recipe),
    /// A finished match to look at, which replaces nothing.
    Result(Game),
    NotYet,
    Nothing,
}
