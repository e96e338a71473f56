//! Counts the presses that solve a puzzle by hints alone.
//!
//!     cargo bench -p code-breaker-reasons --bench beats -- [FIRST_SEED]

use std::env;

use code_breaker_core::{
    Clue, Grade, Level, Position, Puzzle, Rules, Teaching,
    journey::{Contents, Lock},
};
use code_breaker_reasons::Wording;

const PUZZLES: usize = 200;

fn main() {
    let first = env::args().skip(1).find(|word| word != "--bench");
    let first: u64 = first.map_or(Ok(0), |it| it.parse()).expect("FIRST_SEED is a number");
    for level in Level::ALL {
        let count = |(seed, grade)| {
            let puzzle = Puzzle::generate(level.rules(), grade, seed).expect("a level has puzzles");
            let puzzle = puzzle.finish();
            beats(puzzle.rules(), puzzle.clues())
        };
        let puzzles = (first..).zip(Grade::ALL.into_iter().cycle()).take(PUZZLES);
        let (mut totals, longest): (Vec<_>, Vec<_>) = puzzles.map(count).unzip();
        totals.sort_unstable();
        println!(
            "{level}: median {}, worst {}, longest reason {}",
            totals[PUZZLES / 2],
            totals[PUZZLES - 1],
            longest.into_iter().max().unwrap_or(0),
        );
    }
    if let Some(Contents::Riddle(riddle)) = Lock::new(79).map(Lock::contents) {
        println!("lock 79: {}", beats(riddle.rules, &riddle.clues).0);
    }
}

/// With the one that gives the code, and the lines of the longest reason.
fn beats(rules: Rules, clues: &[Clue]) -> (usize, usize) {
    let position = Position::new(rules, clues).expect("the clues are of this board");
    let (mut proved, mut lines) = (Vec::new(), Vec::new());
    loop {
        match position.teach(&proved, &[]).finish() {
            Teaching::Explained(explanation) => {
                for step in explanation.steps {
                    lines.push(Wording::SYMBOLS.lines(&step, rules, clues).len());
                    proved.extend(step.facts);
                }
            }
            Teaching::Solved(_) => {
                return (lines.iter().sum::<usize>() + 1, lines.into_iter().max().unwrap_or(0));
            }
            other => panic!("{other:?} on {clues:?}"),
        }
    }
}
