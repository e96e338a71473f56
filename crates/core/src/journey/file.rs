//! `data/journey.txt`, which has a line for each lock. A twisted row is its true guess, a colon, and
//! the row as it is shown.

use super::{Condition, Contents};
use crate::{Clue, Code, Lies, Shape, ShownClue, ShownClues, Strength, Twist, TwistedPuzzle};

pub const STORED: &str = include_str!("../../data/journey.txt");

pub fn write(contents: &Contents) -> String {
    let (rules, condition) = match contents {
        Contents::Riddle(puzzle) => return write_riddle(puzzle),
        Contents::Finale(rules, condition) => (rules, condition),
    };
    let board = format!("{} {}", Shape::of(*rules), rules.tries());
    match condition {
        Condition::Strict => format!("strict {board}\n"),
        Condition::FewTries => format!("few-tries {board}\n"),
        Condition::Shifty => format!("shifty {board}\n"),
        Condition::Twisted(twist) => format!("{}-match {board}\n", twist.name()),
        Condition::Race { strength, seed, clues } => {
            let guesses = String::from_iter(clues.iter().map(|it| format!(" {}", it.guess)));
            format!("race {board} {strength:?} {seed}{guesses}\n")
        }
    }
}

fn write_riddle(puzzle: &TwistedPuzzle) -> String {
    let (solution, shown) = (puzzle.solution(), puzzle.shown());
    let row = |(&guess, &clue): (&Code, &ShownClue)| match clue == Clue::of(solution, guess).into()
    {
        true => format!(" {guess}"),
        false => format!(" {guess}:{clue}"),
    };
    let rows = String::from_iter(puzzle.guesses().iter().zip(&shown.rows).map(row));
    let kind = if shown.lies == Lies::None { "riddle" } else { "liar" };
    format!("{kind} {} {solution}{rows}\n", Shape::of(puzzle.rules()))
}

pub fn read(line: &str) -> Option<Contents> {
    let words = Vec::from_iter(line.split(' '));
    Some(match words[..] {
        [kind @ ("riddle" | "liar"), shape, solution, ref rows @ ..] => {
            let solution = solution.parse().ok()?;
            let row = |text: &&str| match text.split_once(':') {
                Some((guess, clue)) => Some((guess.parse().ok()?, clue.parse().ok()?)),
                None => text.parse().ok().map(|it| (it, ShownClue::from(Clue::of(solution, it)))),
            };
            let (guesses, rows) = rows.iter().map(row).collect::<Option<_>>()?;
            let lies = if kind == "liar" { Lies::OneOfAll } else { Lies::None };
            let shown = ShownClues { rows, lies };
            let puzzle = TwistedPuzzle::new(shape.parse().ok()?, solution, guesses, shown)?;
            Contents::Riddle(puzzle)
        }
        [condition, shape, tries, ref rest @ ..] => {
            let rules = shape.parse::<Shape>().ok()?.rules(tries.parse().ok()?).ok()?;
            let condition = match (condition, rest) {
                ("strict", []) => Condition::Strict,
                ("few-tries", []) => Condition::FewTries,
                ("shifty", []) => Condition::Shifty,
                ("rusted-match", []) => Condition::Twisted(Twist::Rusted),
                ("liar-match", []) => Condition::Twisted(Twist::Liar),
                ("race", [name, seed, guesses @ ..]) => {
                    let strength =
                        Strength::ALL.into_iter().find(|it| format!("{it:?}") == *name)?;
                    let seed = seed.parse().ok()?;
                    let clue =
                        |it: &&str| Some(Clue::of(rules.code_for_seed(seed), it.parse().ok()?));
                    let clues = guesses.iter().map(clue).collect::<Option<_>>()?;
                    Condition::Race { strength, seed, clues }
                }
                _ => return None,
            };
            Contents::Finale(rules, condition)
        }
        _ => return None,
    })
}
