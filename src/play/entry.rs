//! What is kept of a finished match.

use code_breaker_core::{Code, Date, Match, Move};
use serde::{Deserialize, Serialize};

use super::{Game, Kind, Mode, Tally};
use crate::level::{Board, Level};

/// Enough to review it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub mode: Mode,
    pub date: Date,
    pub level: Option<Level>,
    pub board: Board,
    pub code: Code,
    pub guesses: Vec<Code>,
    pub helped: bool,
    pub(super) in_statistics: bool,
    /// The mean cost of a guess in hundredths of a try, once it is worked out.
    pub(super) cost: Option<u16>,
}

impl Entry {
    pub(super) fn of(game: &Game, date: Date) -> Option<Self> {
        Some(Self {
            id: game.id,
            mode: game.mode(),
            date,
            level: game.level,
            board: game.board(),
            code: game.round.secret_code()?,
            guesses: game.round.clues().iter().map(|clue| clue.guess).collect(),
            helped: game.helped,
            in_statistics: game.is_in_statistics(),
            cost: None,
        })
    }

    pub fn won_in(&self) -> Option<usize> {
        (self.guesses.last() == Some(&self.code)).then_some(self.guesses.len())
    }

    pub(super) fn is_unrated(&self) -> bool {
        self.in_statistics && self.cost.is_none() && !self.guesses.is_empty()
    }

    pub fn tally(&self) -> Option<Tally> {
        let level = self.level.filter(|_| self.in_statistics)?;
        let Self { id, date, helped, cost, .. } = *self;
        Some(Tally { id, date, level, won_in: self.won_in(), helped, cost })
    }

    /// `None` if it could not have been played.
    pub fn game(&self) -> Option<Game> {
        let start =
            Match::new(self.board.rules, self.code).ok()?.with_strictness(self.board.strict);
        let mut round = start.after(self.guesses.iter().copied()).ok()?;
        if !round.is_over() {
            round.apply(Move::GiveUp).ok()?;
        }
        Some(Game { id: self.id, helped: self.helped, ..Game::of(Kind::Retry, self.level, round) })
    }
}
