//! Makes a puzzle over several frames.

use bevy::prelude::*;
use code_breaker_core::{Job, Puzzle};

use super::{Game, given_rows};
use crate::{
    app::{FrameBudget, Level},
    features::AnyMode,
};

/// A puzzle in the making, with the mode and the level of its match.
pub struct Recipe(Option<Job<Puzzle>>, AnyMode, Option<Level>);

impl Recipe {
    pub fn new(job: Job<Puzzle>, mode: impl Into<AnyMode>, level: Option<Level>) -> Self {
        Self(Some(job), mode.into(), level)
    }
}

#[derive(Resource, Default)]
pub struct PuzzleGenerator(pub(super) Option<Recipe>);

impl PuzzleGenerator {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Without a budget it does all that is left.
    pub(super) fn work(&mut self, budget: Option<&mut FrameBudget>) -> Option<Game> {
        let job = &mut self.0.as_mut()?.0;
        let puzzle = match budget {
            Some(budget) => budget.work(job)?,
            None => job.take()?.finish(),
        };
        let Recipe(_, mode, level) = self.0.take()?;
        Some(Game::new(mode, level, given_rows::of_puzzle(&puzzle)))
    }
}
