//! `data/journey.txt`, which has a line for each lock.

use super::{Contents, Riddle, Twist};
use crate::{Clue, Code, Level, Puzzle, Shape, Strength, score};

pub const STORED: &str = include_str!("../../data/journey.txt");

pub fn write(contents: &Contents) -> String {
    let guesses =
        |clues: &[Clue]| String::from_iter(clues.iter().map(|it| format!(" {}", it.guess)));
    let (rules, twist) = match contents {
        Contents::Riddle(Riddle { on_path: Some(number), .. }) => {
            return format!("path {number}\n");
        }
        Contents::Riddle(Riddle { rules, clues, solution, .. }) => {
            return format!("riddle {} {solution}{}\n", Shape::of(*rules), guesses(clues));
        }
        Contents::Finale(rules, twist) => (rules, twist),
    };
    let board = format!("{} {}", Shape::of(*rules), rules.tries());
    match twist {
        Twist::Strict => format!("strict {board}\n"),
        Twist::FewTries => format!("few-tries {board}\n"),
        Twist::Shifty => format!("shifty {board}\n"),
        Twist::Race { strength, seed, clues } => {
            format!("race {board} {strength:?} {seed}{}\n", guesses(clues))
        }
    }
}

pub fn read(line: &str) -> Option<Contents> {
    let words = Vec::from_iter(line.split(' '));
    let rules = |shape: &str, tries| shape.parse::<Shape>().ok()?.rules(tries).ok();
    let clues = |code: Code, guesses: &[&str]| {
        let clue = |guess: Code| Clue { guess, answer: score(code, guess) };
        guesses.iter().map(|guess| guess.parse().ok().map(clue)).collect::<Option<Vec<_>>>()
    };
    Some(match words[..] {
        ["path", number] => Contents::Riddle(on_path(number.parse().ok()?)?),
        ["riddle", shape, solution, ref guesses @ ..] => {
            let (rules, solution) = (rules(shape, Level::TRIES)?, solution.parse().ok()?);
            let clues = clues(solution, guesses)?;
            Contents::Riddle(Riddle { rules, clues, solution, on_path: None })
        }
        [twist, shape, tries, ref rest @ ..] => {
            let rules = rules(shape, tries.parse().ok()?)?;
            let twist = match (twist, rest) {
                ("strict", []) => Twist::Strict,
                ("few-tries", []) => Twist::FewTries,
                ("shifty", []) => Twist::Shifty,
                ("race", [name, seed, guesses @ ..]) => {
                    let strength =
                        Strength::ALL.into_iter().find(|it| format!("{it:?}") == *name)?;
                    let seed = seed.parse().ok()?;
                    Twist::Race {
                        strength,
                        seed,
                        clues: clues(rules.code_for_seed(seed), guesses)?,
                    }
                }
                _ => return None,
            };
            Contents::Finale(rules, twist)
        }
        _ => return None,
    })
}

pub fn on_path(number: usize) -> Option<Riddle> {
    let puzzle = Puzzle::on_path(number)?;
    let (rules, clues, solution) = (puzzle.rules(), puzzle.clues().to_vec(), puzzle.solution());
    Some(Riddle { rules, clues, solution, on_path: Some(number) })
}
