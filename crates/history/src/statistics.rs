//! Counts the matches of the statistics, also those that only a total tells of.

use std::collections::BTreeMap;

use code_breaker_core::Level;

use crate::{History, Order, Totals, Writer, matches::Match};

pub(crate) const LEVELS: usize = Level::ALL.len();

#[derive(Clone, Default)]
pub(crate) struct Statistics {
    /// Of all matches.
    pub totals: [Totals; LEVELS],
    /// Of those from older formats, which have no writer.
    pub migrated: [Totals; LEVELS],
    pub by_writer: BTreeMap<(Writer, Level), Totals>,
    /// The writers of whom a summary tells more than the matches here.
    pub summarised: Vec<Writer>,
}

impl Statistics {
    pub fn of(history: &History) -> Self {
        let mut statistics = Self::default();
        let mut least: Vec<_> = history.least_totals.iter().collect();
        least.sort_by_key(|(order, ..)| *order);
        let mut least = least.into_iter().peekable();
        for next in history.matches.iter().map(Some).chain([None]) {
            let is_due = |order: Order| next.is_none_or(|it| order < it.order());
            while let Some((_, level, least)) = least.next_if(|(order, ..)| is_due(*order)) {
                statistics.migrated[*level as usize].raise_to(least);
            }
            if let Some((ended, level)) = next.zip(next.and_then(Match::counts_for)) {
                statistics.count(ended, level);
            }
        }
        for (&(writer, level), summary) in &history.summaries {
            let counted = statistics.by_writer.entry((writer, level)).or_default();
            statistics.summarised.extend((summary.played > counted.played).then_some(writer));
            counted.join(summary);
        }
        statistics.add_up(history.best_streaks);
        statistics
    }

    /// Until they are added up, the streaks run in `migrated`.
    fn count(&mut self, ended: &Match, level: Level) {
        let migrated = &mut self.migrated[level as usize];
        migrated.follow_streak(ended.won_in().is_some());
        let counted = match ended.order() {
            Order::Migrated(_) => migrated,
            Order::Written(_) => self.by_writer.entry((Writer::of(ended.id()), level)).or_default(),
        };
        counted.count(ended.won_in(), !ended.was_won_unaided);
    }

    fn add_up(&mut self, best_streaks: [u32; LEVELS]) {
        self.totals = self.migrated.clone();
        for ((_, level), counted) in &self.by_writer {
            self.totals[*level as usize].add(counted);
        }
        for (totals, best) in self.totals.iter_mut().zip(best_streaks) {
            totals.best_streak = best.max(totals.best_streak).max(totals.streak);
        }
    }
}
