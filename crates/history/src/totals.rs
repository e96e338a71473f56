//! The statistics of one level.

use code_breaker_core::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub played: u32,
    /// Wins in one try, in two, and so on.
    pub wins_by_tries: Vec<u32>,
    pub helped_wins: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Totals {
    pub fn won(&self) -> u32 {
        self.wins_by_tries.iter().fold(0, |sum, &wins| sum.saturating_add(wins))
    }

    pub fn mean_tries(&self) -> Option<f64> {
        let wins = self.wins_by_tries.iter().zip(1..);
        let tries = wins.map(|(&wins, tries)| f64::from(wins) * f64::from(tries));
        (self.won() > 0).then(|| tries.sum::<f64>() / f64::from(self.won()))
    }

    /// The streaks stay.
    pub(crate) fn count(&mut self, won_in: Option<u8>, helped: bool) {
        let raise = |count: &mut u32| *count = count.saturating_add(1);
        raise(&mut self.played);
        let Some(tries) = won_in.map(usize::from) else { return };
        self.wins_by_tries.resize(self.wins_by_tries.len().max(tries), 0);
        raise(&mut self.wins_by_tries[tries - 1]);
        if helped {
            raise(&mut self.helped_wins);
        }
    }

    /// The best streak stays, since a match that arrives later could cut a run in two.
    pub(crate) fn follow_streak(&mut self, is_won: bool) {
        self.streak = if is_won { self.streak.saturating_add(1) } else { 0 };
    }

    pub(crate) fn raise_to(&mut self, least: &Self) {
        self.wins_by_tries.resize(self.wins_by_tries.len().max(least.wins_by_tries.len()), 0);
        for (wins, &least) in self.wins_by_tries.iter_mut().zip(&least.wins_by_tries) {
            *wins = least.max(*wins);
        }
        self.played = self.played.max(least.played).max(self.won());
        self.helped_wins = self.helped_wins.max(least.helped_wins);
        self.streak = self.streak.max(least.streak);
        self.best_streak = self.best_streak.max(least.best_streak);
    }

    /// Takes in another count of one writer's matches, which may be earlier or later. Wins within so
    /// many tries are compared, so that a match with a better ending elsewhere counts once.
    pub(crate) fn join(&mut self, other: &Self) {
        let unaided = |it: &Self| it.won().saturating_sub(it.helped_wins);
        let most_unaided = unaided(self).max(unaided(other));
        self.wins_by_tries.resize(self.wins_by_tries.len().max(other.wins_by_tries.len()), 0);
        let (mut own, mut others, mut most) = (0_u32, 0_u32, 0);
        for (tries, wins) in self.wins_by_tries.iter_mut().enumerate() {
            own = own.saturating_add(*wins);
            others = others.saturating_add(other.wins_by_tries.get(tries).copied().unwrap_or(0));
            (*wins, most) = (own.max(others) - most, own.max(others));
        }
        self.played = self.played.max(other.played);
        self.helped_wins = most - most_unaided;
    }

    /// Adds other matches. The streaks stay.
    pub(crate) fn add(&mut self, more: &Self) {
        self.wins_by_tries.resize(self.wins_by_tries.len().max(more.wins_by_tries.len()), 0);
        for (wins, &more) in self.wins_by_tries.iter_mut().zip(&more.wins_by_tries) {
            *wins = wins.saturating_add(more);
        }
        self.played = self.played.saturating_add(more.played);
        self.helped_wins = self.helped_wins.saturating_add(more.helped_wins);
    }

    /// Without what no play could have led to.
    pub(crate) fn made_possible(mut self, level: Level) -> Self {
        self.wins_by_tries.truncate(level.rules().tries());
        self.played = self.played.max(self.won());
        self.helped_wins = self.helped_wins.min(self.won());
        self.streak = self.streak.min(self.won());
        self.best_streak = self.best_streak.min(self.played);
        self
    }
}
