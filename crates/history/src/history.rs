//! What follows from a set of entries.

use std::{
    collections::{BTreeMap, hash_map},
    ops::Range,
    sync::OnceLock,
};

use code_breaker_core::{Date, Level, rated::Deal};
use code_breaker_links::{Dare, DareId, Exchange, Exchanges, Key, Name, Side, Turn};
use rustc_hash::{FxHashMap as HashMap, FxHashSet as HashSet};

use crate::{
    DayResult, Days, Entry, Finished, Heists, Mistake, Mistakes, Order, Played, Progress,
    RatedAttempt, Ratings, Review, Secret, Totals, Work, Writer,
    matches::{Kept, Match, Matches},
    progress::raise,
    rated::Rated,
    statistics::{LEVELS, Statistics},
};

/// How many matches the chart of accuracy reaches back.
const COSTS_SHOWN: usize = 20;
/// How many of the latest matches are reviewed, if they have not been.
const LATEST_REVIEWED: usize = 30;

/// Each part is a set or a maximum, so neither the order of entries nor a repeat changes it.
#[derive(Clone, Default)]
pub struct History {
    pub(crate) matches: Matches,
    closed: HashSet<u64>,
    /// By the match's id and fingerprint.
    reviews: HashMap<(u64, u8), Review>,
    pub(crate) shown: HashSet<Secret>,
    pub(crate) begun: HashMap<Secret, Work>,
    days: Days,
    heists: Heists,
    progress: Progress,
    rated: Rated,
    loose_mistakes: Vec<Mistake>,
    mended: HashSet<u64>,
    pub(crate) dares: HashMap<Key, Exchange>,
    pub(crate) least_totals: Vec<(Order, Level, Totals)>,
    pub(crate) summaries: BTreeMap<(Writer, Level), Totals>,
    /// The longest that any entry tells of.
    pub(crate) best_streaks: [u32; LEVELS],
    cache: Cache,
    exchanges: OnceLock<Exchanges>,
}

/// Worked out when it is first asked for, and thrown away at every entry.
#[derive(Clone, Default)]
struct Cache {
    statistics: OnceLock<Statistics>,
    costs: [OnceLock<Vec<u16>>; LEVELS],
    mistakes: OnceLock<Mistakes>,
    ratings: OnceLock<Ratings>,
}

impl Extend<Entry> for History {
    fn extend<T: IntoIterator<Item = Entry>>(&mut self, entries: T) {
        entries.into_iter().for_each(|entry| self.add(entry));
    }
}

impl History {
    pub fn add(&mut self, entry: Entry) {
        self.cache = Cache::default();
        match entry {
            Entry::Ended(finished) => self.add_finished(finished),
            Entry::Counted(counted) => self.matches.add(Kept::Count(counted)),
            Entry::Closed(id) => _ = self.closed.insert(id),
            Entry::Reviewed(review) => {
                let known = self.reviews.entry((review.id, review.fingerprint)).or_insert(review);
                known.cost = known.cost.max(review.cost);
                known.mistake = known.mistake.max(review.mistake);
            }
            Entry::Shown(secret) => _ = self.shown.insert(secret),
            Entry::Begun(secret, work) => self.begun.entry(secret).or_default().join(&work),
            Entry::Lock(lock, stars) => raise(&mut self.progress.locks, lock, stars),
            Entry::DailyPuzzle(day, stars) => raise(&mut self.progress.daily_puzzles, day, stars),
            Entry::OldLock(lock, stars) => raise(&mut self.progress.old_locks, lock, stars),
            Entry::Heist(run) => self.heists.add(run),
            Entry::Solved(number) => _ = self.progress.solved.insert(number),
            Entry::Drilled(technique, id) => {
                self.progress.drills.entry(technique).or_default().insert(id);
            }
            Entry::Day(level, day, won_in) => self.days.add(level, day, won_in),
            Entry::LateDay(level, day, won_in) => self.days.add_late(level, day, won_in),
            Entry::MadeUpByHeist(day) => _ = self.days.late_heists.insert(day),
            Entry::Mistake(mistake) => self.loose_mistakes.push(mistake),
            Entry::Mended(id) => _ = self.mended.insert(id),
            Entry::Dare(exchange) => self.add_dare(*exchange),
            Entry::Totals(order, level, totals) => self.least_totals.push((order, level, totals)),
            Entry::Dealt(order, deal) => self.rated.add_deal(order, deal),
            Entry::Rated(attempt) => self.rated.add_attempt(attempt),
            Entry::RatingAt(order, rating) => self.rated.add_earlier(order, rating),
            Entry::BestStreak(level, wins) => self.add_streak(level, wins),
            Entry::UnderWay(level, day) => _ = self.days.begun.insert((day, level)),
            Entry::Summary(writer, level, totals) => {
                self.summaries.entry((writer, level)).or_default().join(&totals);
            }
            Entry::Streak(order, level, streak) => {
                self.least_totals.push((order, level, Totals { streak, ..Totals::default() }));
            }
        }
    }

