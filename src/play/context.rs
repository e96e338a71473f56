//! What a mode is told when it starts a match, and what it answers.

use code_breaker_core::Date;

use super::{Game, History, Matches, Recipe, Reviewing};
use crate::{
    app::Notice,
    features::{ModeId, NextPuzzle, Panel, Pasted, launch::Launch},
};

pub struct Context<'a> {
    pub today: Date,
    /// Drawn at random, for a setup that has none.
    pub seed: u64,
    pub matches: &'a Matches,
    pub history: &'a History,
    /// The last review that was opened.
    pub review: Option<&'a Reviewing>,
    pub launch: &'a Launch,
    pub pasted: &'a Pasted,
    pub next_puzzle: &'a NextPuzzle,
}

pub enum Start {
    Match(Game),
    /// A puzzle that takes some frames to make, and the mode whose match it will replace.
    Generate(ModeId, Recipe),
    /// A finished match to look at, which replaces nothing.
    Result(Game),
    Refused(Notice),
    Open(Panel),
    Nothing,
}

impl From<Option<Game>> for Start {
    fn from(game: Option<Game>) -> Self {
        game.map_or(Self::Nothing, Self::Match)
    }
}
