//! Writes printable sheets to a file.

use std::{fs, path::PathBuf};

use code_breaker_core::{Grade, Puzzle, Rules};
use code_breaker_print::{Paper, SheetPuzzle, blank_boards, puzzle_sheet};

use crate::{Failure, notation};

/// What every sheet needs.
pub struct Order {
    pub rules: Rules,
    pub paper: Paper,
    pub out: PathBuf,
}

/// Puzzles from consecutive seeds.
pub struct Batch {
    pub grade: Grade,
    pub first_seed: u64,
    pub count: u16,
}

pub fn puzzles(order: &Order, batch: &Batch) -> Result<String, Failure> {
    let puzzle = |index: u16| {
        let seed = batch.first_seed.wrapping_add(index.into());
        let job = Puzzle::generate(order.rules, batch.grade, seed);
        let puzzle = job.map_err(|cause| Failure::Usage(cause.to_string()))?.finish();
        Ok(SheetPuzzle::numbered(usize::from(index) + 1, seed, &puzzle))
    };
    let puzzles: Vec<_> = (0..batch.count).map(puzzle).collect::<Result<_, Failure>>()?;
    let heading = format!("{}, grade {}", order.board_name(), batch.grade.number());
    order.save(&puzzle_sheet(order.paper, &heading, &puzzles))
}

pub fn boards(order: &Order) -> Result<String, Failure> {
    order.save(&blank_boards(order.paper, &order.board_name(), order.rules))
}

impl Order {
    fn board_name(&self) -> String {
        let is_this = |name: &&str| notation::level(&name.to_lowercase()).ok() == Some(self.rules);
        match ["Easy", "Medium", "Hard"].into_iter().find(is_this) {
            Some(level) => level.to_owned(),
            None => {
                format!("{} positions, {} pieces", self.rules.positions(), self.rules.piece_count())
            }
        }
    }

    fn save(&self, pdf: &[u8]) -> Result<String, Failure> {
        let path = self.out.display();
        fs::write(&self.out, pdf)
            .map_err(|error| Failure::NoResult(format!("cannot write {path}: {error}")))?;
        Ok(format!("wrote {path}\n"))
    }
}
