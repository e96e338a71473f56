//! Guesses that are the same up to a renaming of pieces or a shuffle of positions.
//!
//! Only the lowest guess of each kind is kept, so skipping the others never changes a tie.

use super::packed::Packed;
use crate::{Code, Piece, Rules};

/// A shuffle of the positions together with a renaming of some of the pieces.
#[derive(Clone, Copy)]
pub(super) struct Mapping {
    positions: u8,
    /// For each position of the image, the position that it is taken from.
    sources: [u8; Code::MAX_LENGTH],
    names: [Option<u8>; Piece::KINDS],
}

impl Mapping {
    /// Every shuffle, with no piece named yet. The first moves nothing.
    pub fn shuffles(positions: usize) -> impl Iterator<Item = Self> {
        (0..(1..=positions).product()).map(move |mut number: usize| {
            let mut sources = [0, 1, 2, 3, 4, 5];
            for position in 0..positions {
                sources.swap(position, position + number % (positions - position));
                number /= positions - position;
            }
            Self { positions: positions as u8, sources, names: [None; Piece::KINDS] }
        })
    }

    /// Names more pieces so that `from` maps to `to`, if that can be done.
    pub fn sending(mut self, from: Packed, to: Packed) -> Option<Self> {
        for position in 0..self.positions.into() {
            let piece = from.piece(self.sources[position].into());
            let name = Some(to.piece(position) as u8);
            if self.names[piece] != name {
                if self.names[piece].is_some() || self.names.contains(&name) {
                    return None;
                }
                self.names[piece] = name;
            }
        }
        Some(self)
    }

    /// A piece without a name gets the lowest that is not taken.
    pub fn image(mut self, code: Packed) -> Packed {
        Packed::from_fn(self.positions.into(), |position| {
            let piece = code.piece(self.sources[position].into());
            let name = self.names[piece]
                .or_else(|| (0..).find(|&name| !self.names.contains(&Some(name))))
                .unwrap_or_default();
            self.names[piece] = Some(name);
            name.into()
        })
    }
}

/// What the guesses so far have left interchangeable.
#[derive(Clone)]
pub(super) struct Symmetry {
    pieces: usize,
    unplayed: u16,
    /// The mappings that move positions and leave every guess so far as it is.
    mappings: Vec<Mapping>,
}

impl Symmetry {
    pub fn new(rules: Rules) -> Self {
        let pieces = rules.piece_count();
        let mappings = Mapping::shuffles(rules.positions()).skip(1).collect();
        Self { pieces, unplayed: (1 << pieces) - 1, mappings }
    }

    /// A covered piece tells its slot from the others.
    pub fn without_shuffles(self) -> Self {
        Self { mappings: Vec::new(), ..self }
    }

    pub fn after(&self, guess: Packed) -> Self {
        Self {
            pieces: self.pieces,
            unplayed: self.unplayed & !Packed::pieces_in(&[guess]),
            mappings: self.mappings.iter().filter_map(|map| map.sending(guess, guess)).collect(),
        }
    }

    /// Whether no shuffle of positions gives a lower guess that is as good.
    pub fn is_lowest(&self, guess: Packed) -> bool {
        self.mappings.iter().all(|mapping| mapping.image(guess) >= guess)
    }

    /// What [`Self::is_lowest`] typically costs, in units of the meter.
    pub fn check_cost(&self) -> usize {
        // Most guesses fail within a few mappings, and the rest go through them all.
        4 * self.mappings.len().min(16) + self.mappings.len()
    }

    /// Ranks for a scan in order. Unplayed pieces must come in lowest first, and of the pieces that
    /// no code in the set holds only the lowest is needed. `None` if this rules nothing out.
    pub fn ranks(&self, set: &[Packed]) -> Option<[u8; 16]> {
        const NEVER: u8 = 100;
        let present = Packed::pieces_in(set);
        let mut ranks = [0; 16];
        let (mut unplayed, mut absent) = (0, 0);
        for (piece, rank) in ranks[..self.pieces].iter_mut().enumerate() {
            if present >> piece & 1 == 0 {
                absent += 1;
                *rank = if absent == 1 { 0 } else { NEVER };
            } else if self.unplayed >> piece & 1 == 1 {
                unplayed += 1;
                *rank = unplayed;
            }
        }
        (unplayed > 1 || absent > 1).then_some(ranks)
    }
}
