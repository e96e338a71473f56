//! Runs a command. The result is returned whole, so a failure prints no part of one.

use code_breaker_core::{
    Advice, Code, CodeError, Heist, HeistLock, Job, Lies, Position, Puzzle, Shape, SolveError,
    Strategy, notation::Alphabet, score,
};

use crate::{
    Failure,
    arguments::{BoardAndClues, Command, Pieces, PuzzleSeed, Sheet},
    board::Board,
    note,
    progress::Reporter,
    search, sheets,
};

pub fn run(command: Command) -> Result<String, Failure> {
    match command {
        Command::Score { code, guess, pieces } => score_line(&code, &guess, pieces),
        Command::Count(question) => {
            let asked = Asked::read(question, false)?;
            let count = asked.position.count().finish();
            if count == 0 {
                asked.advise_repeats();
            }
            Ok(format!("{count}\n"))
        }
        Command::Hint { question, guess, strategy, strict } => {
            let asked = Asked::read(question, strict)?;
            let job = match (guess, strategy) {
                (Some(guess), _) => {
                    asked.position.appraise(asked.board.read_guess("--guess", &guess)?)
                }
                (None, Some(Strategy::Optimal)) => asked.position.optimal(),
                (None, _) => asked.position.hint(),
            };
            Ok(advice_line(asked.finish("choosing a guess", job)?, &asked.board.alphabet))
        }
        Command::Tree { question, strategy, strict } => {
            let asked = Asked::read(question, strict)?;
            let games = asked.finish("playing every game", asked.position.games(strategy))?;
            Ok(game_lines(&games, &asked.board.alphabet))
        }
        Command::Search(options) => Ok(format!("{}\n", search::run(options)?)),
        Command::Puzzle { puzzle, pieces } => puzzle_lines(&puzzle, pieces),
        Command::Heist { date } => {
            Ok(Heist::of_day(date).finish().locks.iter().map(lock_line).collect())
        }
        Command::Path => Ok(Puzzle::path_file().finish()),
        Command::Journey => Ok(code_breaker_core::journey::stored_text().finish()),
        Command::Print(Sheet::Puzzles { first, count, site, pdf }) => {
            sheets::puzzles(&first, count.into(), site, &pdf)
        }
        Command::Print(Sheet::Boards { board, pdf }) => sheets::boards(board.rules()?, &pdf),
    }
}

/// A position, with its board kept for messages.
struct Asked {
    board: Board,
    position: Position,
}

impl Asked {
    fn read(question: BoardAndClues, strict: bool) -> Result<Self, Failure> {
        let board = Board::new(question.board.rules()?, question.pieces.alphabet)?;
        let position = board.read_clues(&question.clues, question.liar)?;
        Ok(Self { board, position: if strict { position.strict() } else { position } })
    }

    fn advise_repeats(&self) {
        self.board.advise_repeats(&self.position).inspect(|advice| note(advice));
    }

    fn finish<T>(&self, task: &str, job: Job<Result<T, SolveError>>) -> Result<T, Failure> {
        Reporter::new().finish(task, job).map_err(|error| {
            let SolveError::Conflict(indices) = error else { return error.into() };
            self.advise_repeats();
            let shown = self.position.shown();
            let write = |&index: &usize| self.board.alphabet.write_clue(shown.rows[index]);
            let clues: Vec<_> = indices.iter().map(write).collect();
            Failure::NoResult(match &clues[..] {
                _ if shown.lies != Lies::None => {
                    format!("no code makes exactly one of these clues false: {}", clues.join(" "))
                }
                [clue] => format!("no code fits the clue {clue}"),
                _ => format!("these clues conflict, so no code fits: {}", clues.join(" ")),
            })
        })
    }
}

fn score_line(code: &str, guess: &str, pieces: Pieces) -> Result<String, Failure> {
    let alphabet = pieces.alphabet.unwrap_or_else(Alphabet::digits);
    let refuse = |cause: String| {
        let characters = alphabet.to_string();
        let code: String = characters.chars().cycle().take(4).collect();
        let guess: String = code.chars().rev().collect();
        Failure::Usage(format!("{cause}; write two codes, as in {code} {guess}"))
    };
    let read = |role: &str, text: &str| {
        alphabet.read_code(text).map_err(|error| match error {
            CodeError::NotAPiece(_) => refuse(format!(
                "{role} {text:?}: {error} (the pieces are {alphabet}; --pieces names others)"
            )),
            _ => refuse(format!("{role} {text:?}: {error}")),
        })
    };
    let (hidden, played) = (read("code", code)?, read("guess", guess)?);
    if hidden.pieces().len() != played.pieces().len() {
        return Err(refuse(format!("code {code} and guess {guess} differ in length")));
    }
    let answer = score(hidden, played);
    Ok(format!("{} {}\n", answer.exact, answer.misplaced))
}

fn puzzle_lines(asked: &PuzzleSeed, pieces: Pieces) -> Result<String, Failure> {
    let Board { rules, alphabet } = Board::new(asked.rules(), pieces.alphabet)?;
    let puzzle = asked.kind().generate(rules, asked.seed)?.finish()?;
    // The lines are the arguments of `count`.
    let liar = (puzzle.shown().lies != Lies::None).then(|| "--liar".to_owned());
    let rows = puzzle.shown().rows.iter().map(|&clue| alphabet.write_clue(clue));
    Ok(liar.into_iter().chain(rows).map(|line| line + "\n").collect())
}

fn lock_line(HeistLock { puzzle, .. }: &HeistLock) -> String {
    let liar = if puzzle.shown().lies == Lies::None { "" } else { " --liar" };
    let rows = String::from_iter(puzzle.shown().rows.iter().map(|clue| format!(" {clue}")));
    format!("--board {}{liar}{rows}\n", Shape::of(puzzle.rules()))
}

fn advice_line(advice: Advice, alphabet: &Alphabet) -> String {
    format!(
        "{} ({}; expected tries to finish: {:.3}, {})\n",
        alphabet.write_code(advice.guess),
        if advice.is_possible { "can be the code" } else { "a probe" },
        advice.expected_tries,
        if advice.is_exact { "exact" } else { "estimated" },
    )
}

fn game_lines(games: &[Vec<Code>], alphabet: &Alphabet) -> String {
    let mut text = String::new();
    for game in games {
        for (turn, &guess) in game.iter().enumerate() {
            text += &alphabet.write_code(guess);
            text.push(if turn + 1 == game.len() { '\n' } else { ' ' });
        }
    }
    text
}
