//! Makes a puzzle over several frames.

use bevy::prelude::*;
use code_breaker_core::{Job, Puzzle};

use super::{Game, given_rows};
use crate::{
    app::{FrameBudget, Level},
    features::AnyMode,
};

/// A match whose puzzle is in the making.
pub struct Recipe(Option<Job<Game>>);

impl Recipe {
    pub fn new(job: Job<Puzzle>, mode: impl Into<AnyMode>, level: Option<Level>) -> Self {
        let mode = mode.into();
        Self::of(job.map(move |puzzle| Game::new(mode, level, given_rows::of_puzzle(&puzzle))))
    }

    pub fn of(job: Job<Game>) -> Self {
        Self(Some(job))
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
        let game = match budget {
            Some(budget) => budget.work(job)?,
            None => job.take()?.finish(),
        };
        self.0 = None;
        Some(game)
    }
}
