//! Runs a command. The result is returned whole, so a failure prints no part of one.

use std::fmt::Write;

use code_breaker_core::{Advice, Code, Job, Puzzle, SolveError, score};

use crate::{
    Failure,
    arguments::{Command, Question},
    notation, search, sheets,
};

pub fn run(command: Command) -> Result<String, Failure> {
    Ok(match command {
        Command::Help => include_str!("help.txt").to_owned(),
        Command::Version => format!("{} {}\n", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION")),
        Command::Score { code, guess } => {
            let answer = score(code, guess);
            format!("{} {}\n", answer.exact, answer.misplaced)
        }
        Command::Count(question) => format!("{}\n", question.position.count().finish()),
        Command::Hint(question) => advice_line(finish(&question, question.position.hint())?),
        Command::Optimal(question) => advice_line(finish(&question, question.position.optimal())?),
        Command::Appraise(question, guess) => {
            advice_line(finish(&question, question.position.appraise(guess))?)
        }
        Command::Tree(question, strategy) => {
            game_lines(&finish(&question, question.position.games(strategy))?)
        }
        Command::PrintPuzzles(order, batch) => sheets::puzzles(&order, &batch)?,
        Command::PrintBoards(order) => sheets::boards(&order)?,
        Command::Search(settings) => format!("{}\n", search::run(&settings)?),
        Command::Puzzle(request) => request.clue_lines()?,
        Command::Path => Puzzle::path_file().finish(),
    })
}

fn finish<T>(question: &Question, job: Job<Result<T, SolveError>>) -> Result<T, Failure> {
    job.finish().map_err(|error| {
        let SolveError::Conflict(indices) = error else { return error.into() };
        let clues: Vec<_> =
            indices.iter().map(|&index| notation::write_clue(question.clues[index])).collect();
        Failure::NoResult(match &clues[..] {
            [clue] => format!("no code fits the clue {clue}"),
            _ => format!("these clues conflict, so no code fits: {}", clues.join(" ")),
        })
    })
}

fn advice_line(advice: Advice) -> String {
    format!(
        "{} ({}; expected tries to finish: {:.3}, {})\n",
        advice.guess,
        if advice.is_possible { "can be the code" } else { "a probe" },
        advice.expected_tries,
        if advice.is_exact { "exact" } else { "estimated" },
    )
}

fn game_lines(games: &[Vec<Code>]) -> String {
    let mut text = String::new();
    for game in games {
        for (turn, guess) in game.iter().enumerate() {
            let _ = write!(text, "{guess}{}", if turn + 1 == game.len() { '\n' } else { ' ' });
        }
    }
    text
}
