//! A match together with what surrounds it: its level, its mode and the two-player score.

use code_breaker_core::{Code, Event, Match, Move, Notes, Phase, Refusal, Series};
use serde::{Deserialize, Serialize};

use super::lesson;
use crate::{level::Level, settings::Settings};

/// Each mode keeps its own unfinished match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Solo,
    Duo,
    /// The guided first match, which is too short to be worth saving.
    Guide,
    /// A reviewed match, played again from one of its rows.
    Retry,
}

impl Mode {
    pub const COUNT: usize = 4;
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
    pub kind: Kind,
    pub notes: Notes,
    /// Whether a hint or an automatic help was ever used.
    pub helped: bool,
}

/// A mode with what only it has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Solo {
        seeded: bool,
    },
    Retry,
    /// With the rounds before this one.
    Duo(Series),
    /// While `explaining`, the last answer is being explained and the board waits.
    Guide {
        explaining: bool,
    },
}

impl Game {
    pub(super) fn new(setup: Setup) -> Self {
        let rules = setup.level.rules();
        let (round, kind) = match setup.mode {
            Mode::Solo | Mode::Retry => (
                Match::seeded(rules, setup.seed.unwrap_or_else(random)),
                Kind::Solo { seeded: setup.seed.is_some() },
            ),
            Mode::Duo => (Match::hiding(rules), Kind::Duo(Series::default())),
            Mode::Guide => (lesson::round(), Kind::Guide { explaining: false }),
        };
        Self::of(kind, setup.level, round)
    }

    pub fn of(kind: Kind, level: Level, round: Match) -> Self {
        Self {
            id: random(),
            recency: 0,
            level,
            round,
            kind,
            notes: Notes::default(),
            helped: false,
        }
    }

    /// The same setup again with a new code, carrying a two-player score along.
    pub(super) fn next(&self) -> Self {
        let next = Self::new(self.fresh_setup());
        Self { kind: self.series().map_or(next.kind, Kind::Duo), ..next }
    }

    pub fn mode(&self) -> Mode {
        match self.kind {
            Kind::Solo { .. } => Mode::Solo,
            Kind::Retry => Mode::Retry,
            Kind::Duo(_) => Mode::Duo,
            Kind::Guide { .. } => Mode::Guide,
        }
    }

    pub fn earlier_rounds(&self) -> Option<Series> {
        match self.kind {
            Kind::Duo(earlier) => Some(earlier),
            _ => None,
        }
    }

    pub fn is_explaining(&self) -> bool {
        self.kind == Kind::Guide { explaining: true }
    }

    /// Whether pieces can be placed.
    pub fn is_building(&self) -> bool {
        matches!(self.round.phase(), Phase::Hiding | Phase::Guessing) && !self.is_explaining()
    }

    /// Whether a person is building a guess.
    pub fn is_guessing(&self) -> bool {
        self.round.phase() == Phase::Guessing && self.is_building()
    }

    pub fn takes_help(&self) -> bool {
        self.mode() != Mode::Guide
    }

    /// The row that "Check my guess" points at.
    pub fn disagreement(&self, settings: &Settings) -> Option<usize> {
        let is_checked = settings.check_guess && self.takes_help() && self.is_guessing();
        self.round.disagreement().filter(|_| is_checked).map(|(row, _)| row)
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.takes_help() && self.round.is_over()
    }

    /// Whether the history keeps it.
    pub(super) fn is_recorded(&self) -> bool {
        self.takes_help() && self.mode() != Mode::Retry
    }

    pub fn is_in_statistics(&self) -> bool {
        self.kind == Kind::Solo { seeded: false }
    }

    /// The code, if it may be seen: after the match, and all through the guided one.
    pub fn open_code(&self) -> Option<Code> {
        if self.mode() == Mode::Guide {
            self.round.secret_code()
        } else {
            self.round.revealed_code()
        }
    }

    /// The setup of an ordinary match that follows or replaces this one.
    pub fn fresh_setup(&self) -> Setup {
        let mode = if self.mode() == Mode::Duo { Mode::Duo } else { Mode::Solo };
        Setup { mode, level: self.level, seed: None }
    }

    pub(super) fn apply(&mut self, played: Move) -> Result<Event, Refusal> {
        match &mut self.kind {
            Kind::Guide { explaining } => lesson::apply(&mut self.round, explaining, played),
            _ => self.round.apply(played),
        }
    }

    /// The two-player score, with this round once it is over.
    pub fn series(&self) -> Option<Series> {
        self.earlier_rounds().map(|earlier| earlier.after(&self.round))
    }

    /// Whether the round, or with two players the pair of rounds, has yet to end.
    pub fn is_unfinished(&self) -> bool {
        let mid_pair = self.series().is_some_and(|series| !series.is_even());
        self.mode() != Mode::Guide && (!self.round.is_over() || mid_pair)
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