    fn add_finished(&mut self, finished: Finished) {
        match (finished.played, finished.level) {
            (Played::Counted { streak }, Some(level)) => self.add_streak(level, streak),
            (Played::Day(day), Some(level)) => self.days.add(level, day, finished.won_in()),
            (Played::Late(day), Some(level)) => self.days.add_late(level, day, finished.won_in()),
            (Played::Practice(day), Some(level)) => _ = self.shown.insert(Secret::Day(level, day)),
            _ => {}
        }
        self.matches.add(Kept::Whole(finished));
    }

    fn add_streak(&mut self, level: Level, wins: u32) {
        let best = &mut self.best_streaks[level as usize];
        *best = wins.max(*best);
    }

    fn add_dare(&mut self, exchange: Exchange) {
        // A reply shows the friend's rows.
        let daily = exchange.link.reply.as_ref().and_then(|_| exchange.link.dare.daily());
        self.shown.extend(daily.map(|(level, day)| Secret::Day(level, day)));
        self.exchanges = OnceLock::new();
        match self.dares.entry(exchange.key()) {
            hash_map::Entry::Vacant(place) => _ = place.insert(exchange),
            hash_map::Entry::Occupied(mut known) => known.get_mut().join(exchange),
        }
    }

    /// The place of a match that ends now.
    pub fn next_order(&self) -> Order {
        match self.matches.iter().next_back().map(Match::order) {
            Some(Order::Written(last)) => Order::Written(last.saturating_add(1)),
            _ => Order::Written(0),
        }
    }

    /// Whether any entry tells that the match of this id is over.
    pub fn has_ended(&self, id: u64) -> bool {
        self.is_closed(id) || self.matches.get(id).is_some()
    }

    pub fn is_closed(&self, id: u64) -> bool {
        self.closed.contains(&id)
    }

    /// Whether the code was ever on screen, or was built here.
    pub fn has_seen(&self, secret: Secret) -> bool {
        self.shown.contains(&secret) || self.has_a_result_at(secret)
    }

    pub(crate) fn has_a_result_at(&self, secret: Secret) -> bool {
        match secret {
            Secret::Day(level, day) => self.days.on_level(level, day).is_some(),
            Secret::Dare(id) => self
                .with_the_code_of(id)
                .any(|it| it.side == Side::Sender || it.link.reply.is_some()),
            Secret::Lock(lock) => self.progress.locks.get(&lock) > Some(&0),
            Secret::HeistLock(day, twist) => self.heists.has_solved(day, twist),
            Secret::Path(number) => self.progress.is_solved(number),
            Secret::DailyPuzzle(day) => self.progress.daily_puzzle(day).is_some(),
            Secret::Rated(id) => self.rated.attempt(id).is_some_and(|it| it.is_solved),
            Secret::Puzzle(..) | Secret::Seed { .. } => false,
        }
    }

    /// What was done at this code in matches that had not ended.
    pub fn work_at(&self, secret: Secret) -> Work {
        let mut names = vec![secret];
        if let Secret::Dare(id) = secret {
            names.extend(self.with_the_code_of(id).map(|it| Secret::Dare(it.link.dare.id)));
        }
        let mut work = Work::default();
        names.iter().filter_map(|name| self.begun.get(name)).for_each(|it| work.join(it));
        work
    }

    fn with_the_code_of(&self, id: DareId) -> impl Iterator<Item = &Exchange> {
        let alike = self.dares.values().filter(move |it| it.challenge() == id.challenge);
        let dare = Dare::new(id.challenge, id.number, Name::NONE);
        alike.filter(move |it| it.link.dare.has_the_code_of(&dare))
    }

    pub fn totals(&self, level: Level) -> &Totals {
        &self.statistics().totals[level as usize]
    }

    pub(crate) fn statistics(&self) -> &Statistics {
        self.cache.statistics.get_or_init(|| Statistics::of(self))
    }

    /// Whether new matches of this writer would be counted. A summary of more matches than are here
    /// would be taken to cover them.
    pub fn has_every_match_of(&self, writer: Writer) -> bool {
        self.summaries.is_empty() || !self.statistics().summarised.contains(&writer)
    }

    /// Whether anything has been finished or earned.
    pub fn has_progress(&self) -> bool {
        self.matches.iter().next().is_some()
            || self.progress != Progress::default()
            || self.rating().count() > 0
            || self.days.all().next().is_some()
            || self.heists.runs().any(|run| run.solved() > 0)
    }

    /// Entries for best streaks that came of joining two histories. Without them, a loss that
    /// arrives later would take away a best that has been shown.
    pub fn unrecorded_bests(&self) -> Vec<Entry> {
        let streaks = Level::ALL.map(|level| (level, self.totals(level).streak));
        let is_new = |&(level, wins): &(Level, u32)| wins > self.best_streaks[level as usize];
        let new = streaks.into_iter().filter(is_new);
        new.map(|(level, wins)| Entry::BestStreak(level, wins)).collect()
    }

