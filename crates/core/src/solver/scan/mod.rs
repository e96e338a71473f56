//! Rates every guess of a list by how it splits a set of codes.

mod guesses;
mod kernel;
mod lanes;

use std::ops::Range;

pub(super) use guesses::Guesses;
use guesses::{BLOCK, Block};
use kernel::{CountParts, InOrder, Secret, SizeParts, Sizes};
use lanes::{Bytes, Unit};

use super::{
    job::Meter,
    packed::{MAX_REPLIES, Packed, WIN, reply_count},
    symmetry::Symmetry,
};

/// The cost of a guess. Lower is better.
#[derive(Clone, Copy)]
pub(super) enum Measure<'a> {
    /// Three times the size of the set, less the number of parts.
    Parts,
    /// As `Parts`, and one less for a guess that can win. This is the total if every part can then
    /// be separated by one of its own codes, so no play does better.
    PartsFloor,
    /// The size of the largest part.
    Largest,
    /// The sum of a weight for each part but the win, looked up by size. The table has at least
    /// 256 entries and covers the whole set.
    Sum(&'a [u64]),
}

pub(super) struct Scan<'a> {
    unit: Unit,
    guesses: &'a Guesses,
    secrets: Vec<Secret>,
    measure: Measure<'a>,
    ranks: Option<[u8; 16]>,
    offer_cost: usize,
}

impl<'a> Scan<'a> {
    pub fn new(guesses: &'a Guesses, set: &[Packed], measure: Measure<'a>) -> Self {
        let secrets = set.iter().map(|&code| Secret::new(code)).collect();
        Self { unit: Unit::fastest(), guesses, secrets, measure, ranks: None, offer_cost: 8 }
    }

    /// Skips the guesses that only rename the pieces of a lower one. `set` is all that is left, even
    /// if a sample of it is scanned.
    pub fn up_to_renaming(self, symmetry: &Symmetry, set: &[Packed]) -> Self {
        let offer_cost = self.offer_cost + symmetry.check_cost();
        Self { ranks: symmetry.ranks(set), offer_cost, ..self }
    }

    /// Offers the index and cost of each guess that costs less than the bar, in order.
    /// `offer` returns the next bar, and 0 ends the scan.
    pub async fn run(
        &self,
        meter: &mut Meter,
        mut bar: u64,
        mut offer: impl FnMut(usize, u64) -> u64,
    ) {
        let mut blocks = 0..self.guesses.blocks().len();
        while !blocks.is_empty() && bar > 0 {
            let work = self.rate(&mut blocks, &mut bar, &mut offer);
            meter.spend(work).await;
        }
    }

    /// The index and cost of the first cheapest guess below the bar. None costs less than `ideal`.
    pub async fn cheapest(&self, meter: &mut Meter, bar: u64, ideal: u64) -> Option<(usize, u64)> {
        let mut best = None;
        let keep = |index, cost| {
            best = Some((index, cost));
            if cost <= ideal { 0 } else { cost }
        };
        self.run(meter, if bar <= ideal { 0 } else { bar }, keep).await;
        best
    }

    fn block_cost(&self) -> usize {
        let secrets = self.secrets.len();
        match self.measure {
            Measure::Parts | Measure::PartsFloor => secrets + 3,
            Measure::Largest | Measure::Sum(_) => secrets * 3 / 2 + 40,
        }
    }

    /// Takes blocks until a part of a slice is done, and gives that work.
    fn rate(
        &self,
        blocks: &mut Range<usize>,
        bar: &mut u64,
        offer: &mut dyn FnMut(usize, u64) -> u64,
    ) -> usize {
        let mut work = 0;
        let mut costs = [0; BLOCK];
        let mut sizes = Sizes::default();
        while *bar > 0
            && work < Meter::SLICE / 4
            && let Some(index) = blocks.next()
        {
            let block = &self.guesses.blocks()[index];
            let mut lanes = self.guesses.filled_lanes(index);
            if let Some(ranks) = &self.ranks {
                lanes &= self.unit.run(self.guesses.positions(), InOrder { block, ranks });
                work += 1;
            }
            if lanes == 0 {
                continue;
            }
            work += self.block_cost();
            match self.measure {
                Measure::Parts | Measure::PartsFloor => {
                    lanes &= self.rate_by_parts(block, *bar, &mut costs);
                }
                _ if self.secrets.len() <= SizeParts::MAX_SECRETS => {
                    self.size_parts(block, &self.secrets, &mut sizes);
                    self.rate_by_sizes(&sizes, lanes, &mut costs);
                }
                _ => self.rate_by_sizes(&self.large_sizes(block, &mut sizes), lanes, &mut costs),
            }
            for lane in each_lane(lanes) {
                if costs[lane] < *bar {
                    *bar = offer(index * BLOCK + lane, costs[lane]);
                    work += self.offer_cost;
                }
            }
        }
        work
    }

    /// Gives the lanes below the bar, and rates only those.
    fn rate_by_parts(&self, block: &Block, bar: u64, costs: &mut [u64; BLOCK]) -> u32 {
        let ceiling = 3 * self.secrets.len() as u64;
        let mut parts = Bytes::default();
        let kernel = CountParts {
            block,
            secrets: &self.secrets,
            win_counts_twice: matches!(self.measure, Measure::PartsFloor),
            at_least: (ceiling + 1).saturating_sub(bar).min(255) as u8,
            parts: &mut parts,
        };
        let lanes = self.unit.run(self.guesses.positions(), kernel);
        each_lane(lanes).for_each(|lane| costs[lane] = ceiling - u64::from(parts[lane]));
        lanes
    }

    fn size_parts(&self, block: &Block, secrets: &[Secret], sizes: &mut Sizes) {
        self.unit.run(self.guesses.positions(), SizeParts { block, secrets, sizes });
    }

    fn large_sizes(&self, block: &Block, sizes: &mut Sizes) -> [[u32; BLOCK]; MAX_REPLIES] {
        let mut totals = [[0; BLOCK]; MAX_REPLIES];
        for secrets in self.secrets.chunks(SizeParts::MAX_SECRETS) {
            self.size_parts(block, secrets, sizes);
            let rows = &sizes[..reply_count(self.guesses.positions())];
            for (total, &size) in totals.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
                *total += u32::from(size);
            }
        }
        totals
    }

    fn rate_by_sizes<Size>(&self, sizes: &[[Size; BLOCK]], lanes: u32, costs: &mut [u64; BLOCK])
    where
        Size: Copy + Ord + Into<u32>,
    {
        let sizes = &sizes[..reply_count(self.guesses.positions())];
        if let Measure::Sum(weights) = self.measure {
            // Lets the compiler drop the bounds checks for sizes that are bytes.
            assert!(weights.len() > SizeParts::MAX_SECRETS);
            for lane in each_lane(lanes) {
                let open_parts = sizes[WIN + 1..].iter();
                costs[lane] = open_parts.map(|row| weights[row[lane].into() as usize]).sum();
            }
        } else {
            let mut largest = sizes[0];
            for row in sizes {
                largest.iter_mut().zip(row).for_each(|(most, &size)| *most = size.max(*most));
            }
            *costs = largest.map(|size| size.into().into());
        }
    }
}

fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % BLOCK);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

#[cfg(test)]
mod tests;
