//! A puzzle that a flag, a link or a printed sheet names. It is not rated.

use code_breaker_core::{Grade, Puzzle};
use code_breaker_history::{Entry, Secret};
use code_breaker_messages::Argument;
use serde::{Deserialize, Serialize};

use crate::features::{heist, prelude::*};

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

pub fn start(level: Level, grade: Grade, seed: Option<u64>, context: &Context) -> Start {
    let seed = seed.unwrap_or(context.seed);
    let kind = Kind::Puzzle(Origin::Generated { grade, seed });
    let start = |job| Start::Generate(ModeId::Puzzle, Recipe::new(job, kind, Some(level)));
    Puzzle::generate(level.rules(), grade, seed).map_or(Start::Nothing, start)
}

pub fn start_on_path(number: usize) -> Start {
    let state = Puzzle::on_path(number).map(|puzzle| given_rows::of_puzzle(&puzzle));
    state.map(|state| Game::new(Kind::Puzzle(Origin::Path(number)), None, state)).into()
}

impl Mode for Origin {
    fn describe(&self, game: &Game) -> Description {
        let next = match *self {
            Self::Path(number) if number < Puzzle::PATH_LENGTH => Setup::PathPuzzle(number + 1),
            Self::Path(_) => Setup::Rated,
            // A printed sheet's puzzles follow one another in this way.
            Self::Generated { grade, seed } => {
                // The seeds after a day's are those of the days to come.
                let is_a_days = matches!(self.secret(game), Some(Secret::DailyPuzzle(_)));
                let seed = Some(seed.wrapping_add(1)).filter(|_| !is_a_days);
                Setup::Puzzle { level: game.level.unwrap_or_default(), grade, seed }
            }
        };
        let is_on_path = matches!(self, Self::Path(_));
        let words = Words {
            prompt: (*self == Self::Path(1)).then_some("prompt-first-puzzle"),
            ..Words::named(if is_on_path { "name-puzzle" } else { "name-graded" })
        };
        Description {
            always_gives_a_star: is_on_path,
            reopens: while_unfinished,
            next,
            ..Description::puzzle(ModeId::Puzzle, words, game)
        }
    }

    fn is_possible(&self, _: &Game) -> bool {
        !matches!(self, Self::Path(number) if !(1..=Puzzle::PATH_LENGTH).contains(number))
    }

    fn secret(&self, game: &Game) -> Option<Secret> {
        Some(match *self {
            Self::Path(number) => Secret::Path(number),
            Self::Generated { grade, seed } => Secret::of_puzzle(game.level?, grade, seed),
        })
    }

    fn entry_for_win(&self, _: &Game) -> Option<Entry> {
        if let Self::Path(number) = *self { Some(Entry::Solved(number)) } else { None }
    }

    /// A friend's link to a day's puzzle leads here.
    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        heist::lock::entry_for_stars(game, stars, history)
    }

    fn query(&self, game: &Game) -> Option<String> {
        Some(match self {
            Self::Path(number) => format!("puzzle={number}"),
            Self::Generated { grade, seed } => {
                format!("level={}&grade={}&seed={seed}", level_word(game.level?), grade.number())
            }
        })
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        vec![match *self {
            Self::Path(number) => ("number", number.into()),
            Self::Generated { grade, .. } => ("grade", words::grade(grade).into()),
        }]
    }
}
