//! Makes a puzzle over several frames, and turns it into a match.

use bevy::prelude::*;
use code_breaker_core::{Grade, Job, Match, Puzzle, Rules};

use super::{Game, Kind, Origin, apply::Table, task::Effort};
use crate::level::Level;

/// The puzzle that is being made for the player.
#[derive(Resource, Default)]
pub struct Workshop {
    order: Option<(Level, Origin)>,
    job: Option<Job<Puzzle>>,
}

impl Workshop {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

pub fn finish_puzzle(mut table: Table, mut effort: ResMut<Effort>) {
    if let Some(puzzle) = effort.work(&mut table.workshop.job) {
        table.deliver(&puzzle);
    }
}

impl Table<'_> {
    pub(super) fn order(&mut self, level: Level, grade: Grade, seed: u64) {
        self.workshop.order = Some((level, Origin::Generated { grade, seed }));
        self.workshop.job = Puzzle::generate(level.rules(), grade, seed).ok();
    }

    /// Before the first frame there is none to stall.
    pub(super) fn finish_puzzle_at_once(&mut self) {
        if let Some(job) = self.workshop.job.take() {
            self.deliver(&job.finish());
        }
    }

    fn deliver(&mut self, puzzle: &Puzzle) {
        if let Some((level, origin)) = self.workshop.order.take() {
            self.begin(puzzle_game(puzzle, Some(level), origin));
        }
    }
}

pub(super) fn puzzle_game(puzzle: &Puzzle, level: Option<Level>, origin: Origin) -> Game {
    let (shape, given) = (puzzle.rules(), puzzle.clues());
    let rules =
        Rules::new(shape.positions(), shape.piece_count(), shape.repeats(), given.len() + 1);
    let start = rules.ok().and_then(|rules| Match::new(rules, puzzle.solution()).ok());
    let round = start.and_then(|start| start.after(given.iter().map(|clue| clue.guess)).ok());
    Game::of(
        Kind::Puzzle(origin),
        level,
        round.expect("a puzzle's rows can be played").with_strictness(true),
    )
}
