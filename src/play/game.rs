//! A match together with what surrounds it: its level, its mode and the two-player score.

use code_breaker_core::{Match, Series};

use crate::level::Level;

/// Each mode keeps its own unfinished match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Duo,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Solo, Self::Duo];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub level: Level,
    /// Without one, the code is random.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Random, and new for each round.
    pub id: u64,
    /// Highest for the game that was on screen last.
    pub recency: u64,
    pub level: Level,
    pub round: Match,
    /// With two players: the rounds before this one.
    pub earlier_rounds: Option<Series>,
}

impl Game {
    pub(super) fn new(setup: Setup) -> Self {
        let rules = setup.level.rules();
        let (round, earlier_rounds) = match setup.mode {
            Mode::Solo => (Match::seeded(rules, setup.seed.unwrap_or_else(random)), None),
            Mode::Duo => (Match::hiding(rules), Some(Series::default())),
        };
        Self { id: random(), recency: 0, level: setup.level, round, earlier_rounds }
    }

    /// The same setup again with a new code, carrying a two-player score along.
    pub(super) fn next(&self) -> Self {
        let setup = Setup { mode: self.mode(), level: self.level, seed: None };
        Self { earlier_rounds: self.series(), ..Self::new(setup) }
    }

    pub fn mode(&self) -> Mode {
        if self.earlier_rounds.is_some() { Mode::Duo } else { Mode::Solo }
    }

    /// The two-player score, with this round once it is over.
    pub fn series(&self) -> Option<Series> {
        self.earlier_rounds.map(|earlier| earlier.after(&self.round))
    }

    /// Whether the round, or with two players the pair of rounds, has yet to end.
    pub fn is_unfinished(&self) -> bool {
        !self.round.is_over() || self.series().is_some_and(|series| !series.is_even())
    }

    /// Whether the menu offers it. Two players can always go on to another pair of rounds.
    pub fn can_continue(&self) -> bool {
        self.is_unfinished() || self.mode() == Mode::Duo
    }

    pub(super) fn has_progress_to_lose(&self) -> bool {
        let has_points = self.series().is_some_and(|series| series.rounds() > 0);
        self.is_unfinished() && (has_points || !self.round.clues().is_empty())
    }
}

fn random() -> u64 {
    getrandom::u64().expect("the system provides random numbers")
}
