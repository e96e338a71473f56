//! All tries but the last are given, and exactly one code fits them.

use code_breaker_core::{Grade, Match, Puzzle, Rules};
use serde::{Deserialize, Serialize};

use super::{Context, Game, Kind, Mode, Setup, Start, description::*};
use crate::level::Level;

pub const FILING: Filing =
    Filing { key: Some("puzzle"), tag: None, calendar: None, is_shifty: false };

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// Its number, counted from 1.
    Path(usize),
    Generated {
        grade: Grade,
        seed: u64,
    },
}

/// What a puzzle is generated from.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub level: Level,
    pub grade: Grade,
    pub seed: u64,
}

impl Recipe {
    pub fn mode(self) -> Mode {
        Mode::Puzzle
    }

    pub fn game(self, puzzle: &Puzzle) -> Game {
        game(puzzle, Some(self.level), Origin::Generated { grade: self.grade, seed: self.seed })
    }
}

pub fn start(level: Level, grade: Grade, seed: Option<u64>, context: &Context) -> Start {
    Start::Generate(Recipe { level, grade, seed: seed.unwrap_or(context.seed) })
}

pub fn start_on_path(number: usize) -> Start {
    let start = |puzzle| Start::Match(game(&puzzle, None, Origin::Path(number)));
    Puzzle::on_path(number).map_or(Start::Nothing, start)
}

fn game(puzzle: &Puzzle, level: Option<Level>, origin: Origin) -> Game {
    let (shape, given) = (puzzle.rules(), puzzle.clues());
    let rules =
        Rules::new(shape.positions(), shape.piece_count(), shape.repeats(), given.len() + 1);
    let start = rules.ok().and_then(|rules| Match::new(rules, puzzle.solution()).ok());
    let round = start.and_then(|start| start.after(given.iter().map(|clue| clue.guess)).ok());
    let round = round.expect("a puzzle's rows can be played").with_strictness(true);
    Game::new(Kind::Puzzle(origin), level, round)
}

pub fn describe(game: &Game, origin: Origin) -> Description {
    let endless = |level, grade| Setup::Puzzle { level, grade, seed: None };
    let (record, name, detail) = match origin {
        Origin::Path(number) => (Record::Solves(number), "name-puzzle", Detail::Number(number)),
        Origin::Generated { grade, .. } => (Record::Nothing, "name-graded", Detail::Grade(grade)),
    };
    let next = match origin {
        Origin::Path(number) if number < Puzzle::PATH_LENGTH => Setup::PathPuzzle(number + 1),
        Origin::Path(_) => endless(Level::Hard, Grade::ALL[3]),
        Origin::Generated { grade, .. } => endless(game.level.unwrap_or_default(), grade),
    };
    Description {
        mode: Mode::Puzzle,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Given,
        rival: None,
        rounds: None,
        help: Help::OnRequest,
        record,
        sets_level: false,
        keeps_untouched: false,
        reopens: while_unfinished,
        next,
        offer: Offer { label: "next-puzzle", leads_to: Then::Again },
        words: Words {
            name,
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: name,
            loses: "loses-puzzle",
            new_match: "next-puzzle",
            prompt: (origin == Origin::Path(1)).then_some("prompt-first-puzzle"),
            tells_repeats: true,
            detail,
        },
    }
}
