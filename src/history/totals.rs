//! The statistics of one level.

use code_breaker_core::Rules;
use serde::{Deserialize, Serialize};

use super::Tally;

/// How many matches the chart of accuracy reaches back.
const COSTS_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub played: u32,
    /// Wins in one try, in two, and so on.
    pub wins_by_tries: Vec<u32>,
    pub helped_wins: u32,
    pub streak: u32,
    /// The longest streak that was reached by playing, on any device.
    pub(super) best_streak: u32,
    /// For the latest matches, oldest first: the mean cost of a guess, in hundredths of a try.
    pub costs: Vec<u16>,
}

impl Totals {
    pub fn won(&self) -> u32 {
        self.wins_by_tries.iter().fold(0, |sum, &wins| sum.saturating_add(wins))
    }

    /// A merge can join two streaks, or overrule a win.
    pub fn best_streak(&self) -> u32 {
        self.best_streak.min(self.won()).max(self.streak)
    }

    pub fn mean_tries(&self) -> Option<f64> {
        let tries = self
            .wins_by_tries
            .iter()
            .zip(1..)
            .map(|(&wins, tries)| f64::from(wins) * f64::from(tries));
        (self.won() > 0).then(|| tries.sum::<f64>() / f64::from(self.won()))
    }

    pub(super) fn add(&mut self, won_in: Option<usize>, helped: bool) {
        let raise = |count: &mut u32| *count = count.saturating_add(1);
        raise(&mut self.played);
        self.best_streak = self.best_streak.max(self.streak);
        let Some(tries) = won_in else { return self.streak = 0 };
        self.wins_by_tries.resize(self.wins_by_tries.len().max(tries), 0);
        raise(&mut self.wins_by_tries[tries - 1]);
        raise(&mut self.streak);
        self.best_streak = self.best_streak.max(self.streak);
        if helped {
            raise(&mut self.helped_wins);
        }
    }

    pub(super) fn with<'a>(mut self, tallies: impl Iterator<Item = &'a Tally>) -> Self {
        for tally in tallies {
            self.add(tally.won_in, tally.helped);
            tally.cost.into_iter().for_each(|cost| self.add_cost(cost));
        }
        self
    }

    pub(super) fn drop_impossible(&mut self, rules: Rules) {
        self.wins_by_tries.truncate(rules.tries());
        self.played = self.played.max(self.won());
        self.helped_wins = self.helped_wins.min(self.won());
        self.streak = self.streak.min(self.won());
        self.best_streak = self.best_streak.min(self.played);
    }

    pub(super) fn add_cost(&mut self, hundredths: u16) {
        self.costs.push(hundredths);
        self.costs.drain(..self.costs.len().saturating_sub(COSTS_KEPT));
    }
}
