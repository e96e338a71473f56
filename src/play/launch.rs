//! The start options, which mean the same as flags and as address parameters.

use bevy::prelude::*;
use code_breaker_core::{Challenge, Date, Grade, Puzzle, Rules};

use super::Setup;
use crate::{
    level::{Board, Level},
    notice::BadOption,
};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Launch {
    level: Option<Level>,
    players: Option<u8>,
    seed: Option<u64>,
    /// `Some(None)` is today's.
    daily: Option<Option<Date>>,
    grade: Option<Grade>,
    puzzle: Option<usize>,
    challenge: Option<Challenge>,
    /// Positions, pieces and whether the code may repeat one.
    shape: Option<(usize, usize, bool)>,
    tries: Option<usize>,
    strict: bool,
    shifty: bool,
    pub count: bool,
    problem: Option<BadOption>,
}

impl Launch {
    /// Takes one option. Unknown names are ignored, since links pick up tracking parameters.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let value = value.to_ascii_lowercase();
        let switch = |name: &'static str| match value.as_str() {
            on @ ("0" | "1") => Ok(on == "1"),
            _ => Err(BadOption::Switch(name)),
        };
        match (name, value.as_str()) {
            ("level", "easy") => self.level = Some(Level::Easy),
            ("level", "medium") => self.level = Some(Level::Medium),
            ("level", "hard") => self.level = Some(Level::Hard),
            ("level", _) => return Err(BadOption::Level),
            ("players", "1") => self.players = Some(1),
            ("players", "2") => self.players = Some(2),
            ("players", _) => return Err(BadOption::Players),
            ("seed", seed) => self.seed = Some(seed.parse().map_err(|_| BadOption::Seed)?),
            ("daily", "today") => self.daily = Some(None),
            ("daily", date) => self.daily = Some(Some(date.parse().map_err(|_| BadOption::Daily)?)),
            ("grade", grade) => {
                self.grade = Some(grade.parse().ok().and_then(Grade::new).ok_or(BadOption::Grade)?)
            }
            ("puzzle", number) => {
                let number =
                    number.parse().ok().filter(|it| (1..=Puzzle::PATH_LENGTH).contains(it));
                self.puzzle = Some(number.ok_or(BadOption::Puzzle)?);
            }
            ("challenge", text) => {
                self.challenge = Some(Challenge::find(text).map_err(BadOption::Challenge)?)
            }
            ("board", shape) => self.shape = Some(parse_shape(shape).ok_or(BadOption::Shape)?),
            ("tries", tries) => self.tries = Some(tries.parse().map_err(|_| BadOption::Tries)?),
            ("count", _) => self.count = switch("count")?,
            ("strict", _) => self.strict = switch("strict")?,
            ("shifty", _) => self.shifty = switch("shifty")?,
            _ => {}
        }
        Ok(())
    }

    /// Reads an address's query, given without its `?`.
    pub fn from_query(query: &str) -> Self {
        let mut launch = Self::default();
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // As a link, since only that may be percent-encoded.
            let link = format!("?{pair}");
            if let Err(problem) = launch.set(name, if name == "challenge" { &link } else { value })
            {
                return Self { problem: Some(problem), ..default() };
            }
        }
        launch
    }

    /// The match to start, if any, on `usual` unless a level was given.
    pub fn setup(&self, usual: Level) -> Result<Option<Setup>, BadOption> {
        self.problem.map_or(Ok(()), Err)?;
        let (level, seed) = (self.level.unwrap_or(usual), self.seed);
        let asked = [
            (self.players == Some(2)).then_some(Setup::Duo(level)),
            self.daily.map(|date| Setup::Daily { level, date }),
            self.grade.map(|grade| Setup::Puzzle { level, grade, seed }),
            self.puzzle.map(Setup::PathPuzzle),
            self.challenge.map(Setup::Challenge),
            self.shifty.then_some(Setup::Shifty { level, seed }),
            self.custom_board(level)?.map(|board| Setup::Custom { board, seed }),
        ];
        let is_plain = self.level.is_some() || self.players.is_some() || seed.is_some();
        match asked.into_iter().flatten().collect::<Vec<_>>()[..] {
            [] => Ok(is_plain.then_some(Setup::Solo { level, seed })),
            [only] => Ok(Some(only)),
            _ => Err(BadOption::SeveralModes),
        }
    }

    /// What is not given is the level's.
    fn custom_board(&self, level: Level) -> Result<Option<Board>, BadOption> {
        if self.shape.is_none() && self.tries.is_none() && !self.strict {
            return Ok(None);
        }
        let base = level.rules();
        let (positions, pieces, repeats) =
            self.shape.unwrap_or((base.positions(), base.piece_count(), base.repeats()));
        let rules = Rules::new(positions, pieces, repeats, self.tries.unwrap_or(base.tries()));
        Ok(Some(Board { rules: rules.map_err(BadOption::Board)?, strict: self.strict }))
    }
}

/// `6x10`, or `6x10-distinct` for no repeats.
fn parse_shape(text: &str) -> Option<(usize, usize, bool)> {
    let distinct = text.strip_suffix("-distinct");
    let (positions, pieces) = distinct.unwrap_or(text).split_once('x')?;
    Some((positions.parse().ok()?, pieces.parse().ok()?, distinct.is_none()))
}

#[cfg(test)]
mod tests {
    use code_breaker_core::{ChallengeError, RulesError};

    use super::*;

    fn setup(query: &str) -> Result<Option<Setup>, BadOption> {
        Launch::from_query(query).setup(Level::Easy)
    }

    #[test]
    fn a_query_gives_its_options_and_ignores_strangers() {
        let query = "ref=chat&level=Hard&players=1&seed=7&count=1&";
        assert_eq!(setup(query), Ok(Some(Setup::Solo { level: Level::Hard, seed: Some(7) })));
        assert!(Launch::from_query(query).count);
        assert_eq!(setup("count=1"), Ok(None));
        assert!(matches!(setup("challenge=72rs%2Dpt14%2074bh)."), Ok(Some(Setup::Challenge(_)))));
    }

    #[test]
    fn one_bad_value_starts_nothing() {
        for (query, problem) in [
            ("seed=1&level=<b>", BadOption::Level),
            ("players=3", BadOption::Players),
            ("seed=-1", BadOption::Seed),
            ("seed=18446744073709551616", BadOption::Seed),
            ("count", BadOption::Switch("count")),
            ("daily=2026-02-30", BadOption::Daily),
            ("grade=5", BadOption::Grade),
            ("puzzle=61", BadOption::Puzzle),
            ("board=4", BadOption::Shape),
            ("board=7x6", BadOption::Board(RulesError::Positions(7))),
            ("board=5x4-distinct", BadOption::Board(RulesError::TooFewPieces)),
            ("tries=0", BadOption::Board(RulesError::Tries(0))),
            ("challenge=72RS-PT14-74BJ", BadOption::Challenge(ChallengeError::Typo)),
            ("players=2&daily=today", BadOption::SeveralModes),
        ] {
            assert_eq!(setup(query), Err(problem), "{query}");
        }
    }
}
