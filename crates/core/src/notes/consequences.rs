//! What notes add up to, by the player's own arithmetic. It asks neither the solver nor the code.

use super::{Mark, Notes};
use crate::{Code, Fact, Piece, Rules, ShownClue};

impl Notes {
    /// With the direct consequence of each mark on a played piece. A slot whose notes contradict
    /// each other has every piece crossed off.
    pub fn spelled_out(&self, clues: &[ShownClue]) -> Self {
        let facts = Vec::from_iter(self.claims(clues).into_iter().flat_map(|claim| claim.facts));
        let mut notes = *self;
        for &fact in &facts {
            match fact {
                Fact::Out(piece) => notes.set(None, piece, Some(Mark::Crossed)),
                Fact::NotAt { slot, piece } => notes.set(Some(slot), piece, Some(Mark::Crossed)),
                Fact::At { slot, piece } => notes.set(Some(slot), piece, Some(Mark::Certain)),
                _ => {}
            }
        }
        for slot in 0..Code::MAX_LENGTH {
            let is_placed = |&piece: &Piece| facts.contains(&Fact::At { slot, piece });
            let mut placed = Piece::first(Piece::KINDS).filter(is_placed);
            let is_barred = |piece| {
                facts.contains(&Fact::Out(piece)) || facts.contains(&Fact::NotAt { slot, piece })
            };
            if placed.next().is_some_and(is_barred) || placed.next().is_some() {
                notes.by_slot[slot] = [Some(Mark::Crossed); Piece::KINDS];
            }
        }
        notes
    }

    /// The pieces that may still go in a slot.
    pub fn left_for(&self, slot: usize, rules: Rules) -> Vec<Piece> {
        let is_left = |&piece: &Piece| self.implied(Some(slot), piece) != Some(Mark::Crossed);
        rules.pieces().filter(is_left).collect()
    }
}
