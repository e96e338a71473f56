//! Tries that went against their clues, brought back until the player has mended them.

use code_breaker_core::{Code, Level, Match, Rules};
use code_breaker_links::Attempt;
use serde::{Deserialize, Serialize};

use crate::{Finished, Order, Played, wire};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// These two are the match's.
    pub order: Order,
    #[serde(with = "wire::id")]
    pub id: u64,
    pub level: Option<Level>,
    pub rules: Rules,
    #[serde(with = "wire::code")]
    pub code: Code,
    /// The tries before it.
    #[serde(with = "wire::attempt")]
    pub before: Attempt,
    pub has_digits: bool,
}

impl Mistake {
    pub(crate) fn of(finished: &Finished, tries_before: usize) -> Option<Self> {
        let Finished { order, id, level, rules, code, played, .. } = *finished;
        let guesses = finished.rows.guesses.get(..tries_before)?.to_vec();
        let (before, has_digits) =
            (Attempt { guesses, ..Attempt::default() }, played == Played::BullsAndCows);
        Some(Self { order, id, level, rules, code, before, has_digits }).filter(Self::can_be_played)
    }

    pub(crate) fn can_be_played(&self) -> bool {
        let after = |start: Match| start.after(self.before.guesses.iter().copied()).ok();
        Match::new(self.rules, self.code).ok().and_then(after).is_some_and(|it| !it.is_over())
    }
}

/// The latest, at most one for each match, oldest first, each with whether it is mended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mistakes(Vec<(Mistake, bool)>);

impl Mistakes {
    /// Mended ones count too, so that mending does not bring ever older ones back.
    pub(crate) const LATEST: usize = 50;

    pub(crate) fn latest_of(mut all: Vec<Mistake>, is_mended: impl Fn(u64) -> bool) -> Self {
        all.sort_by_cached_key(|it| (it.id, it.order, it.before.guesses.clone()));
        all.dedup_by_key(|it| it.id);
        all.sort_by_key(|it| (it.order, it.id));
        let latest = all.split_off(all.len().saturating_sub(Self::LATEST));
        Self(latest.into_iter().map(|it| (it.clone(), is_mended(it.id))).collect())
    }

    pub fn waiting(&self) -> usize {
        self.0.iter().filter(|(_, is_mended)| !is_mended).count()
    }

    /// They go round from the newest to the oldest.
    pub fn next(&self, after: Option<u64>) -> Option<&Mistake> {
        let last = self.0.iter().position(|(it, _)| Some(it.id) == after).unwrap_or(self.0.len());
        let (older, newer) = self.0.split_at(last);
        newer.iter().chain(older).rev().find(|(_, is_mended)| !is_mended).map(|(it, _)| it)
    }
}
