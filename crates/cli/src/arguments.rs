//! Turns the command line into a command.

use std::{ffi::OsString, num::NonZero, path::PathBuf, thread};

use code_breaker_core::{Clue, Code, Grade, Position, Rules, Strategy};
use code_breaker_print::Paper;
use lexopt::{Arg, Parser, ValueExt};

use crate::{Failure, notation, puzzle, search, sheets};

pub enum Command {
    Help,
    Version,
    Score { code: Code, guess: Code },
    Count(Question),
    Hint(Question),
    Optimal(Question),
    Appraise(Question, Code),
    Tree(Question, Strategy),
    Search(search::Settings),
    PrintBoards(sheets::Order),
    PrintPuzzles(sheets::Order, sheets::Batch),
    Puzzle(puzzle::Request),
    Path,
}

/// A position, with its clues kept for messages.
pub struct Question {
    pub position: Position,
    pub clues: Vec<Clue>,
}

#[derive(Default)]
struct Options {
    rules: Option<Rules>,
    strategy: Option<Strategy>,
    guess: Option<Code>,
    strict: bool,
    paper: Option<Paper>,
    out: Option<PathBuf>,
    width: Option<NonZero<u16>>,
    threads: Option<NonZero<u16>>,
    grade: Option<Grade>,
    seed: Option<u64>,
    count: Option<NonZero<u16>>,
    values: Vec<String>,
}

const COMMANDS: &str = "score, count, hint, tree, search, puzzle, path or print";
const SHEETS: &str = "puzzles or boards";
/// As many as fit one page.
const DEFAULT_PUZZLES: u16 = 6;
const DEFAULT_WIDTH: u32 = 64;

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, Failure> {
    let arguments: Vec<_> = arguments.collect();
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(Command::Help);
    }
    let parser = &mut Parser::from_args(arguments);
    let name = match parser.next()? {
        Some(Arg::Value(name)) => name.string()?,
        Some(Arg::Long("version") | Arg::Short('V')) => return Ok(Command::Version),
        _ => return Err(usage(&format!("start with a command: {COMMANDS}"))),
    };
    match name.as_str() {
        "help" => Ok(Command::Help),
        "score" => Options::read(parser, &[])?.score(),
        "count" => Ok(Command::Count(Options::read(parser, &["level", "board"])?.question()?)),
        "hint" => Options::read(parser, &["level", "board", "strategy", "guess", "strict"])?.hint(),
        "tree" => Options::read(parser, &["level", "board", "strategy", "strict"])?.tree(),
        "search" => {
            Options::read(parser, &["level", "board", "out", "width", "opening", "threads"])?
                .search()
        }
        "print" => print(parser),
        "puzzle" => Ok(Command::Puzzle(puzzle::Request::read(parser)?)),
        "path" => parser.next()?.map_or(Ok(Command::Path), |extra| Err(extra.unexpected().into())),
        _ => Err(usage(&format!("unknown command {name:?}: use {COMMANDS}"))),
    }
}

fn print(parser: &mut Parser) -> Result<Command, Failure> {
    let Some(Arg::Value(sheet)) = parser.next()? else {
        return Err(usage(&format!("follow print with what to print: {SHEETS}")));
    };
    match sheet.string()?.as_str() {
        "boards" => {
            let options = Options::read(parser, &["level", "board", "paper", "out"])?;
            Ok(Command::PrintBoards(options.order()?))
        }
        "puzzles" => {
            let options =
                Options::read(parser, &["level", "paper", "out", "grade", "seed", "count"])?;
            let batch = sheets::Batch {
                grade: options.grade.ok_or_else(|| usage("--grade is missing"))?,
                first_seed: options.seed.ok_or_else(|| usage("--seed is missing"))?,
                count: options.count.map_or(DEFAULT_PUZZLES, NonZero::get),
            };
            Ok(Command::PrintPuzzles(options.order()?, batch))
        }
        other => Err(usage(&format!("cannot print {other:?}: use {SHEETS}"))),
    }
}

