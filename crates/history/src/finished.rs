//! What is kept of a finished match.

use code_breaker_core::{Code, Date, Level, Match, Move, Rules, journey::Lock, score};
use code_breaker_links::Attempt;
use serde::{Deserialize, Serialize};

use crate::{Order, wire};

/// Enough to review it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "wire::Match", into = "wire::Match")]
pub struct Finished {
    pub order: Order,
    pub id: u64,
    pub played: Played,
    /// The local date on which it ended. It is only shown.
    pub date: Date,
    pub level: Option<Level>,
    pub rules: Rules,
    pub strict: bool,
    pub code: Code,
    pub rows: Attempt,
    pub stop: Option<Stop>,
    /// Whether its code had been shown before.
    pub was_seen: bool,
}

/// How a match was played, and so what it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Played {
    /// For its level's statistics, with the wins in a row that it made.
    Counted {
        streak: u32,
    },
    /// From a seed or on a custom board.
    Alone,
    /// For this day's result.
    Day(#[serde(with = "wire::date")] Date),
    /// At this day's code, when it no longer counted.
    Practice(#[serde(with = "wire::date")] Date),
    /// At the code of a day that is not known.
    SomeDay,
    TwoPlayers,
    AgainstComputer,
    Dare,
    /// With the codemaker's seed, if it is known.
    Shifty(Option<u64>),
    BullsAndCows,
    /// As a vault's last lock. It is not listed, and is kept for its third star and its mistake.
    Finale(Lock),
    /// To make this day up, when its writer knew of no other made-up day in that week.
    Late(#[serde(with = "wire::date")] Date),
}

impl Played {
    /// The day whose result it is.
    pub fn day(self) -> Option<Date> {
        if let Self::Day(day) | Self::Late(day) = self { Some(day) } else { None }
    }
}

/// Why a match ended with tries left.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Stop {
    GaveUp,
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    OutOfTries,
    /// With the cause, if it is known.
    Stopped(Option<Stop>),
}

/// A match of the statistics without its rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    pub order: Order,
    #[serde(with = "wire::id")]
    pub id: u64,
    pub level: Level,
    pub won_in: Option<u8>,
    pub helped: bool,
}

impl Finished {
    pub fn won_in(&self) -> Option<u8> {
        let guesses = &self.rows.guesses;
        (guesses.last() == Some(&self.code)).then_some(guesses.len() as u8)
    }

    pub fn ending(&self) -> Ending {
        match self.won_in() {
            Some(_) => Ending::Won,
            None if self.rows.guesses.len() == self.rules.tries() => Ending::OutOfTries,
            None => Ending::Stopped(self.stop),
        }
    }

    /// The match played to its end, unless the rules refuse a row.
    pub fn round(&self) -> Option<Match> {
        let start = Match::new(self.rules, self.code).ok()?.with_strictness(self.strict);
        let mut round = start.after(self.rows.guesses.iter().copied()).ok()?;
        if !round.is_over() {
            round.apply(Move::GiveUp).ok()?;
        }
        Some(round)
    }

    /// A hash of its guesses.
    pub fn fingerprint(&self) -> u8 {
        let pieces = self.rows.guesses.iter().flat_map(Code::pieces);
        pieces.fold(0, |hash, piece| hash.wrapping_mul(31).wrapping_add(piece.index() as u8 + 1))
    }

    pub fn is_listed(&self) -> bool {
        !matches!(self.played, Played::Finale(_))
    }

    /// Whether its accuracy counts for something.
    pub fn takes_a_cost(&self) -> bool {
        matches!(self.played, Played::Counted { .. } | Played::Finale(_))
            && self.rows.guesses.len() > self.rows.hinted.len()
    }

    /// Only a try that breaks an earlier clue can be a mistake to bring back.
    pub(crate) fn may_have_a_mistake(&self) -> bool {
        let guesses = &self.rows.guesses;
        let breaks = |(row, &guess): (usize, &Code)| {
            guesses[..row].iter().any(|&it| score(guess, it) != score(self.code, it))
        };
        guesses.iter().enumerate().any(breaks)
    }

    /// Cheaper than replaying it, which every start would do for every match.
    pub(crate) fn fits_its_board(&self) -> bool {
        let fits = |row: &Code| {
            row.pieces().len() == self.rules.positions()
                && row.pieces().iter().all(|piece| piece.index() < self.rules.piece_count())
        };
        let has_level = self.level.is_some_and(|level| level.rules() == self.rules);
        self.rows.guesses.len() <= self.rules.tries()
            && self.rows.guesses.iter().chain([&self.code]).all(fits)
            && (has_level
                || !matches!(
                    self.played,
                    Played::Counted { .. } | Played::Day(_) | Played::Late(_)
                ))
    }
}
