//! Makes the PDF that the player asked for, and hands it to the platform.

pub mod pages;

use bevy::prelude::*;
use code_breaker_core::{Job, PuzzleError, Step, TwistedPuzzle};
use code_breaker_print::{Paper, PuzzleBatch, PuzzleKind, blank_boards, heading, puzzle_sheet};

use super::prelude::*;

const PUZZLES: usize = 6;
/// Short enough to copy from the paper, to play the same puzzle on screen.
const SEEDS: u64 = 1_000_000;

/// A sheet of puzzles in the making.
struct Order {
    paper: Paper,
    heading: String,
    batch: PuzzleBatch,
    job: Option<Job<Result<TwistedPuzzle, PuzzleError>>>,
    solution: Option<Job<Option<Vec<Step>>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintAction {
    Puzzles(PuzzleKind),
    Boards,
}

impl PrintAction {
    pub fn id(self) -> ControlId {
        let sheet = match self {
            Self::Puzzles(PuzzleKind::Graded(_)) => "puzzles",
            Self::Puzzles(PuzzleKind::Twisted(twist)) => twist.name(),
            Self::Puzzles(PuzzleKind::Mixed) => "mixed",
            Self::Boards => "boards",
        };
        ControlId::word("print", sheet)
    }
}

#[derive(Resource, Default)]
pub struct Printing(Option<Order>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Printing>().add_systems(Update, work.in_set(FrameSet::React));
}

pub fn act(
    In(action): In<PrintAction>,
    mut random: ResMut<Random>,
    settings: Res<Settings>,
    abilities: Res<Abilities>,
    mut printing: ResMut<Printing>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let rules = settings.level.rules();
    match action {
        PrintAction::Boards => {
            let bytes = blank_boards(paper(&settings), &heading(rules, None), rules);
            requests.write(PlatformRequest::Save { name: "code-breaker-boards.pdf".into(), bytes });
        }
        PrintAction::Puzzles(kind) => {
            let batch = PuzzleBatch::new(rules, kind, random.draw() % SEEDS, PUZZLES);
            printing.0 = batch.ok().map(|batch| Order {
                paper: paper(&settings),
                heading: heading(rules, Some(kind)),
                batch: batch.on_site(abilities.site.clone()),
                job: None,
                solution: None,
            });
        }
    }
}

fn work(
    mut printing: ResMut<Printing>,
    mut budget: ResMut<FrameBudget>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if let Some(bytes) = printing.0.as_mut().and_then(|order| order.work(&mut budget)) {
        printing.0 = None;
        requests.write(PlatformRequest::Save { name: "code-breaker-puzzles.pdf".into(), bytes });
    }
}

impl Order {
    fn work(&mut self, budget: &mut FrameBudget) -> Option<Vec<u8>> {
        while let Some(job) = self.job.take().or_else(|| self.batch.next_job()) {
            self.job = Some(job);
            match budget.work(&mut self.job)? {
                Ok(puzzle) => self.batch.offer(&puzzle),
                Err(_) => self.batch.skip(),
            }
        }
        while let Some(job) = self.solution.take().or_else(|| self.batch.next_solution()) {
            self.solution = Some(job);
            self.batch.explain(budget.work(&mut self.solution)?);
        }
        Some(puzzle_sheet(self.paper, &self.heading, self.batch.puzzles()))
    }
}

fn paper(settings: &Settings) -> Paper {
    match settings.paper {
        PaperSize::A4 => Paper::A4,
        PaperSize::Letter => Paper::Letter,
    }
}
