//! The few guesses that are worth a search.

use super::{packed::Packed, scan::Guesses, symmetry::Symmetry};

/// A cost and its guess. They rank cheapest first, and then lowest.
pub(super) type Rated = (u64, Packed);

/// Keeps the cheapest guesses of a scan, and only the lowest of those that a symmetry relates.
pub(super) struct Shortlist<'a> {
    guesses: &'a Guesses,
    symmetry: &'a Symmetry,
    length: usize,
    bar: u64,
    after: Option<Rated>,
    kept: Vec<Rated>,
}

impl<'a> Shortlist<'a> {
    pub fn new(guesses: &'a Guesses, symmetry: &'a Symmetry, length: usize) -> Self {
        Self { guesses, symmetry, length, bar: u64::MAX, after: None, kept: Vec::new() }
    }

    /// Takes only guesses that cost less than `bar` and rank behind `after`.
    pub fn between(self, after: Option<Rated>, bar: u64) -> Self {
        Self { after, bar, ..self }
    }

    /// Gives the cost that a later guess must stay below.
    pub fn offer(&mut self, index: usize, cost: u64) -> u64 {
        if cost < self.bar {
            let guess = self.guesses.get(index);
            if Some((cost, guess)) > self.after && self.symmetry.is_lowest(guess) {
                self.kept.push((cost, guess));
            }
            if self.kept.len() / 2 >= self.length {
                self.bar = self.kept.select_nth_unstable(self.length - 1).1.0;
                self.kept.truncate(self.length);
            }
        }
        self.bar
    }

    pub fn ranked(mut self) -> Vec<Rated> {
        self.kept.sort_unstable();
        self.kept.truncate(self.length);
        self.kept
    }

    pub fn guesses(self) -> Vec<Packed> {
        self.ranked().into_iter().map(|(_, guess)| guess).collect()
    }
}
