//! Finished matches: the statistics, and the last thousand for the review.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use code_breaker_core::{Code, Date, Position, Review, Rules, SolveError, Verdict};
use serde::{Deserialize, Serialize};

use super::{
    Calendar, Entry, Game, Kind, Mode, Origin, Panel, Session, Tally, Today, Totals,
    task::{Effort, Task},
};
use crate::{level::Level, rest::Awake};

/// How many matches can be reopened.
pub(super) const KEPT: u64 = 1000;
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
    /// The last of the ledger's `tallies`.
    pub unsaved_tallies: Vec<Tally>,
}

/// All that counting a match changes, so that one write counts it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub(super) standing: Standing,
    /// The id of each mode's last counted match, which must not be counted again.
    pub(super) counted: Vec<(Mode, u64)>,
    /// Which of two sets of keys holds the pages and tallies. An import fills the other, then turns.
    pub shelf: bool,
    /// How many matches of the statistics have left `recent`.
    pub tallies: u32,
    /// How many pages of older matches have ever been filled.
    pages: u32,
    pub recent: Vec<Entry>,
}

/// What has been achieved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub(super) totals: [Totals; Level::ALL.len()],
    pub(super) calendars: [Calendar; Level::ALL.len()],
    /// The numbers of the solved puzzles of the path.
    pub(super) solved: BTreeSet<usize>,
}

impl Standing {
    pub fn is_sound(&self) -> bool {
        self.totals.iter().all(|totals| totals.wins_by_tries.len() <= Rules::MAX_TRIES)
    }
}

impl Ledger {
    pub fn is_sound(&self) -> bool {
        self.standing.is_sound() && self.recent.iter().all(|entry| entry.game().is_some())
    }
}

impl History {
    /// How many pages are stored. Each new one takes the place of the oldest.
    pub const STORED_PAGES: u64 = KEPT / PAGE;

    pub fn totals(&self, level: Level) -> &Totals {
        &self.ledger.standing.totals[level as usize]
    }

    pub fn calendar(&self, level: Level) -> &Calendar {
        &self.ledger.standing.calendars[level as usize]
    }

    pub fn is_solved(&self, puzzle: usize) -> bool {
        self.ledger.standing.solved.contains(&puzzle)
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
        let Some(entry) = Entry::of(game, today).filter(|_| self.is_due(game)) else { return };
        let (ledger, level) = (&mut self.ledger, game.level.unwrap_or_default() as usize);
        ledger.counted.retain(|&(mode, _)| mode != game.mode());
        ledger.counted.push((game.mode(), game.id));
        match game.kind {
            Kind::Puzzle(Origin::Path(number)) => {
                return ledger.standing.solved.extend(entry.won_in().and(Some(number)));
            }
            Kind::Puzzle(_) => return,
            Kind::Daily(date) => ledger.standing.calendars[level].add(date, entry.won_in()),
            _ if game.is_in_statistics() => {
                ledger.standing.totals[level].add(entry.won_in(), game.helped)
            }
            _ => {}
        }
        self.push(entry);
    }

    pub(super) fn push(&mut self, entry: Entry) {
        let ledger = &mut self.ledger;
        if ledger.recent.len() as u64 >= PAGE + LISTED {
            let page: Vec<Entry> = ledger.recent.drain(..PAGE as usize).collect();
            for tally in page.iter().filter_map(Entry::tally) {
                self.unsaved_tallies.push(tally);
                ledger.tallies = ledger.tallies.saturating_add(1);
            }
            self.pages.insert(ledger.pages.into(), page);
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
    let Some(index) = history.ledger.recent.iter().position(Entry::is_unrated) else { return };
    effort.leave_unfinished();
    if !awake.is_resting() && !matches!(session.panel(), Some(Panel::Statistics(_))) {
        return;
    }
    let entry = &history.ledger.recent[index];
    let (level, question) =
        (entry.level.unwrap_or_default(), entry.game().map(|it| (it.round.position(), entry.code)));
    task.pursue(question, &mut effort, |(position, code)| position.review(*code));
    let Some(result) = task.answer() else { return };
    let verdicts = result.as_ref().map_or(&[][..], |review| &review.verdicts);
    let mean = verdicts.iter().map(Verdict::cost).sum::<f64>() / verdicts.len().max(1) as f64;
    let cost = (mean * 100.0).round() as u16;
    history.ledger.recent[index].cost = Some(cost);
    history.ledger.standing.totals[level as usize].add_cost(cost);
}
