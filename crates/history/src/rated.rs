//! The rating, which follows from the first attempts at rated puzzles.

use std::collections::BTreeMap;

use code_breaker_core::rated::{Deal, Rating, Twists, Wish};
use serde::{Deserialize, Serialize};

use crate::Entry;

/// How many attempts go into a link one by one. A puzzle that was dealt waits for as many.
const LATEST: u32 = 16;

/// How a rated puzzle went, up to the first hint or wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RatedAttempt {
    /// One more than the highest that its writer knew of.
    pub order: u32,
    /// That of its [`Deal`].
    pub id: u32,
    /// On the scale of the release that dealt it.
    pub difficulty: u16,
    pub twists: Twists,
    pub is_solved: bool,
}

impl RatedAttempt {
    pub fn can_have(difficulty: u16) -> bool {
        difficulty <= 2 * Rating::MOST
    }

    /// No order may be so high that later attempts could not follow it.
    pub(crate) fn is_possible(self) -> bool {
        Self::can_have(self.difficulty) && self.order < u32::MAX / 2
    }
}

/// The entries about rated puzzles.
#[derive(Clone, Default)]
pub(crate) struct Rated {
    /// By their id.
    attempts: BTreeMap<u32, RatedAttempt>,
    /// The same, each with the order that the next attempt then had.
    deals: BTreeMap<u32, (u32, Deal)>,
    /// What stands for the attempts before an order, where the last of those is missing.
    earlier: BTreeMap<u32, Rating>,
}

/// Each attempt in its order, and what it did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ratings {
    pub now: Rating,
    /// Each with the rating before it and the points after it.
    steps: Vec<(RatedAttempt, Rating, u16)>,
    next_order: u32,
    /// For each wish, the oldest puzzle that has had no attempt.
    waiting: BTreeMap<Wish, (u32, Deal)>,
}

impl Rated {
    /// Of two attempts at one puzzle the earlier stands, and a miss in either stays.
    pub fn add_attempt(&mut self, attempt: RatedAttempt) {
        let known = self.attempts.entry(attempt.id).or_insert(attempt);
        let is_solved = known.is_solved && attempt.is_solved;
        *known = RatedAttempt { is_solved, ..attempt.min(*known) };
    }

    pub fn add_deal(&mut self, order: u32, deal: Deal) {
        let known = self.deals.entry(deal.id).or_insert((order, deal));
        *known = (order, deal).max(*known);
    }

    pub fn add_earlier(&mut self, order: u32, rating: Rating) {
        let known = self.earlier.entry(order).or_insert(rating);
        *known = rating.max(*known);
    }

    pub fn attempt(&self, id: u32) -> Option<RatedAttempt> {
        self.attempts.get(&id).copied()
    }

    pub fn was_dealt(&self, id: u32) -> bool {
        self.deals.contains_key(&id)
    }

    pub fn ratings(&self, is_seen: impl Fn(Deal) -> bool) -> Ratings {
        let mut attempts = Vec::from_iter(self.attempts.values().copied());
        attempts.sort_unstable();
        let mut ratings = Ratings::default();
        for attempt in attempts {
            let earlier = self.earlier.get(&attempt.order);
            let earlier = earlier.filter(|_| attempt.order > ratings.next_order);
            let before = earlier.copied().unwrap_or(ratings.now);
            ratings.now = before.after(attempt.difficulty, attempt.twists, attempt.is_solved);
            ratings.steps.push((attempt, before, ratings.now.points));
            ratings.next_order = attempt.order.saturating_add(1);
        }
        for &(order, deal) in self.deals.values() {
            let is_recent = order.saturating_add(LATEST) >= ratings.next_order;
            if is_recent && self.attempt(deal.id).is_none() && !is_seen(deal) {
                let oldest = ratings.waiting.entry(deal.wish).or_insert((order, deal));
                *oldest = (order, deal).min(*oldest);
            }
        }
        ratings
    }
}

impl Ratings {
    pub fn points(&self) -> u16 {
        self.now.points
    }

    /// How many attempts are known.
    pub fn count(&self) -> usize {
        self.steps.len()
    }

    /// The points before and after each of the latest attempts, oldest first. Without any, it is
    /// the first rating alone.
    pub fn recent(&self, attempts: usize) -> Vec<u16> {
        let steps = self.latest(attempts);
        let first = steps.first().map_or(self.now, |it| it.1).points;
        [first].into_iter().chain(steps.iter().map(|it| it.2)).collect()
    }

    /// Whether each of the same attempts was a solve.
    pub fn outcomes(&self, attempts: usize) -> Vec<bool> {
        self.latest(attempts).iter().map(|it| it.0.is_solved).collect()
    }

    fn latest(&self, attempts: usize) -> &[(RatedAttempt, Rating, u16)] {
        &self.steps[self.steps.len().saturating_sub(attempts)..]
    }

    pub(crate) fn solved(&self) -> impl Iterator<Item = u32> {
        self.steps.iter().filter(|it| it.0.is_solved).map(|it| it.0.id)
    }

    /// The points before and after the attempt at this puzzle.
    pub fn change(&self, id: u32) -> Option<(u16, u16)> {
        self.steps.iter().rfind(|it| it.0.id == id).map(|it| (it.1.points, it.2))
    }

    pub fn next_order(&self) -> u32 {
        self.next_order
    }

    /// The puzzle that was dealt for this wish, and has yet to be tried.
    pub fn waiting(&self, wish: Wish) -> Option<Deal> {
        self.waiting.get(&wish).map(|it| it.1)
    }

    /// A few entries that give an empty history the same rating and the same waiting puzzles.
    pub(crate) fn summary(&self) -> Vec<Entry> {
        let (mut entries, mut next_order) = (Vec::new(), 0);
        // Attempts with one order go together, or the rating before them would count some twice.
        let left_out = self.steps.iter().rev().nth(LATEST as usize).map(|it| it.0.order);
        let latest = self.latest(LATEST as usize).iter().filter(|it| Some(it.0.order) > left_out);
        for &(attempt, before, _) in latest {
            entries.extend(
                (attempt.order > next_order).then_some(Entry::RatingAt(attempt.order, before)),
            );
            entries.push(Entry::Rated(attempt));
            next_order = attempt.order.saturating_add(1);
        }
        entries.extend(self.waiting.values().map(|&(order, deal)| Entry::Dealt(order, deal)));
        entries
    }
}
