//! What a mode is told when it starts a match, and what it answers.

use code_breaker_core::{Clue, Date, Grade, Job, Puzzle, Rules};
use code_breaker_history::Secret;
use code_breaker_links::{Exchange, Key};

use super::Game;
use crate::{
    app::Level,
    features::{
        Mode,
        daily::puzzle as daily_puzzle,
        practice::drill::Drill,
        puzzles::mode::{self as puzzle, Origin},
    },
};

pub struct Context<'a> {
    pub today: Date,
    /// Drawn at random, for a setup that has none.
    pub seed: u64,
    pub kept: &'a dyn Fn(Mode) -> Option<&'a Game>,
    pub has_seen: &'a dyn Fn(Secret) -> bool,
    /// Whether a day's first attempt gave way to another match, and has yet to end.
    pub is_under_way: &'a dyn Fn(Level, Date) -> bool,
    /// Whether a dare on a day's code waits to be played.
    pub is_dared_at: &'a dyn Fn(Level, Date) -> bool,
    /// The match that gave a day its result, if its rows were kept.
    pub match_of_day: &'a dyn Fn(Level, Date) -> Option<Game>,
    /// The match under review, as it stood before the try on show.
    pub reviewed: &'a dyn Fn() -> Option<Game>,
    /// The clues in the start options, read for this board.
    pub launch_clues: &'a dyn Fn(Rules) -> Vec<Clue>,
    /// The unmended mistake that follows this past match's.
    pub next_mistake: &'a dyn Fn(Option<u64>) -> Option<Game>,
    pub exchange: &'a dyn Fn(Key) -> Option<&'a Exchange>,
}

pub enum Start {
    Match(Game),
    /// A match that takes some frames to make.
    Generate(Recipe),
    /// A finished match to look at, which replaces nothing.
    Result(Game),
    NotYet,
    NoMistakeLeft,
    Nothing,
}

/// What a puzzle is generated from, with its seed.
#[derive(Clone, Copy)]
pub enum Recipe {
    Graded(Level, Grade, u64),
    Drill(Drill, u64),
    OfDay(Date),
}

impl Recipe {
    pub fn mode(self) -> Mode {
        match self {
            Self::Graded(..) => Mode::Puzzle,
            Self::Drill(..) => Mode::Practice,
            Self::OfDay(_) => Mode::DailyPuzzle,
        }
    }

    pub fn job(self) -> Option<Job<Puzzle>> {
        match self {
            Self::Graded(level, grade, seed) => Puzzle::generate(level.rules(), grade, seed).ok(),
            Self::Drill(drill, seed) => Some(Puzzle::practice(drill.technique, seed)),
            Self::OfDay(date) => Some(Puzzle::of_day(date)),
        }
    }

    pub fn game(self, made: &Puzzle) -> Game {
        match self {
            Self::Graded(level, grade, seed) => {
                puzzle::game(made, Some(level), Origin::Generated { grade, seed })
            }
            Self::Drill(drill, _) => drill.game(made),
            Self::OfDay(date) => daily_puzzle::game(date, made),
        }
    }
}
