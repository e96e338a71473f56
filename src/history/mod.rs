//! Finished matches: the statistics, and the last thousand for the review.

mod archive;
mod calendar;
mod dares;
mod days;
mod earned;
mod entry;
mod merge;
mod mistakes;
mod rating;
mod standing;
mod tally;
mod totals;

use std::collections::BTreeMap;

use bevy::prelude::*;
use code_breaker_core::{Date, journey::Lock};
use serde::{Deserialize, Serialize};

pub use self::{
    archive::Archive,
    calendar::{Calendar, DayResult},
    days::Days,
    earned::{MASTERY, Progress},
    entry::{Ending, Entry, Stop},
    merge::Changes,
    mistakes::Mistakes,
    standing::Standing,
    tally::Tally,
    totals::Totals,
};
use crate::{
    clock::Clock,
    frame::FrameSet,
    level::Level,
    modes::{Game, Mode, Record, Stars},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<History>().add_systems(Update, rating::rate.in_set(FrameSet::Prepare));
}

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
    /// The last of the ledger's `tallies`.
    pub unsaved_tallies: Vec<Tally>,
}

/// All that counting a match changes, so that one write counts it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    standing: Standing,
    /// The id of each mode's last counted match, which must not be counted again.
    counted: Vec<(Mode, u64)>,
    /// Which of two sets of keys holds the pages and tallies. An import fills the other, then turns.
    pub shelf: bool,
    /// How many matches of the statistics have left `recent`.
    pub tallies: u32,
    /// How many pages of older matches have ever been filled.
    pages: u32,
    pub recent: Vec<Entry>,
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
        &self.ledger.standing.days[level as usize]
    }

    pub fn days(&self) -> Days<'_> {
        Days(&self.ledger.standing.days)
    }

    pub fn progress(&self) -> Progress<'_> {
        Progress(&self.ledger.standing)
    }

    /// Only more stars than before change anything.
    pub fn award(&mut self, game: &Game, stars: Stars) {
        self.ledger.standing.earned.award(game, stars.count());
    }

    pub fn skip(&mut self, lock: Lock) {
        self.ledger.standing.earned.skip(lock);
    }

    pub fn mistakes(&self) -> &Mistakes {
        &self.ledger.standing.mistakes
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

    /// The match that gave a day its result, if it is loaded.
    pub fn entry_of_day(&self, level: Level, day: Date) -> Option<&Entry> {
        let loaded = self.pages.values().flatten().chain(&self.ledger.recent);
        let attempts =
            loaded.filter(|entry| entry.date >= day && entry.day() == Some((level, day)));
        attempts.min_by_key(|entry| (entry.ended, entry.id))
    }

    /// The next match to load, until those that gave this day its results are all at hand.
    pub fn next_to_load_for(&self, day: Date) -> Option<u64> {
        Level::ALL.into_iter().find(|&level| self.calendar(level).result(day).is_some())?;
        let is_earlier = |&number: &u64| self.entry(number).is_some_and(|entry| entry.date < day);
        self.kept()
            .rev()
            .take_while(|it| !is_earlier(it))
            .find(|&it| self.missing_page(it).is_some())
    }

    pub fn is_due(&self, game: &Game) -> bool {
        game.mode().filing().key.is_some()
            && !self.ledger.counted.contains(&(game.mode(), game.id))
            && !self.ledger.recent.iter().any(|entry| entry.id == game.id)
    }

    /// Notes that another match takes this one's place. With a try played, it is lost.
    pub fn replace(&mut self, old: &Game, clock: Clock) {
        if old.own_tries() > 0 && self.is_due(old) {
            self.record(old, clock);
        } else if old.has_work() {
            self.close(old, clock);
        }
    }

    /// Counts a match that is due.
    pub fn record(&mut self, game: &Game, clock: Clock) {
        let ledger = &mut self.ledger;
        ledger.counted.retain(|&(mode, _)| mode != game.mode());
        ledger.counted.push((game.mode(), game.id));
        let last = ledger.recent.last().filter(|it| it.date == clock.today).and_then(|it| it.ended);
        let (ended, level) =
            (clock.after(last.unwrap_or(0)), game.level.unwrap_or_default() as usize);
        let entry = Entry::of(game, clock.today, ended);
        let (won_in, standing) = (entry.as_ref().and_then(Entry::won_in), &mut ledger.standing);
        let record = game.description().record;
        match record {
            Record::Solves(number) => standing.solved.extend(won_in.and(Some(number))),
            Record::Day(day) => standing.days[level].add(day, ended, won_in),
            Record::Counted => standing.totals[level].add(won_in, game.helped),
            Record::Mends(id) if won_in.is_some() && !game.helped => standing.mistakes.mend(id),
            Record::Unlocks(lock) => standing.solved.extend(won_in.and(lock.on_path())),
            _ => {}
        }
        // The star for accuracy follows once the guesses have been judged.
        if let Some(stars) = game.stars(None) {
            self.award(game, stars);
        }
        match entry.filter(|_| matches!(record, Record::Listed | Record::Counted | Record::Day(_)))
        {
            Some(entry) => self.push(entry),
            // A finished round lives on as the score, until it is replaced.
            None if game.round.is_over() && game.series().is_some() => {}
            None => self.close(game, clock),
        }
    }

    fn close(&mut self, game: &Game, clock: Clock) {
        self.ledger.standing.close([(clock.now, game.id)]);
    }

    fn push(&mut self, entry: Entry) {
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
