//! What a set of codes costs to solve, judged by its size alone.
//!
//! All in integers: floating-point logarithms differ between platforms, and would change ties.

use super::{job::Meter, packed::reply_count};
use crate::{Code, Rules};

/// One guess, in the fixed point of [`Estimator::total`].
pub(super) const GUESS: u64 = 1000;

/// A weight for every size up to `largest`, and at least for every size that a byte holds.
pub(super) fn table(largest: usize, weight: impl Fn(usize) -> u64) -> Vec<u64> {
    (0..=largest.max(255)).map(weight).collect()
}

/// Makes a table as long as [`table`] would, a slice at a time.
pub(super) async fn extend(
    table: &mut Vec<u64>,
    largest: usize,
    weight: impl Fn(usize) -> u64,
    meter: &mut Meter,
) {
    while table.len() <= largest.max(255) {
        table.push(weight(table.len()));
        meter.spend(40).await;
    }
}

/// The lowest total if no guess leaves more than `branching` open parts: one code falls to the
/// first guess, `branching` to the second, its square to the third, and so on.
pub(super) fn floor(size: usize, branching: usize) -> u32 {
    let (mut left, mut reach, mut total) = (size, 1, 0);
    while left > 0 {
        total += left;
        left = left.saturating_sub(reach);
        reach *= branching.max(2);
    }
    total as u32
}

/// `size * log2(size)`, with 24 binary places. The split with the least has the most entropy.
pub(super) fn disorder(size: usize) -> u64 {
    let Some(whole) = size.checked_ilog2() else { return 0 };
    let mut log = u64::from(whole);
    // Squaring a number from 1 to 2 shifts the next binary place of its logarithm into view.
    let mut rest = (size as u64) << (31 - whole);
    for _ in 0..24 {
        rest = (rest * rest) >> 31;
        let place = rest >> 32;
        log = log << 1 | place;
        rest >>= place;
    }
    size as u64 * log
}

/// Guesses per code, in thousandths, that good play needs for a set of this size on Hard.
const TYPICAL: [(u64, u64); 18] = [
    (2, 1500),
    (3, 1679),
    (4, 1770),
    (6, 1895),
    (8, 1982),
    (12, 2112),
    (16, 2245),
    (24, 2420),
    (32, 2535),
    (64, 2775),
    (128, 3045),
    (256, 3335),
    (512, 3590),
    (1024, 3870),
    (2048, 4200),
    (4096, 4480),
    (8192, 4780),
    (32768, 5440),
];

#[derive(Clone, Copy)]
pub(super) struct Estimator {
    /// Scales the guesses beyond the best case.
    percent_of_hard: u64,
    replies: u64,
}

impl Estimator {
    pub fn new(rules: Rules) -> Self {
        // Fewer positions give fewer answers. Fitted to the totals of hints on 15 boards.
        let percent_of_hard = [160, 120, 100, 90][rules.positions() - Code::MIN_LENGTH];
        Self { percent_of_hard, replies: reply_count(rules.positions()) as u64 }
    }

    /// About how many codes good play wins in so many tries, two or more, if it has plenty to
    /// choose from.
    pub fn capacity(self, tries: usize) -> u64 {
        // A first guess can get nearly every answer, and later ones split as if they got half.
        (2..tries).fold(self.replies * 4 / 5, |codes, _| codes.saturating_mul(self.replies / 2))
    }

    /// How many codes of a set of this size are likely to be lost, in units of [`GUESS`].
    pub fn lost(self, size: usize, tries: usize) -> u64 {
        let size = size as u64;
        if tries <= 1 {
            return size.saturating_sub(tries as u64) * GUESS;
        }
        // The wins bend smoothly from the whole set to the capacity.
        let [codes, capacity] = [size, self.capacity(tries).min(1 << 30)].map(u128::from);
        let scale = u128::from(GUESS).pow(2);
        let wins = (scale * (codes * capacity).pow(2) / (codes.pow(2) + capacity.pow(2))).isqrt();
        size * GUESS - wins as u64
    }

    /// The likely total for a set of this size, in units of [`GUESS`].
    pub fn total(self, size: usize) -> u64 {
        let size = size as u64;
        if size <= 2 {
            return (2 * size).saturating_sub(1) * GUESS;
        }
        let above = TYPICAL.partition_point(|&(known, _)| known < size).min(TYPICAL.len() - 1);
        let [(low, low_mean), (high, high_mean)] = [TYPICAL[above - 1], TYPICAL[above]];
        let log = |size: u64| disorder(size as usize) / size;
        let rise = size * (high_mean - low_mean) * (log(size) - log(low)) / (log(high) - log(low));
        let best_case = (2 * size - 1) * GUESS;
        best_case + (size * low_mean + rise - best_case) * self.percent_of_hard / 100
    }
}
