//! Makes a puzzle over several frames.

use bevy::prelude::*;
use code_breaker_core::{Job, Puzzle};

use super::{Game, Recipe};
use crate::app::FrameBudget;

#[derive(Resource, Default)]
pub struct PuzzleGenerator {
    recipe: Option<Recipe>,
    job: Option<Job<Puzzle>>,
}

impl PuzzleGenerator {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn begin(&mut self, recipe: Recipe) {
        self.recipe = Some(recipe);
        self.job = recipe.job();
    }

    pub(super) fn work(&mut self, budget: &mut FrameBudget) -> Option<Game> {
        Some(self.recipe?.game(&budget.work(&mut self.job)?))
    }

    pub(super) fn finish(&mut self) -> Option<Game> {
        Some(self.recipe?.game(&self.job.take()?.finish()))
    }
}
