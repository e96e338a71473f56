use crate::{Code, Event, Piece, Refusal};

/// The row being built, and the slot picked in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    slots: Vec<Option<Piece>>,
    picked: Option<usize>,
}

impl Draft {
    pub(crate) fn empty(positions: usize) -> Self {
        Self { slots: vec![None; positions], picked: None }
    }

    /// What each slot holds, from left to right.
    pub fn slots(&self) -> &[Option<Piece>] {
        &self.slots
    }

    /// The slot that the player picked for the next piece.
    pub fn picked(&self) -> Option<usize> {
        self.picked
    }

    /// Where the next piece goes: the picked slot, else the first empty one.
    pub fn target(&self) -> Option<usize> {
        self.picked.or_else(|| self.empty_slots().next())
    }

    /// The slots that still need a piece.
    pub fn empty_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].is_none())
    }

    pub(crate) fn code(&self) -> Result<Code, Refusal> {
        let pieces: Option<Vec<Piece>> = self.slots.iter().copied().collect();
        pieces.and_then(|pieces| Code::new(&pieces).ok()).ok_or(Refusal::RowNotFull)
    }

    pub(crate) fn place(&mut self, piece: Piece) -> Result<Event, Refusal> {
        let slot = self.target().ok_or(Refusal::RowFull)?;
        self.slots[slot] = Some(piece);
        self.picked = None;
        Ok(Event::Placed { slot, piece })
    }

    pub(crate) fn pick(&mut self, slot: Option<usize>) -> Result<Event, Refusal> {
        if slot.is_some_and(|slot| slot >= self.slots.len()) {
            return Err(Refusal::NoSuchSlot);
        }
        self.picked = slot;
        Ok(Event::Picked(slot))
    }

    pub(crate) fn tap(&mut self, slot: usize) -> Result<Event, Refusal> {
        if self.picked != Some(slot) {
            return self.pick(Some(slot));
        }
        self.picked = None;
        Ok(self.slots[slot].take().map_or(Event::Picked(None), |_| Event::Cleared { slot }))
    }

    pub(crate) fn erase(&mut self) -> Result<Event, Refusal> {
        let slot = self.slots.iter().rposition(Option::is_some).ok_or(Refusal::RowEmpty)?;
        self.slots[slot] = None;
        self.picked = None;
        Ok(Event::Cleared { slot })
    }
}
