//! The row being built, as it can be put back.

use code_breaker_core::{Match, Move, Piece, Refusal};

/// Each slot, and whether it is pinned.
#[derive(Clone, PartialEq)]
pub(super) struct OpenRow(Vec<(Option<Piece>, bool)>);

impl OpenRow {
    pub fn of(state: &Match) -> Self {
        let (draft, slots) = (state.draft(), state.draft().slots().iter().enumerate());
        Self(slots.map(|(slot, &piece)| (piece, draft.is_pinned(slot))).collect())
    }

    pub fn restore(&self, state: &mut Match) -> Result<(), Refusal> {
        state.restore_draft(&Vec::from_iter(self.0.iter().map(|&(piece, _)| piece)))?;
        for slot in (0..self.0.len()).filter(|&slot| self.0[slot].1) {
            state.apply(Move::Pick(Some(slot)))?;
            state.apply(Move::Pin)?;
        }
        Ok(())
    }
}
