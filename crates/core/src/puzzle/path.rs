//! The numbered path. Its file has a line for each puzzle: the positions, the pieces, whether they
//! repeat, the grade, the solution and then the guesses.

use super::{Grade, Puzzle, builder::Builder, grading::Reasoner};
use crate::{Clue, Code, Job, Level, Shape, solver::Meter};

const STORED: &str = include_str!("../../data/path.txt");

const EASY: Shape = Level::Easy.shape();
const MEDIUM: Shape = Level::Medium.shape();
const HARD: Shape = Level::Hard.shape();

/// A board, a grade and how many puzzles. Each new grade starts on a smaller board again.
const STAGES: [(Shape, u8, usize); 14] = [
    (Shape { positions: 3, pieces: 3, repeats: false }, 1, 2),
    (Shape { positions: 3, pieces: 4, repeats: false }, 1, 3),
    (Shape { positions: 3, pieces: 4, repeats: true }, 1, 3),
    (EASY, 1, 5),
    (MEDIUM, 1, 5),
    (EASY, 2, 5),
    (MEDIUM, 2, 6),
    (HARD, 2, 3),
    (EASY, 3, 4),
    (MEDIUM, 3, 6),
    (HARD, 3, 4),
    (EASY, 4, 4),
    (MEDIUM, 4, 5),
    (HARD, 4, 5),
];
/// A stage makes this many puzzles for each that it keeps.
const SURPLUS: usize = 8;
/// Far from the seeds that people type, so that the path spoils none of those puzzles.
const FIRST_SEED: u64 = 1 << 63;

impl Puzzle {
    /// How many puzzles the path has.
    pub const PATH_LENGTH: usize = 60;

    /// The puzzle with this number, from 1 to [`Self::PATH_LENGTH`].
    pub fn on_path(number: usize) -> Option<Self> {
        read(STORED.lines().nth(number.checked_sub(1)?)?)
    }

    /// The text of `data/path.txt`, made afresh.
    #[doc(hidden)]
    pub fn path_file() -> Job<String> {
        Job::new(async {
            let mut lines = String::new();
            for (shape, grade, count) in STAGES {
                let puzzles = stage(shape, grade, count, &mut Meter::default()).await;
                lines.extend(puzzles.iter().map(write));
            }
            lines
        })
    }
}

/// Evenly spaced puzzles from the easier half of those made, the easiest first.
async fn stage(shape: Shape, grade: u8, count: usize, meter: &mut Meter) -> Vec<Puzzle> {
    let rules = shape.rules(Level::TRIES).expect("a stage has a legal board");
    let mut builder = Builder::new(rules, Grade::ALL[usize::from(grade - 1)], meter).await;
    // To a beginner, a repeat in a row contradicts "no repeats".
    if grade == 1 && !rules.repeats() {
        builder = builder.with_rows_like_codes();
    }
    let mut made = Vec::new();
    for seed in (FIRST_SEED..).take(count * SURPLUS) {
        let Some(puzzle) = builder.build(seed, meter).await else { continue };
        let mut reasoner = Reasoner::new(rules, &puzzle.clues, puzzle.solution);
        reasoner.grade(grade, meter).await;
        made.push(((puzzle.clues.len(), reasoner.steps()), puzzle));
    }
    made.sort_by_key(|&(effort, _)| effort);
    let mut kept: Vec<_> = made.into_iter().step_by(SURPLUS / 2).map(|(_, it)| it).collect();
    // The smallest board has only six codes.
    kept.dedup_by_key(|puzzle| puzzle.solution);
    kept.truncate(count);
    kept
}

fn write(puzzle: &Puzzle) -> String {
    let Puzzle { rules, clues, solution, grade } = puzzle;
    let guesses: String = clues.iter().map(|clue| format!(" {}", clue.guess)).collect();
    let board = format!("{} {} {}", rules.positions(), rules.piece_count(), rules.repeats());
    format!("{board} {} {solution}{guesses}\n", grade.number())
}

fn read(line: &str) -> Option<Puzzle> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [positions, pieces, repeats, grade, solution, guesses @ ..] = &words[..] else {
        return None;
    };
    let (positions, pieces) = (positions.parse().ok()?, pieces.parse().ok()?);
    let rules =
        Shape { positions, pieces, repeats: repeats.parse().ok()? }.rules(Level::TRIES).ok()?;
    let solution: Code = solution.parse().ok()?;
    let clue = |guess: Code| Clue::of(solution, guess);
    let clues = guesses.iter().map(|guess| guess.parse().ok().map(clue)).collect::<Option<_>>()?;
    Some(Puzzle { rules, clues, solution, grade: Grade::new(grade.parse().ok()?)? })
}
