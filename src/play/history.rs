//! Finished matches: the statistics, and the last thousand for the review.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use code_breaker_core::{Code, Date, Match, Move, Position, Review, Rules, SolveError, Verdict};
use serde::{Deserialize, Serialize};

use super::{
    Calendar, Game, Kind, Mode, Origin, Panel, Session, Today, Totals,
    task::{Effort, Task},
};
use crate::{
    level::{Board, Level},
    rest::Awake,
};

/// How many matches can be reopened.
const KEPT: u64 = 1000;
/// How many matches move out of the ledger at once.
const PAGE: u64 = 20;
/// How many the list shows at once. The ledger always holds as many, once they exist.
pub const LISTED: u64 = 10;

#[derive(Resource, Default)]
pub struct History {
    pub ledger: Ledger,
    /// The older matches that have been needed, by the number of their page.
    pub pages: BTreeMap<u64, Vec<Entry>>,
    pub unsaved_pages: Vec<u64>,
}

/// All that counting a match changes, so that one write counts it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    totals: [Totals; Level::ALL.len()],
    calendars: [Calendar; Level::ALL.len()],
    /// The numbers of the solved puzzles of the path.
    solved: BTreeSet<usize>,
    /// The id of each mode's last counted match, which must not be counted again.
    counted: Vec<(Mode, u64)>,
    /// How many pages of older matches have ever been filled.
    pages: u32,
    recent: Vec<Entry>,
}

/// A finished match.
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
    /// Whether the statistics still wait for the quality of its guesses.
    unrated: bool,
}

impl Entry {
    pub fn won_in(&self) -> Option<usize> {
        (self.guesses.last() == Some(&self.code)).then_some(self.guesses.len())
    }

    /// `None` if it could not have been played.
    pub fn game(&self) -> Option<Game> {
        let start =
            Match::new(self.board.rules, self.code).ok()?.with_strictness(self.board.strict);
        let mut round = start.after(self.guesses.clone()).ok()?;
        if !round.is_over() {
            round.apply(Move::GiveUp).ok()?;
        }
        Some(Game { id: self.id, helped: self.helped, ..Game::of(Kind::Retry, self.level, round) })
    }
}

impl Ledger {
    pub fn is_sound(&self) -> bool {
        let is_short = |totals: &Totals| totals.wins_by_tries.len() <= Rules::MAX_TRIES;
        self.totals.iter().all(is_short) && self.recent.iter().all(|entry| entry.game().is_some())
    }
}

impl History {
    /// How many pages are stored. Each new one takes the place of the oldest.
    pub const STORED_PAGES: u64 = KEPT / PAGE;

    pub fn totals(&self, level: Level) -> &Totals {
        &self.ledger.totals[level as usize]
    }

    pub fn calendar(&self, level: Level) -> &Calendar {
        &self.ledger.calendars[level as usize]
    }

    pub fn is_solved(&self, puzzle: usize) -> bool {
        self.ledger.solved.contains(&puzzle)
    }

    /// The numbers, counted from 0, of the matches that can be reopened.
    pub fn kept(&self) -> std::ops::Range<u64> {
        let end = self.first_recent() + self.ledger.recent.len() as u64;
        end.saturating_sub(KEPT)..end
    }

    /// The numbers on one sheet of the list, newest first.
    pub fn listed(&self, sheet: u64) -> impl Iterator<Item = u64> + use<> {
        self.kept().rev().skip((sheet * LISTED) as usize).take(LISTED as usize)
    }

    /// The page that must be loaded before this match can be had.
    pub fn missing_page(&self, number: u64) -> Option<u64> {
        Some(number / PAGE)
            .filter(|page| number < self.first_recent() && !self.pages.contains_key(page))
    }

    pub fn entry(&self, number: u64) -> Option<&Entry> {
        match number.checked_sub(self.first_recent()) {
            Some(index) => self.ledger.recent.get(index as usize),
            None => self.pages.get(&(number / PAGE))?.get((number % PAGE) as usize),
        }
    }

    fn first_recent(&self) -> u64 {
        u64::from(self.ledger.pages) * PAGE
    }

    fn is_due(&self, game: &Game) -> bool {
        game.takes_help()
            && game.mode() != Mode::Retry
            && !self.ledger.counted.contains(&(game.mode(), game.id))
    }

    /// Counts a match, once. One that is not over is lost.
    pub(super) fn record(&mut self, game: &Game, today: Date) {
        let Some(code) = game.round.secret_code().filter(|_| self.is_due(game)) else { return };
        let guesses: Vec<Code> = game.round.clues().iter().map(|clue| clue.guess).collect();
        let entry = Entry {
            id: game.id,
            mode: game.mode(),
            date: today,
            level: game.level,
            board: game.board(),
            code,
            helped: game.helped,
            unrated: game.is_in_statistics() && !guesses.is_empty(),
            guesses,
        };
        let (ledger, level) = (&mut self.ledger, game.level.unwrap_or_default() as usize);
        ledger.counted.retain(|&(mode, _)| mode != game.mode());
        ledger.counted.push((game.mode(), game.id));
        match game.kind {
            Kind::Puzzle(Origin::Path(number)) => {
                return ledger.solved.extend(entry.won_in().and(Some(number)));
            }
            Kind::Puzzle(_) => return,
            Kind::Daily(date) => ledger.calendars[level].add(date, entry.won_in()),
            _ if game.is_in_statistics() => ledger.totals[level].add(entry.won_in(), game.helped),
            _ => {}
        }
        if ledger.recent.len() as u64 >= PAGE + LISTED {
            self.pages.insert(ledger.pages.into(), ledger.recent.drain(..PAGE as usize).collect());
            self.unsaved_pages.push(ledger.pages.into());
            ledger.pages = ledger.pages.saturating_add(1);
        }
        ledger.recent.push(entry);
    }
}

/// Also counts a match that was saved as finished just before a kill.
pub fn record_finished(session: Res<Session>, today: Res<Today>, mut history: ResMut<History>) {
    for game in session.by_recency().into_iter().rev() {
        if game.round.is_over() && history.is_due(game) {
            history.record(game, today.0);
        }
    }
}

/// Works out the quality of finished matches when nothing moves, so that it costs no animation.
pub fn rate(
    mut history: ResMut<History>,
    session: Res<Session>,
    awake: Res<Awake>,
    mut effort: ResMut<Effort>,
    mut task: Local<Task<(Position, Code), Result<Review, SolveError>>>,
) {
    let Some(index) = history.ledger.recent.iter().position(|entry| entry.unrated) else { return };
    effort.leave_unfinished();
    if !awake.is_resting() && !matches!(session.panel(), Some(Panel::Statistics(_))) {
        return;
    }
    let entry = &history.ledger.recent[index];
    let (level, question) =
        (entry.level.unwrap_or_default(), entry.game().map(|it| (it.round.position(), entry.code)));
    task.pursue(question, &mut effort, |(position, code)| position.review(*code));
    let Some(result) = task.answer() else { return };
    history.ledger.recent[index].unrated = false;
    if let Ok(Review { verdicts, .. }) = result {
        let mean = verdicts.iter().map(Verdict::cost).sum::<f64>() / verdicts.len() as f64;
        history.ledger.totals[level as usize].add_cost((mean * 100.0).round() as u16);
    }
}
