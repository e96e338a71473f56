//! Makes the PDF that the player asked for, and hands it to the platform.

use bevy::prelude::*;
use code_breaker_core::{Job, Puzzle};
use code_breaker_print::{Paper, PuzzleBatch, blank_boards, puzzle_sheet};

use crate::{
    errand::Errand,
    play::{Effort, Happened, Sheet, random},
    settings::{PaperSize, Settings},
    step::Step,
    words,
};

const PUZZLES: usize = 6;
/// Short enough to copy from the paper, to play the same puzzle on screen.
const SEEDS: u64 = 1_000_000;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, print.in_set(Step::React));
}

/// A sheet of puzzles in the making.
struct Order {
    settings: Settings,
    batch: PuzzleBatch,
    job: Option<Job<Puzzle>>,
}

fn print(
    mut happened: MessageReader<Happened>,
    settings: Res<Settings>,
    mut effort: ResMut<Effort>,
    mut order: Local<Option<Order>>,
    mut errands: MessageWriter<Errand>,
) {
    for happening in happened.read() {
        match happening {
            Happened::PrintAsked(Sheet::Boards) => {
                let bytes = blank_boards(
                    paper(&settings),
                    words::level(settings.level),
                    settings.level.rules(),
                );
                errands.write(Errand::Save { name: "code-breaker-boards.pdf".into(), bytes });
            }
            Happened::PrintAsked(Sheet::Puzzles) => {
                let (rules, first_seed) = (settings.level.rules(), random() % SEEDS);
                let batch = PuzzleBatch::new(rules, settings.grade, first_seed, PUZZLES).ok();
                *order = batch.map(|batch| Order { settings: settings.clone(), batch, job: None });
            }
            _ => {}
        }
    }
    if let Some(bytes) = order.as_mut().and_then(|order| order.work(&mut effort)) {
        *order = None;
        errands.write(Errand::Save { name: "code-breaker-puzzles.pdf".into(), bytes });
    }
}

impl Order {
    fn work(&mut self, effort: &mut Effort) -> Option<Vec<u8>> {
        while let Some(job) = self.job.take().or_else(|| self.batch.next_job()) {
            self.job = Some(job);
            self.batch.offer(&effort.work(&mut self.job)?);
        }
        let heading = words::modes::graded(self.settings.level, self.settings.grade);
        Some(puzzle_sheet(paper(&self.settings), &heading, self.batch.puzzles()))
    }
}

fn paper(settings: &Settings) -> Paper {
    match settings.paper {
        PaperSize::A4 => Paper::A4,
        PaperSize::Letter => Paper::Letter,
    }
}
