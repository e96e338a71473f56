//! Finds the fewest clues that contradict each other.

use std::iter;

use super::{
    bit_block::{BitBlock, BitClue},
    candidates,
    job::{Meter, Work},
    progress::{Stage, Stretch},
};
use crate::{Rules, ShownClue};

/// What testing one clue against one block costs, in units of the meter.
const TEST_COST: usize = 6;
/// What entering one code in a block costs.
const INSERT_COST: usize = 8;
/// So many blocks are tested within a part of a slice.
const BATCH: usize = 1024;

/// Some codes of one block. A set lists only the blocks in which it has any, in order.
#[derive(Clone, Copy)]
struct Codes {
    block: usize,
    bits: u64,
}

/// The indices of a smallest set of clues that no code fits. No code may fit them all.
pub(super) async fn smallest(rules: Rules, clues: &[ShownClue], meter: &mut Meter) -> Vec<usize> {
    let clues = Vec::from_iter(clues.iter().map(|&clue| BitClue::new(clue, rules)));
    let mut halves = Stretch::whole(Stage::ComparingClues).divide(2.0);
    meter.stretch = halves.take(1.0);
    let blocks = best_fitting_first(rules, &clues, meter).await;
    let all_codes: Vec<_> =
        (0..blocks.len()).map(|block| Codes { block, bits: blocks[block].codes() }).collect();

    meter.stretch = halves.take(1.0);
    let set_aside = vec![false; clues.len()];
    let mut search = Cover { blocks, clues, chosen: Vec::new(), set_aside, meter };
    search.set_aside_weaker_clues(&all_codes).await;
    for size in 1..=search.clues.len() {
        search.meter.stretch = Stretch::whole(Stage::Conflict(size));
        if search.extend(&all_codes, size).await {
            break;
        }
    }
    search.chosen.sort_unstable();
    search.chosen
}

/// Every code, from those that break the fewest clues, since they leave the fewest to try.
async fn best_fitting_first(rules: Rules, clues: &[BitClue], meter: &mut Meter) -> Vec<BitBlock> {
    let codes = candidates::fitting(rules, &[], meter).await;
    let mut shares = meter.stretch.divide(codes.len() as f64);
    let mut by_broken = vec![Vec::new(); clues.len() + 1];
    for codes in codes.chunks(BitBlock::CODES) {
        meter.stretch = shares.take(codes.len() as f64);
        let mut block = BitBlock::default();
        for (bit, code) in codes.iter().enumerate() {
            block.insert(bit, code.unpack(rules.positions()));
        }
        let mut broken = [clues.len(); BitBlock::CODES];
        for clue in clues {
            each_bit(block.allowed_by(clue)).for_each(|bit| broken[bit] -= 1);
        }
        codes.iter().zip(broken).for_each(|(&code, broken)| by_broken[broken].push(code));
        meter.spend(codes.len() * INSERT_COST + 2 * clues.len() * TEST_COST).await;
    }

    let mut sorted = by_broken.into_iter().flatten().peekable();
    let mut blocks = Vec::with_capacity(codes.len().div_ceil(BitBlock::CODES));
    drop(codes);
    while sorted.peek().is_some() {
        let mut block = BitBlock::default();
        for (bit, code) in sorted.by_ref().take(BitBlock::CODES).enumerate() {
            block.insert(bit, code.unpack(rules.positions()));
        }
        blocks.push(block);
        meter.spend(BitBlock::CODES * INSERT_COST).await;
    }
    blocks
}

fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize % BitBlock::CODES);
        bits &= bits.wrapping_sub(1);
        bit
    })
}

/// Every code must be ruled out by some clue, so the search takes a code that is left and tries
/// each clue that rules it out.
struct Cover<'a> {
    blocks: Vec<BitBlock>,
    clues: Vec<BitClue>,
    chosen: Vec<usize>,
    /// Clues that are not needed, or whose every use has been tried.
    set_aside: Vec<bool>,
    meter: &'a mut Meter,
}

impl Cover<'_> {
    fn allowed(&self, clue: usize, Codes { block, bits }: Codes) -> Codes {
        Codes { block, bits: bits & self.blocks[block].allowed_by(&self.clues[clue]) }
    }

    async fn all_allowed(&mut self, clue: usize, set: &[Codes]) -> Vec<Codes> {
        let mut kept = Vec::new();
        for batch in set.chunks(BATCH) {
            let allowed = batch.iter().map(|&codes| self.allowed(clue, codes));
            kept.extend(allowed.filter(|codes| codes.bits != 0));
            self.meter.spend(batch.len() * TEST_COST).await;
        }
        kept
    }

    /// Whether the clue allows any code of the set, or with `is_allowed` false rules any out.
    /// The first few blocks nearly always tell.
    async fn any(&mut self, clue: usize, is_allowed: bool, set: &[Codes]) -> bool {
        for batch in set.chunks(BATCH) {
            let found = batch.iter().position(|&codes| {
                self.allowed(clue, codes).bits != if is_allowed { 0 } else { codes.bits }
            });
            self.meter.spend(found.map_or(batch.len(), |index| index + 1) * TEST_COST).await;
            if found.is_some() {
                return true;
            }
        }
        false
    }

    /// A clue is never needed if another rules out all that it does. Without this, repeated clues
    /// would multiply the work. Of equal clues the first stays.
    async fn set_aside_weaker_clues(&mut self, all_codes: &[Codes]) {
        let mut shares = self.meter.stretch.divide(self.clues.len() as f64);
        for clue in 0..self.clues.len() {
            self.meter.stretch = shares.take(1.0);
            if self.set_aside[clue] {
                continue;
            }
            let allowed = self.all_allowed(clue, all_codes).await;
            for other in (0..self.clues.len()).filter(|&other| other != clue) {
                if !self.set_aside[other] {
                    self.set_aside[other] = !self.any(other, false, &allowed).await;
                }
            }
        }
    }

    /// Whether `room` more clues can rule out all that is left. If so, they stay chosen.
    fn extend<'s>(&'s mut self, left: &'s [Codes], room: usize) -> Work<'s, bool> {
        Box::pin(async move {
            let Some(&Codes { block, bits }) = left.first() else { return true };
            let code = Codes { block, bits: 1 << bits.trailing_zeros() };
            let options: Vec<usize> = (0..self.clues.len())
                .filter(|&clue| !self.set_aside[clue] && self.allowed(clue, code).bits == 0)
                .collect();
            self.meter.spend(self.clues.len() * TEST_COST).await;
            // Each option leaves fewer to combine with than the one before.
            let weight = |index: usize| ((options.len() - index) as f64).powi(room as i32 - 1);
            let mut shares = self.meter.stretch.divide((0..options.len()).map(weight).sum());
            for (index, &clue) in options.iter().enumerate() {
                self.meter.stretch = shares.take(weight(index));
                self.chosen.push(clue);
                self.set_aside[clue] = true;
                let is_conflict = if room == 1 {
                    !self.any(clue, true, left).await
                } else {
                    let still_left = self.all_allowed(clue, left).await;
                    self.extend(&still_left, room - 1).await
                };
                if is_conflict {
                    return true;
                }
                self.chosen.pop();
            }
            options.into_iter().for_each(|clue| self.set_aside[clue] = false);
            false
        })
    }
}
