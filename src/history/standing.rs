//! What has been achieved.

use std::collections::BTreeSet;

use code_breaker_core::{Puzzle, Rules};
use code_breaker_links::Exchanges;
use serde::{Deserialize, Serialize};

use super::{
    Mistakes, Totals,
    calendar::{Calendar, Months},
    earned::Earned,
};
use crate::level::Level;

const LEVELS: usize = Level::ALL.len();
const CLOSED_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved")]
pub struct Standing {
    pub(super) totals: [Totals; LEVELS],
    pub(super) days: [Calendar; LEVELS],
    /// The numbers of the solved puzzles of the path.
    pub(super) solved: BTreeSet<usize>,
    /// The time and the id of the latest matches that ended without another trace, so that a copy
    /// on another device does not bring one back.
    closed: BTreeSet<(u64, u64)>,
    #[serde(skip_serializing_if = "Mistakes::is_empty")]
    pub(super) mistakes: Mistakes,
    #[serde(skip_serializing_if = "Earned::is_empty")]
    pub(super) earned: Earned,
    #[serde(skip_serializing_if = "Exchanges::is_empty")]
    pub(super) exchanges: Exchanges,
}

/// Either format.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Saved {
    totals: [Totals; LEVELS],
    calendars: [Months; LEVELS],
    days: [Calendar; LEVELS],
    solved: BTreeSet<usize>,
    closed: BTreeSet<(u64, u64)>,
    mistakes: Mistakes,
    earned: Earned,
    exchanges: Exchanges,
}

impl From<Saved> for Standing {
    fn from(
        Saved { totals, calendars, mut days, solved, closed, mistakes, earned, exchanges }: Saved,
    ) -> Self {
        for (calendar, months) in days.iter_mut().zip(&calendars) {
            calendar.merge(&Calendar::from_months(months));
        }
        Self { totals, days, solved, closed, mistakes, earned, exchanges }
    }
}

impl Standing {
    /// Whether it is safe to show.
    pub fn is_sound(&self) -> bool {
        self.totals.iter().all(|totals| totals.wins_by_tries.len() <= Rules::MAX_TRIES)
    }

    /// Whether play could have led to it.
    pub fn is_possible(&self) -> bool {
        *self == self.clone().without_the_impossible()
    }

    /// Release 1 took such figures from an edited file, and they must not spoil an export.
    pub(super) fn without_the_impossible(mut self) -> Self {
        for level in Level::ALL {
            self.totals[level as usize].drop_impossible(level.rules());
            self.days[level as usize].drop_impossible(level.rules());
        }
        self.solved.retain(|number| (1..=Puzzle::PATH_LENGTH).contains(number));
        self.mistakes.drop_impossible();
        self.earned.drop_impossible();
        self.exchanges.drop_impossible();
        self
    }

    pub(super) fn close(&mut self, matches: impl IntoIterator<Item = (u64, u64)>) {
        self.closed.extend(matches);
        while self.closed.len() > CLOSED_KEPT {
            self.closed.pop_first();
        }
    }

    pub(super) fn closed(&self) -> impl Iterator<Item = (u64, u64)> {
        self.closed.iter().copied()
    }
}
