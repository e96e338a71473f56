//! Counts the presses that solve a puzzle by hints alone.
//!
//!     cargo bench -p code-breaker-reasons --bench beats -- [FIRST_SEED]

use std::env;

use code_breaker_core::{
    Grade, Job, Level, Position, Puzzle, Rules, Shape, ShownClues, Teaching, Twist, TwistedPuzzle,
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
            beats(puzzle.rules(), &puzzle.clues().into())
        };
        let puzzles = (first..).zip(Grade::ALL.into_iter().cycle()).take(PUZZLES);
        report(&level.to_string(), puzzles.map(count));
    }
    for twists in Twist::ALL.chunks(1).chain([&Twist::ALL[..]]) {
        let count = |seed| {
            let puzzle = TwistedPuzzle::generate(Shape::of(Level::Medium.rules()), twists, seed);
            let puzzle = puzzle.and_then(Job::finish).expect("Medium's board has twisted puzzles");
            beats(puzzle.rules(), puzzle.shown())
        };
        report(&format!("{twists:?}"), (first..).take(PUZZLES).map(count));
    }
}

fn report(name: &str, counts: impl Iterator<Item = (usize, usize)>) {
    let (mut totals, longest): (Vec<_>, Vec<_>) = counts.unzip();
    totals.sort_unstable();
    println!(
        "{name}: median {}, worst {}, longest reason {}",
        totals[PUZZLES / 2],
        totals[PUZZLES - 1],
        longest.into_iter().max().unwrap_or(0),
    );
}

/// With the one that gives the code, and the lines of the longest reason.
fn beats(rules: Rules, shown: &ShownClues) -> (usize, usize) {
    let position = Position::of_shown(rules, shown).expect("the clues are of this board");
    let (mut proved, mut trusted, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        match position.clone().trusting(&trusted).teach(&proved, &[]).finish() {
            Teaching::Explained(explanation) => {
                for step in explanation.steps {
                    lines.push(Wording::SYMBOLS.lines(&step, rules, &shown.rows).len());
                    proved.extend(step.facts);
                    trusted.extend(step.trusted);
                }
            }
            Teaching::Solved(_) => {
                return (lines.iter().sum::<usize>() + 1, lines.into_iter().max().unwrap_or(0));
            }
            other => panic!("{other:?} on {shown:?}"),
        }
    }
}
