//! The inner loops. Each scores a block of guesses, one in every lane, against a run of secrets.
#![allow(clippy::needless_range_loop, reason = "iterators may not inline, and lose the vectors")]

use std::array;

use super::{
    guesses::Block,
    lanes::{Bytes, Kernel, Lanes},
};
use crate::{
    Code, Piece,
    solver::packed::{FIRST_REPLY, MAX_REPLIES, Packed, reply_count},
};

/// A code laid out so that each piece spreads over a vector in one load.
pub(super) struct Secret {
    counts: [u8; 16],
    pieces: [u32; Code::MAX_LENGTH],
}

impl Secret {
    pub fn new(code: Packed) -> Self {
        Self {
            counts: array::from_fn(|kind| if kind < Piece::KINDS { code.count(kind) } else { 0 }),
            pieces: array::from_fn(|position| code.piece(position) as u32 * 0x0101_0101),
        }
    }
}

/// Tables that turn a reply into a one in its own field of a byte, `8 / field_bits` replies a table.
const fn field_tables<const TABLES: usize>(field_bits: usize) -> [[u8; 16]; TABLES] {
    let mut tables = [[0; 16]; TABLES];
    let mut reply = 0;
    while reply < MAX_REPLIES {
        tables[reply * field_bits / 8][reply % 16] = 1 << (reply * field_bits % 8);
        reply += 1;
    }
    tables
}

const PAIRS: usize = MAX_REPLIES.div_ceil(2);
const REPLY_BITS: [[u8; 16]; 4] = field_tables(1);
const REPLY_NIBBLES: [[u8; 16]; PAIRS] = field_tables(4);
const ONES_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

struct Loaded<V, const POSITIONS: usize> {
    pieces: [V; POSITIONS],
    earlier_copies: [V; POSITIONS],
}

impl<V: Lanes, const POSITIONS: usize> Loaded<V, POSITIONS> {
    #[inline(always)]
    fn new(block: &Block, part: usize) -> Self {
        let zeros = [V::splat(0); POSITIONS];
        let mut loaded = Self { pieces: zeros, earlier_copies: zeros };
        for position in 0..POSITIONS {
            let bytes = V::load(&block[position], part);
            loaded.pieces[position] = bytes.low_nibbles();
            loaded.earlier_copies[position] = bytes.high_nibbles();
        }
        loaded
    }

    #[inline(always)]
    fn replies(&self, secret: &Secret) -> V {
        // Both count down, since a comparison that holds gives -1.
        let mut inexact = V::splat(POSITIONS as u8);
        let mut lacking = inexact;
        for position in 0..POSITIONS {
            let pieces = self.pieces[position];
            inexact = inexact.add(pieces.equals(V::repeat(secret.pieces[position])));
            let copies = pieces.look_up(&secret.counts);
            lacking = lacking.add(copies.exceeds(self.earlier_copies[position]));
        }
        inexact.look_up(&FIRST_REPLY).add(lacking)
    }
}

/// Indices into the tables for replies below 16 and from 16. Each finds 0 for the other's replies.
#[inline(always)]
fn table_indices<V: Lanes, const POSITIONS: usize>(replies: V) -> [V; 2] {
    match reply_count(POSITIONS) <= 16 {
        true => [replies; 2],
        false => [replies.or(replies.exceeds(V::splat(15))), replies.sub(V::splat(16))],
    }
}

/// Counts the different replies to each guess. Gives the lanes that reach `at_least`.
pub(super) struct CountParts<'a> {
    pub block: &'a Block,
    pub secrets: &'a [Secret],
    pub win_counts_twice: bool,
    pub at_least: u8,
    pub parts: &'a mut Bytes,
}

impl Kernel for CountParts<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Lanes, const POSITIONS: usize>(self) -> u32 {
        let tables = reply_count(POSITIONS).div_ceil(8);
        let mut reached = 0;
        for part in 0..V::PER_ROW {
            let guesses = Loaded::<V, POSITIONS>::new(self.block, part);
            let mut seen = [V::splat(0); REPLY_BITS.len()];
            for secret in self.secrets {
                let indices = table_indices::<V, POSITIONS>(guesses.replies(secret));
                for table in 0..tables {
                    seen[table] = seen[table].or(indices[table / 2].look_up(&REPLY_BITS[table]));
                }
            }
            let mut parts = seen[0].and(V::splat(self.win_counts_twice.into()));
            for table in 0..tables {
                parts = parts
                    .add(seen[table].low_nibbles().look_up(&ONES_IN_NIBBLE))
                    .add(seen[table].high_nibbles().look_up(&ONES_IN_NIBBLE));
            }
            parts.store(self.parts, part);
            reached |= parts.max(V::splat(self.at_least)).equals(parts).bits() << (16 * part);
        }
        reached
    }
}

/// For each reply, how many secrets give it to each guess.
pub(super) type Sizes = [Bytes; 2 * PAIRS];

/// Fills in the size of every part.
pub(super) struct SizeParts<'a> {
    pub block: &'a Block,
    pub secrets: &'a [Secret],
    pub sizes: &'a mut Sizes,
}

impl SizeParts<'_> {
    /// More would overflow a lane.
    pub const MAX_SECRETS: usize = u8::MAX as usize;
}

impl Kernel for SizeParts<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes, const POSITIONS: usize>(self) {
        // Two replies share a byte, which halves the work but holds only 15 secrets.
        const RUN: usize = 15;
        let pairs = reply_count(POSITIONS).div_ceil(2);
        for part in 0..V::PER_ROW {
            let guesses = Loaded::<V, POSITIONS>::new(self.block, part);
            for reply in 0..2 * pairs {
                V::splat(0).store(&mut self.sizes[reply], part);
            }
            let mut replies = [V::splat(0); RUN];
            for run in self.secrets.chunks(RUN) {
                // Scoring and tallying each need all the registers, so they take turns.
                for index in 0..run.len() {
                    replies[index] = guesses.replies(&run[index]);
                }
                let mut tallies = [V::splat(0); PAIRS];
                for index in 0..run.len() {
                    let indices = table_indices::<V, POSITIONS>(replies[index]);
                    for pair in 0..pairs {
                        let one = indices[pair / 8].look_up(&REPLY_NIBBLES[pair]);
                        tallies[pair] = tallies[pair].add(one);
                    }
                }
                for pair in 0..pairs {
                    let row = &mut self.sizes[2 * pair];
                    V::load(row, part).add(tallies[pair].low_nibbles()).store(row, part);
                    let row = &mut self.sizes[2 * pair + 1];
                    V::load(row, part).add(tallies[pair].high_nibbles()).store(row, part);
                }
            }
        }
    }
}

/// Gives the lanes whose guess brings in ranked pieces in order: 1, then 2, and so on.
/// Pieces of rank 0 may come anywhere.
pub(super) struct InOrder<'a> {
    pub block: &'a Block,
    pub ranks: &'a [u8; 16],
}

impl Kernel for InOrder<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Lanes, const POSITIONS: usize>(self) -> u32 {
        let mut out_of_order = 0;
        for part in 0..V::PER_ROW {
            let (mut highest, mut skipped) = (V::splat(0), V::splat(0));
            for position in 0..POSITIONS {
                let rank = V::load(&self.block[position], part).low_nibbles().look_up(self.ranks);
                skipped = skipped.or(rank.exceeds(highest.add(V::splat(1))));
                highest = highest.max(rank);
            }
            out_of_order |= skipped.bits() << (16 * part);
        }
        !out_of_order
    }
}
