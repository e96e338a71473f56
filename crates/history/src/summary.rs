//! The few entries that stand for all that a history has earned.

use code_breaker_core::{Date, Level};
use code_breaker_links::Turn;

use crate::{
    Counted, Entry, History, MASTERY, Order, Secret, Totals, Writer, calendar::DAYS_TO_MAKE_UP,
    matches::Match,
};

/// So many matches go one by one, so that a streak runs on across two devices.
const LATEST_MATCHES: usize = 12;
/// Matches from older formats have no writer, so only this way can two saves' be added up.
const LATEST_MIGRATED: usize = 32;
const MOST_OPEN_DARES: usize = 100;
/// They carry the scores of series, and close the dares that an earlier summary left open.
const LATEST_FINISHED_DARES: usize = 8;

impl History {
    /// Adding them to any history counts nothing twice. `unfinished` tells of the matches under way.
    pub fn summary(&self, unfinished: Vec<Entry>, today: Date) -> Vec<Entry> {
        let mut entries = self.results();
        entries.extend(self.statistics_in_short());
        entries.extend(self.rating().summary());
        // A recent run may be under way on the receiver, which only its id can end.
        entries.extend(self.heists().runs().filter_map(|run| match is_recent(run.day, today) {
            true => Some(Entry::Heist(run)),
            false => run.is_over().then_some(Entry::Heist(run.without_id())),
        }));
        // Their rows are the day's result on screen, and answer a dare on that day.
        let recent = self.days().all().filter(|&(_, day, _)| is_recent(day, today));
        let recent = recent.filter_map(|(level, day, _)| self.match_of_day(level, day));
        entries.extend(recent.cloned().map(Entry::Ended));
        let dares = |is_open: bool, most: usize| {
            let listed = self.exchanges().listed().into_iter();
            listed.filter(move |it| (it.turn() != Turn::Done) == is_open).take(most)
        };
        let dares = dares(true, MOST_OPEN_DARES).chain(dares(false, LATEST_FINISHED_DARES));
        entries.extend(dares.map(|it| Entry::Dare(Box::new(it.clone()))));

        let shown = self.shown.iter().map(|&secret| Entry::Shown(secret));
        let begun = self.begun.iter().map(|(&secret, work)| Entry::Begun(secret, work.clone()));
        let under_way = self.days().begun.iter().map(|&(day, level)| Entry::UnderWay(level, day));
        let marks = shown.chain(begun).chain(under_way).chain(unfinished.iter().cloned());
        entries.extend(marks.filter(|entry| match *entry {
            Entry::Shown(secret) | Entry::Begun(secret, _) => {
                self.can_still_earn(secret, today, &unfinished)
            }
            Entry::UnderWay(level, day) => self.days().on_level(level, day).is_none(),
            _ => false,
        }));
        entries
    }

    /// A seed would give its code away, and nothing that is kept depends on one.
    fn can_still_earn(&self, secret: Secret, today: Date, unfinished: &[Entry]) -> bool {
        !self.has_a_result_at(secret)
            && match secret {
                Secret::Day(level, day) => {
                    is_recent(day, today)
                        || self.is_dared_at(level, day)
                        || self.days().is_under_way(level, day)
                        || unfinished.contains(&Entry::UnderWay(level, day))
                }
                Secret::DailyPuzzle(day) | Secret::HeistLock(day, _) => is_recent(day, today),
                Secret::Dare(_) | Secret::Lock(_) | Secret::Path(_) => true,
                Secret::Puzzle(..) | Secret::Seed { .. } | Secret::Rated(_) => false,
            }
    }

    fn results(&self) -> Vec<Entry> {
        let (mut entries, progress) = (Vec::from_iter(self.days().entries()), self.progress());
        entries.extend(progress.locks.iter().map(|(&lock, &stars)| Entry::Lock(lock, stars)));
        entries.extend(progress.old_locks.iter().map(|(&lock, &it)| Entry::OldLock(lock, it)));
        let daily_puzzles = progress.daily_puzzles.iter();
        entries.extend(daily_puzzles.map(|(&day, &stars)| Entry::DailyPuzzle(day, stars)));
        entries.extend(progress.solved.iter().copied().map(Entry::Solved));
        for (&technique, ids) in &progress.drills {
            entries.extend(ids.iter().take(MASTERY).map(|&id| Entry::Drilled(technique, id)));
        }
        entries
    }

    fn statistics_in_short(&self) -> Vec<Entry> {
        let counted = || self.matches.iter().rev().filter_map(Match::counted);
        let is_migrated = |it: &Counted| matches!(it.order, Order::Migrated(_));
        let mut latest =
            Vec::from_iter(counted().filter(|it| !is_migrated(it)).take(LATEST_MATCHES));
        latest.extend(counted().filter(is_migrated).take(LATEST_MIGRATED));
        let (statistics, mut entries) = (self.statistics(), Vec::new());
        for level in Level::ALL {
            let on_level = || counted().filter(|it| it.level == level);
            // It ends the streak that an earlier summary told of.
            let last_loss = on_level().find(|it| it.won_in.is_none());
            latest.extend(last_loss.filter(|it| !latest.contains(it)));

            let of_totals = self.least_totals.iter().filter(|it| it.1 == level).map(|it| it.0);
            let places = || of_totals.clone().chain(on_level().map(|it| it.order));
            let migrated = &statistics.migrated[level as usize];
            let migrated = Totals { streak: 0, best_streak: 0, ..migrated.clone() };
            let end = places().filter(|it| matches!(it, Order::Migrated(_))).max();
            entries.extend(end.map(|end| Entry::Totals(end, level, migrated)));
            let &Totals { streak, best_streak, .. } = self.totals(level);
            let end = places().max().filter(|_| streak > 0);
            entries.extend(end.map(|end| Entry::Streak(end, level, streak)));
            entries.extend((best_streak > 0).then_some(Entry::BestStreak(level, best_streak)));
        }
        for (&(writer, level), totals) in &statistics.by_writer {
            let is_its = |it: &&Counted| {
                !is_migrated(it) && (Writer::of(it.id), it.level) == (writer, level)
            };
            if latest.iter().filter(is_its).count() < totals.played as usize {
                entries.push(Entry::Summary(writer, level, totals.clone()));
            }
        }
        entries.into_iter().chain(latest.into_iter().map(Entry::Counted)).collect()
    }
}

fn is_recent(day: Date, today: Date) -> bool {
    day.plus_days(DAYS_TO_MAKE_UP.into()) >= Some(today)
}