    /// For the latest matches of the statistics, oldest first: the mean cost of a guess.
    pub fn costs(&self, level: Level) -> &[u16] {
        self.cache.costs[level as usize].get_or_init(|| {
            let counted = self.matches.iter().rev().filter(|it| it.counts_for() == Some(level));
            let costs = counted.filter_map(|it| self.review(it)?.cost);
            let mut costs: Vec<u16> = costs.take(COSTS_SHOWN).collect();
            costs.reverse();
            costs
        })
    }

    fn review(&self, ended: &Match) -> Option<&Review> {
        self.reviews.get(&(ended.id(), ended.whole().map_or(0, Finished::fingerprint)))
    }

    /// A match whose accuracy or mistake has yet to be worked out. One that a star hangs on is first.
    pub fn next_to_review(&self) -> Option<&Finished> {
        let is_due = |ended: &&Match| {
            let (cost, mistake) =
                self.review(ended).map_or((None, None), |it| (it.cost, it.mistake));
            ended.whole().is_some_and(|it| {
                (cost.is_none() && it.takes_a_cost())
                    || (mistake.is_none() && it.may_have_a_mistake())
            })
        };
        let due = self.matches.iter().rev().take(LATEST_REVIEWED).filter(is_due);
        due.filter_map(Match::whole).max_by_key(|it| !it.is_listed())
    }

    /// The numbers, counted from 0, of the matches that can be reopened.
    pub fn kept(&self) -> Range<u64> {
        self.matches.numbers()
    }

    pub fn past_match(&self, number: u64) -> Option<&Finished> {
        self.matches.numbered(number)
    }

    /// The match that gave a day its result.
    pub fn match_of_day(&self, level: Level, day: Date) -> Option<&Finished> {
        let result = self.days.on_level(level, day)?;
        self.matches.listed().find(|it| {
            (it.played.day(), it.level) == (Some(day), Some(level))
                && DayResult::of(it.won_in()) == result
        })
    }

    /// The same, or else the first practice at its code.
    pub fn first_attempt_at(&self, level: Level, day: Date) -> Option<&Finished> {
        if !self.has_seen(Secret::Day(level, day)) {
            return None;
        }
        let is_first = |it: &&Finished| {
            (it.played, it.level, it.was_seen) == (Played::Practice(day), Some(level), false)
        };
        self.match_of_day(level, day).or_else(|| self.matches.listed().find(is_first))
    }

    pub fn days(&self) -> &Days {
        &self.days
    }

    pub fn heists(&self) -> &Heists {
        &self.heists
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn rating(&self) -> &Ratings {
        let is_seen = |deal| self.has_seen(Secret::of_deal(deal));
        self.cache.ratings.get_or_init(|| self.rated.ratings(is_seen))
    }

    pub fn was_dealt(&self, deal: Deal) -> bool {
        self.rated.was_dealt(deal.id)
    }

    pub fn attempt_at(&self, deal: Deal) -> Option<RatedAttempt> {
        self.rated.attempt(deal.id)
    }

    /// Whether an attempt at this puzzle of the path would be the first.
    pub fn can_deal_from_path(&self, number: usize) -> bool {
        let (secret, id) = (Secret::Path(number), number as u32);
        !self.has_seen(secret)
            && !self.begun.contains_key(&secret)
            && !self.rated.was_dealt(id)
            && self.rated.attempt(id).is_none()
    }

    pub fn mistakes(&self) -> &Mistakes {
        self.cache.mistakes.get_or_init(|| {
            let found = self.matches.iter().rev().filter_map(|ended| {
                let tries_before = self.review(ended)?.mistake.filter(|&tries| tries > 0)?;
                Mistake::of(ended.whole()?, tries_before.into())
            });
            let all = found.take(Mistakes::LATEST).chain(self.loose_mistakes.iter().cloned());
            Mistakes::latest_of(all.collect(), |id| self.mended.contains(&id))
        })
    }

    pub fn exchanges(&self) -> &Exchanges {
        self.exchanges.get_or_init(|| Exchanges::of(self.dares.values().cloned()))
    }

    /// Whether a dare on this day's code waits to be played.
    pub fn is_dared_at(&self, level: Level, day: Date) -> bool {
        let mut open = self.exchanges().iter().filter(|it| it.turn() == Turn::Play);
        open.any(|it| it.link.dare.daily() == Some((level, day)))
    }

    /// The entries that would bring the dares to this state.
    pub fn news_in(&self, exchanges: &Exchanges) -> Vec<Entry> {
        let news = exchanges.iter().filter(|&it| self.dares.get(&it.key()) != Some(it));
        news.map(|it| Entry::Dare(Box::new(it.clone()))).collect()
    }
}
