//! Makes the PDF that the player asked for, and hands it to the platform.

use bevy::prelude::*;
use code_breaker_core::{Job, Puzzle};
use code_breaker_print::{Paper, SheetPuzzle, blank_boards, puzzle_sheet};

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
    first_seed: u64,
    made: Vec<SheetPuzzle>,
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
                *order = Some(Order {
                    settings: settings.clone(),
                    first_seed: random() % SEEDS,
                    made: Vec::new(),
                    job: None,
                });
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
        let Settings { level, grade, .. } = self.settings;
        while self.made.len() < PUZZLES {
            let seed = self.first_seed + self.made.len() as u64;
            self.job =
                self.job.take().or_else(|| Puzzle::generate(level.rules(), grade, seed).ok());
            let puzzle = effort.work(&mut self.job)?;
            self.made.push(SheetPuzzle::numbered(self.made.len() + 1, seed, &puzzle));
        }
        Some(puzzle_sheet(paper(&self.settings), &words::modes::graded(level, grade), &self.made))
    }
}

fn paper(settings: &Settings) -> Paper {
    match settings.paper {
        PaperSize::A4 => Paper::A4,
        PaperSize::Letter => Paper::Letter,
    }
}
