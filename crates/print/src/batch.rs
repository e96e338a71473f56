//! Chooses the puzzles of one sheet.

use std::collections::HashSet;

use code_breaker_core::{
    Code, Grade, Job, Level, Position, Puzzle, PuzzleError, Rules, Shape, Step, Twist,
    TwistedPuzzle, notation::link_value,
};

use crate::SheetPuzzle;

/// After so many seeds in a row with a used solution, the rest of the codes count as out of reach.
/// Nothing promises that every code has a puzzle of every grade.
const PATIENCE: usize = 10_000;
const PER_PAGE: usize = 6;

/// What the puzzles of a sheet have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// Plain clues.
    Graded(Grade),
    /// This twist.
    Twisted(Twist),
    /// Two or three twists each, in turn.
    Mixed,
}

impl From<Grade> for PuzzleKind {
    fn from(grade: Grade) -> Self {
        Self::Graded(grade)
    }
}

impl PuzzleKind {
    /// Fails at once for a board that has no such puzzles.
    pub fn generate(
        self,
        rules: Rules,
        seed: u64,
    ) -> Result<Job<Result<TwistedPuzzle, PuzzleError>>, PuzzleError> {
        use Twist::{Covered, Liar, Rusted, Total};
        const MIXTURES: [&[Twist]; 6] = [
            &[Rusted, Total],
            &[Covered, Liar],
            &[Rusted, Covered],
            &[Total, Liar],
            &[Rusted, Total, Covered],
            &[Rusted, Liar],
        ];
        let shape = Shape::of(rules);
        match self {
            Self::Graded(grade) => Ok(Puzzle::generate(rules, grade, seed)?.map(move |puzzle| {
                let guesses = puzzle.clues().iter().map(|clue| clue.guess).collect();
                TwistedPuzzle::plain(shape, puzzle.solution(), guesses).ok_or(PuzzleError::Board)
            })),
            Self::Twisted(twist) => TwistedPuzzle::generate(shape, &[twist], seed),
            Self::Mixed => TwistedPuzzle::generate(shape, MIXTURES[(seed % 6) as usize], seed),
        }
    }
}

/// Puzzles from consecutive seeds, without those whose solution is already on the sheet. When the
/// board's codes run out they are all used again, though never twice within a page.
///
/// The caller runs each job, so that a game can spread it over frames.
///
/// ```
/// use code_breaker_core::{Grade, Level};
/// use code_breaker_print::PuzzleBatch;
///
/// let mut batch = PuzzleBatch::new(Level::Easy.rules(), Grade::ALL[0], 40, 6)?;
/// while let Some(job) = batch.next_job() {
///     batch.offer(&job.finish()?);
/// }
/// while let Some(job) = batch.next_solution() {
///     batch.explain(job.finish());
/// }
/// assert_eq!(batch.puzzles().len(), 6);
/// # Ok::<(), code_breaker_core::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct PuzzleBatch {
    rules: Rules,
    kind: PuzzleKind,
    count: usize,
    seed: u64,
    puzzles: Vec<SheetPuzzle>,
    used: HashSet<Code>,
    skipped_in_a_row: usize,
    explained: usize,
    site: Option<String>,
}

impl PuzzleBatch {
    /// Fails for a board that has no puzzles.
    pub fn new(
        rules: Rules,
        kind: impl Into<PuzzleKind>,
        seed: u64,
        count: usize,
    ) -> Result<Self, PuzzleError> {
        let kind = kind.into();
        drop(kind.generate(rules, seed)?);
        let (puzzles, used) = Default::default();
        Ok(Self {
            rules,
            kind,
            count,
            seed,
            puzzles,
            used,
            skipped_in_a_row: 0,
            explained: 0,
            site: None,
        })
    }

    /// Links each puzzle to the game at this address.
    pub fn on_site(self, site: Option<String>) -> Self {
        Self { site, ..self }
    }

    /// Makes the puzzle to [offer](Self::offer) next. `None` once the batch is full.
    pub fn next_job(&self) -> Option<Job<Result<TwistedPuzzle, PuzzleError>>> {
        let is_wanted = self.puzzles.len() < self.count;
        is_wanted.then(|| self.kind.generate(self.rules, self.seed).ok())?
    }

    /// Takes the result of the last job, and keeps it if its solution is new.
    pub fn offer(&mut self, puzzle: &TwistedPuzzle) {
        if self.used.insert(puzzle.solution()) {
            let numbered = SheetPuzzle::numbered(self.puzzles.len() + 1, self.seed, puzzle);
            self.puzzles.push(SheetPuzzle { link: self.link(puzzle), ..numbered });
            self.skipped_in_a_row = 0;
        } else {
            self.skipped_in_a_row += 1;
        }
        self.skip();
        if self.used.len() == self.rules.code_count() || self.skipped_in_a_row == PATIENCE {
            let neighbours = self.puzzles.iter().rev().take(PER_PAGE - 1);
            self.used = neighbours.map(|puzzle| puzzle.solution).collect();
        }
    }

    /// Goes on to the next seed, as after a job that failed.
    pub fn skip(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    /// A twisted puzzle's has its rows, since what its seed means may change.
    fn link(&self, puzzle: &TwistedPuzzle) -> Option<String> {
        let site = self.site.as_ref()?;
        let PuzzleKind::Graded(grade) = self.kind else {
            let (clues, board) = (link_value(puzzle.shown()), Shape::of(self.rules));
            return Some(format!("{site}?clues={clues}&board={board}"));
        };
        let level = Level::ALL.into_iter().find(|level| level.rules() == self.rules)?;
        let (grade, seed) = (grade.number(), self.seed);
        Some(format!("{site}?level={level}&grade={grade}&seed={seed}"))
    }

    /// Works out the next puzzle, to [explain](Self::explain) it. `None` once all are done.
    pub fn next_solution(&self) -> Option<Job<Option<Vec<Step>>>> {
        let puzzle = self.puzzles.get(self.explained)?;
        Some(Position::of_shown(puzzle.rules, &puzzle.clues).ok()?.worked_solution())
    }

    /// Takes the result of that job.
    pub fn explain(&mut self, steps: Option<Vec<Step>>) {
        if let Some(puzzle) = self.puzzles.get_mut(self.explained) {
            puzzle.steps = steps.unwrap_or_default();
            self.explained += 1;
        }
    }

    /// Those kept so far.
    pub fn puzzles(&self) -> &[SheetPuzzle] {
        &self.puzzles
    }

    /// The number of the first puzzle that repeats a solution, counted from 1.
    pub fn first_repeat(&self) -> Option<usize> {
        let mut seen = HashSet::new();
        Some(1 + self.puzzles.iter().position(|puzzle| !seen.insert(puzzle.solution))?)
    }

    /// An estimate of how much of the search for puzzles is done, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.expected_seeds(self.puzzles.len()) / self.expected_seeds(self.count)
    }

    /// Each new solution takes more seeds than the last, as in collecting a set of coupons.
    fn expected_seeds(&self, puzzles: usize) -> f64 {
        let codes = self.rules.code_count();
        let collect = |some: usize| ((codes as f64 + 0.5) / ((codes - some) as f64 + 0.5)).ln();
        codes as f64 * ((puzzles / codes) as f64 * collect(codes) + collect(puzzles % codes))
    }
}