impl Options {
    fn read(parser: &mut Parser, allowed: &[&str]) -> Result<Self, Failure> {
        let mut options = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Value(value) => options.values.push(value.string()?),
                Arg::Long(name) if allowed.contains(&name) => {
                    let name = name.to_owned();
                    options.set(&name, parser)?;
                }
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, parser: &mut Parser) -> Result<(), Failure> {
        let mut text = || parser.value()?.string();
        let count = |text: String| {
            text.parse().map_err(|_| usage(&format!("--{name} takes 1 to 65535, not {text:?}")))
        };
        match name {
            "level" | "board" if self.rules.is_some() => {
                return Err(usage("give only one --level or --board"));
            }
            "level" => self.rules = Some(notation::level(&text()?)?),
            "board" => self.rules = Some(notation::board(&text()?)?),
            "strategy" => self.strategy = Some(notation::strategy(&text()?)?),
            "guess" | "opening" => self.guess = Some(notation::code(name, &text()?)?),
            "width" => self.width = Some(count(text()?)?),
            "threads" => self.threads = Some(count(text()?)?),
            "paper" => self.paper = Some(notation::paper(&text()?)?),
            "grade" => self.grade = Some(notation::grade(&text()?)?),
            "seed" => self.seed = Some(notation::seed(&text()?)?),
            "count" => self.count = Some(count(text()?)?),
            "out" => self.out = Some(parser.value()?.into()),
            "strict" => self.strict = true,
            _ => return Err(Arg::Long(name).unexpected().into()),
        }
        Ok(())
    }

    fn score(self) -> Result<Command, Failure> {
        let [code, guess] = &self.values[..] else {
            return Err(usage("score takes a CODE and a GUESS"));
        };
        let (code, guess) = (notation::code("code", code)?, notation::code("guess", guess)?);
        if code.pieces().len() != guess.pieces().len() {
            return Err(Failure::Usage(format!("code {code} and guess {guess} differ in length")));
        }
        Ok(Command::Score { code, guess })
    }

    fn hint(self) -> Result<Command, Failure> {
        let question = self.question()?;
        match (self.guess, self.strategy) {
            (None, None | Some(Strategy::Best)) => Ok(Command::Hint(question)),
            (None, Some(Strategy::Optimal)) => Ok(Command::Optimal(question)),
            (Some(guess), None) => Ok(Command::Appraise(question, guess)),
            _ => Err(usage("hint takes either --guess, or --strategy best or optimal")),
        }
    }

    fn tree(self) -> Result<Command, Failure> {
        let question = self.question()?;
        Ok(Command::Tree(question, self.strategy.ok_or_else(|| usage("--strategy is missing"))?))
    }

    fn search(self) -> Result<Command, Failure> {
        if let Some(value) = self.values.first() {
            return Err(usage(&format!("search takes no clues, but got {value:?}")));
        }
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Command::Search(search::Settings {
            rules: self.rules()?,
            opening: self.guess,
            width: self.width.map_or(DEFAULT_WIDTH, |width| width.get().into()),
            threads: self.threads.map_or(cores, |threads| threads.get().into()),
            out: self.out.ok_or_else(|| usage("--out is missing"))?,
        }))
    }

    fn order(self) -> Result<sheets::Order, Failure> {
        if let Some(value) = self.values.first() {
            return Err(usage(&format!("unexpected {value:?}: name the file with --out")));
        }
        Ok(sheets::Order {
            rules: self.rules()?,
            paper: self.paper.ok_or_else(|| usage("--paper is missing: use a4 or letter"))?,
            out: self.out.ok_or_else(|| usage("--out is missing"))?,
        })
    }

    fn rules(&self) -> Result<Rules, Failure> {
        self.rules.ok_or_else(|| usage("--level is missing"))
    }

    fn question(&self) -> Result<Question, Failure> {
        let rules = self.rules()?;
        let clues: Vec<_> =
            self.values.iter().map(|text| notation::clue(text)).collect::<Result<_, _>>()?;
        let position = Position::new(rules, &clues).map_err(|error| {
            Failure::Usage(format!("clue {:?}: {}", self.values[error.index], error.cause))
        })?;
        Ok(Question { position: if self.strict { position.strict() } else { position }, clues })
    }
}

pub fn usage(message: &str) -> Failure {
    Failure::Usage(format!("{message}; see --help"))
}
