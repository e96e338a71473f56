//! Guesses laid out for vector scoring.

use super::lanes::Bytes;
use crate::{Code, solver::packed::Packed};

/// 32 guesses, a row for each position. The low nibble of a byte is the piece, and the high nibble
/// counts the copies of it further left.
pub(super) type Block = [Bytes; Code::MAX_LENGTH];

pub(super) const BLOCK: usize = size_of::<Bytes>();

pub(in crate::solver) struct Guesses {
    positions: usize,
    blocks: Vec<Block>,
    len: usize,
}

impl Guesses {
    /// What adding a guess costs, in units of the meter.
    pub const PUSH_COST: usize = 3;

    pub fn with_capacity(positions: usize, capacity: usize) -> Self {
        Self { positions, blocks: Vec::with_capacity(capacity.div_ceil(BLOCK)), len: 0 }
    }

    pub fn of(positions: usize, codes: &[Packed]) -> Self {
        let mut guesses = Self::with_capacity(positions, codes.len());
        codes.iter().for_each(|&code| guesses.push(code));
        guesses
    }

    pub fn push(&mut self, guess: Packed) {
        let lane = self.len % BLOCK;
        if lane == 0 {
            self.blocks.push(Block::default());
        }
        let mut left = Packed::default();
        let rows = &mut self.blocks[self.len / BLOCK][..self.positions];
        for (position, row) in rows.iter_mut().enumerate() {
            let piece = guess.piece(position);
            row[lane] = piece as u8 | left.count(piece) << 4;
            left = left.with(position, piece);
        }
        self.len += 1;
    }

    pub fn get(&self, index: usize) -> Packed {
        let block = &self.blocks[index / BLOCK];
        Packed::from_fn(self.positions, |position| (block[position][index % BLOCK] & 15).into())
    }

    pub fn positions(&self) -> usize {
        self.positions
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// A bit for each lane of this block that holds a guess.
    pub fn filled_lanes(&self, block: usize) -> u32 {
        u32::MAX >> (BLOCK - (self.len - block * BLOCK).min(BLOCK))
    }
}
