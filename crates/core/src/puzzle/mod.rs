//! Puzzles: given rows that exactly one code fits. `docs/puzzles.md` describes them.

mod builder;
mod code_sets;
mod daily;
mod dice;
mod grade;
mod grading;
mod heist;
mod path;
mod practice;
mod proof_size;
mod twisted;
mod work;

pub(crate) use {
    code_sets::Catalogue,
    dice::Dice,
    practice::{drills, first_rows},
};
pub use {
    grade::Grade,
    heist::{Heist, HeistLock},
    twisted::TwistedPuzzle,
};

use crate::{Clue, Code, Job, Level, Rules, Shape, solver::Meter};
use builder::Builder;

/// Rows that exactly one code fits. No row is spare, and none is the code.
///
/// ```
/// use code_breaker_core::{Grade, Position, Puzzle, Rules};
///
/// let medium = Rules::new(4, 6, true, 10)?;
/// let puzzle = Puzzle::generate(medium, Grade::ALL[0], 7)?.finish();
/// assert_eq!(Position::new(medium, puzzle.clues())?.count().finish(), 1);
/// assert!(puzzle.clues().iter().all(|clue| clue.allows(puzzle.solution())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    rules: Rules,
    clues: Vec<Clue>,
    solution: Code,
    grade: Grade,
}

/// Why there is no such puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Other boards may have no puzzle of some grade.
    #[error("puzzles are only made for the boards of Easy, Medium and Hard")]
    Board,
    /// The board is too large for twisted puzzles, or too small for these twists.
    #[error("twisted puzzles need 3 to 5 slots and 3 to 8 pieces, and room for every twist")]
    Twists,
    /// A number that is no [`Grade`].
    #[error("a grade is 1 to 4, not {0}")]
    Grade(u8),
}

impl Puzzle {
    /// The most rows that a puzzle has.
    const MAX_ROWS: usize = 7;

    /// The puzzle that a seed stands for, on every platform and in every release.
    /// The board's number of tries has no effect on it.
    pub fn generate(rules: Rules, grade: Grade, seed: u64) -> Result<Job<Self>, PuzzleError> {
        if !Level::ALL.map(Level::shape).contains(&Shape::of(rules)) {
            return Err(PuzzleError::Board);
        }
        Ok(Job::new(async move {
            let meter = &mut Meter::default();
            let builder = Builder::new(rules, grade, meter).await;
            if let Some(puzzle) = builder.build(seed, meter).await {
                return puzzle;
            }
            builder.build(0, meter).await.expect("seed 0 is pinned for every level and grade")
        }))
    }

    /// Its board.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The given rows: from 2 to 7.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The one code that fits.
    pub fn solution(&self) -> Code {
        self.solution
    }

    /// The hardest kind of reason that it needs.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}
