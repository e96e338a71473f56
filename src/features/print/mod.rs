//! Makes the PDF that the player asked for, and hands it to the platform.

use bevy::prelude::*;
use code_breaker_core::{Job, Puzzle, Step};
use code_breaker_print::{Paper, PuzzleBatch, blank_boards, heading, puzzle_sheet};

use super::{Action, Sheet};
use crate::app::{Abilities, FrameBudget, PaperSize, PlatformRequest, Random, Settings};

const PUZZLES: usize = 6;
/// Short enough to copy from the paper, to play the same puzzle on screen.
const SEEDS: u64 = 1_000_000;

/// A sheet of puzzles in the making.
pub struct Order {
    settings: Settings,
    batch: PuzzleBatch,
    job: Option<Job<Puzzle>>,
    solution: Option<Job<Option<Vec<Step>>>>,
}

pub fn print(
    mut actions: MessageReader<Action>,
    mut random: ResMut<Random>,
    settings: Res<Settings>,
    abilities: Res<Abilities>,
    mut budget: ResMut<FrameBudget>,
    mut order: Local<Option<Order>>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    for action in actions.read() {
        match action {
            Action::Print(Sheet::Boards) => {
                let rules = settings.level.rules();
                let bytes = blank_boards(paper(&settings), &heading(rules, None), rules);
                requests
                    .write(PlatformRequest::Save { name: "code-breaker-boards.pdf".into(), bytes });
            }
            Action::Print(Sheet::Puzzles) => {
                let (rules, first_seed) = (settings.level.rules(), random.draw() % SEEDS);
                let batch = PuzzleBatch::new(rules, settings.grade, first_seed, PUZZLES).ok();
                *order = batch.map(|batch| Order {
                    settings: settings.clone(),
                    batch: batch.on_site(abilities.site.clone()),
                    job: None,
                    solution: None,
                });
            }
            _ => {}
        }
    }
    if let Some(bytes) = order.as_mut().and_then(|order| order.work(&mut budget)) {
        *order = None;
        requests.write(PlatformRequest::Save { name: "code-breaker-puzzles.pdf".into(), bytes });
    }
}

impl Order {
    fn work(&mut self, budget: &mut FrameBudget) -> Option<Vec<u8>> {
        while let Some(job) = self.job.take().or_else(|| self.batch.next_job()) {
            self.job = Some(job);
            self.batch.offer(&budget.work(&mut self.job)?);
        }
        while let Some(job) = self.solution.take().or_else(|| self.batch.next_solution()) {
            self.solution = Some(job);
            self.batch.explain(budget.work(&mut self.solution)?);
        }
        let heading = heading(self.settings.level.rules(), Some(self.settings.grade));
        Some(puzzle_sheet(paper(&self.settings), &heading, self.batch.puzzles()))
    }
}

fn paper(settings: &Settings) -> Paper {
    match settings.paper {
        PaperSize::A4 => Paper::A4,
        PaperSize::Letter => Paper::Letter,
    }
}
