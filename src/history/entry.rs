//! What is kept of a finished match.

use code_breaker_core::{Answerer, Code, Date, Match, Move, Phase, score};
use serde::{Deserialize, Serialize};

use super::Tally;
use crate::{
    level::{BoardRules, Level},
    modes::{Game, Mode, Record},
};

/// How far back the day of a daily code is looked for, where it was not saved.
const LONGEST_DAILY: i32 = 31;

/// Enough to review it. Format 1 lacks the fields that have a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub mode: Mode,
    /// The local date on which it ended.
    pub date: Date,
    pub level: Option<Level>,
    pub board: BoardRules,
    pub code: Code,
    pub guesses: Vec<Code>,
    pub helped: bool,
    pub(super) in_statistics: bool,
    /// The mean cost of a guess in hundredths of a try, once it is worked out.
    pub(super) cost: Option<u16>,
    /// By the clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ended: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stop: Option<Stop>,
    /// The day whose result it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shifty_seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) hinted_tries: Vec<usize>,
    /// Whether it has been searched for a mistake to bring back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) searched: bool,
}

/// Why a match ended with tries left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stop {
    GaveUp,
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    OutOfTries,
    /// Format 1 did not save why.
    Stopped(Option<Stop>),
}

impl Entry {
    pub(super) fn of(game: &Game, date: Date, ended: u64) -> Option<Self> {
        let record = game.description().record;
        let mut round = game.round.clone();
        let stop = match round.phase() {
            Phase::Won | Phase::OutOfTries => None,
            Phase::GaveUp => Some(Stop::GaveUp),
            // The shifty codemaker has no code until the match ends.
            _ => round.apply(Move::GiveUp).ok().and(Some(Stop::Replaced)),
        };
        Some(Self {
            id: game.id,
            mode: game.mode(),
            date,
            level: game.level,
            board: game.board(),
            code: round.revealed_code()?,
            guesses: round.clues().iter().map(|clue| clue.guess).collect(),
            helped: game.helped,
            hinted_tries: game.hinted_tries.clone(),
            in_statistics: record == Record::Counted,
            cost: None,
            searched: false,
            ended: Some(ended),
            stop,
            day: if let Record::Day(day) = record { Some(day) } else { None },
            shifty_seed: if let Answerer::Shifty { seed } = round.answerer() {
                Some(seed)
            } else {
                None
            },
        })
    }

    pub fn won_in(&self) -> Option<usize> {
        (self.guesses.last() == Some(&self.code)).then_some(self.guesses.len())
    }

    pub fn ending(&self) -> Ending {
        match self.won_in() {
            Some(_) => Ending::Won,
            None if self.guesses.len() == self.board.rules.tries() => Ending::OutOfTries,
            None => Ending::Stopped(self.stop),
        }
    }

    /// The calendar and the day that it was played for.
    pub(super) fn day(&self) -> Option<(Level, Date)> {
        let level = self.mode.filing().calendar?;
        let mut earlier = (0..=LONGEST_DAILY).filter_map(|back| self.date.plus_days(-back));
        let by_code = || earlier.find(|&day| level.rules().code_for_date(day) == self.code);
        Some((level, self.day.or_else(by_code)?))
    }

    /// Of two endings of one match the lesser counts: the earlier, and of twins the rated one.
    pub(super) fn precedence(&self) -> impl Ord + use<> {
        let rest =
            (self.guesses.clone(), self.stop, self.cost.is_none(), self.cost, !self.searched);
        (self.ended, self.date, self.won_in(), self.helped, rest, self.hinted_tries.clone())
    }

    pub(super) fn is_unrated(&self) -> bool {
        self.in_statistics && self.cost.is_none() && self.guesses.len() > self.hinted_tries.len()
    }

    /// Only a try that breaks an earlier clue can be such a mistake.
    pub(super) fn is_unsearched(&self) -> bool {
        let breaks = |(row, &guess): (usize, &Code)| {
            self.guesses[..row].iter().any(|&it| score(guess, it) != score(self.code, it))
        };
        !self.searched && self.guesses.iter().enumerate().any(breaks)
    }

    pub fn tally(&self) -> Option<Tally> {
        let level = self.level.filter(|_| self.in_statistics)?;
        let Self { id, date, helped, cost, ended, .. } = *self;
        Some(Tally { id, date, level, won_in: self.won_in(), helped, cost, ended })
    }

    /// `None` if it could not have been played.
    pub fn game(&self) -> Option<Game> {
        let start =
            Match::new(self.board.rules, self.code).ok()?.with_strictness(self.board.strict);
        let mut round = start.after(self.guesses.iter().copied()).ok()?;
        if !round.is_over() {
            round.apply(Move::GiveUp).ok()?;
        }
        let hinted_tries = self.hinted_tries.clone();
        Some(Game {
            id: self.id,
            helped: self.helped,
            hinted_tries,
            style: self.mode.style(),
            ..Game::past(self.level, round)
        })
    }
}
