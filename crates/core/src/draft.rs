use crate::{Code, Event, Piece, Refusal};

/// The row being built, with its picked and pinned slots.
#[derive(Clone, Debug, Eq)]
pub struct Draft {
    slots: Vec<Option<Piece>>,
    pinned: Vec<bool>,
    picked: Option<usize>,
    lifted: Option<usize>,
    /// The slot of the piece that was placed last, until the row changes in another way.
    just_placed: Option<usize>,
}

/// How a row came about is no part of it, and is not saved.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        (&self.slots, &self.pinned, self.picked, self.lifted)
            == (&other.slots, &other.pinned, other.picked, other.lifted)
    }
}

impl Draft {
    pub(crate) fn empty(positions: usize) -> Self {
        Self {
            slots: vec![None; positions],
            pinned: vec![false; positions],
            picked: None,
            lifted: None,
            just_placed: None,
        }
    }

    /// What each slot holds, from left to right.
    pub fn slots(&self) -> &[Option<Piece>] {
        &self.slots
    }

    /// The slot that the player picked for the next piece.
    pub fn picked(&self) -> Option<usize> {
        self.picked
    }

    /// The slot that waits for another one to swap with.
    pub fn lifted(&self) -> Option<usize> {
        self.lifted
    }

    /// Whether a slot's piece carries into the next row. An empty slot is never pinned.
    pub fn is_pinned(&self, slot: usize) -> bool {
        self.pinned.get(slot) == Some(&true)
    }

    /// Where the next piece goes: the picked slot, else the first empty one.
    pub fn target(&self) -> Option<usize> {
        self.picked.or_else(|| self.empty_slots().next())
    }

    /// The slots that still need a piece.
    pub fn empty_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].is_none())
    }

    /// The slot that a shortcut acts on: the picked one, else the one that was just filled, else
    /// the last loose one before the first gap.
    pub(crate) fn subject(&self) -> Option<usize> {
        let first_gap = self.empty_slots().next().unwrap_or(self.slots.len());
        self.picked
            .or(self.just_placed)
            .or_else(|| self.rightmost(first_gap, true))
            .or_else(|| self.next_to_erase())
    }

    fn rightmost(&self, before: usize, loose_only: bool) -> Option<usize> {
        (0..before).rfind(|&slot| self.slots[slot].is_some() && !(loose_only && self.pinned[slot]))
    }

    fn next_to_erase(&self) -> Option<usize> {
        [true, false]
            .into_iter()
            .find_map(|loose_only| self.rightmost(self.slots.len(), loose_only))
    }

    fn check(&self, slot: usize) -> Result<usize, Refusal> {
        if slot < self.slots.len() { Ok(slot) } else { Err(Refusal::NoSuchSlot) }
    }

    fn filled_subject(&self) -> Result<(usize, Piece), Refusal> {
        self.subject().and_then(|slot| Some((slot, self.slots[slot]?))).ok_or(Refusal::NoPiece)
    }

    fn set(&mut self, slot: usize, piece: Option<Piece>) {
        self.pinned[slot] &= self.slots[slot] == piece;
        (self.slots[slot], self.just_placed) = (piece, None);
        self.let_go();
    }

    fn let_go(&mut self) {
        (self.picked, self.lifted) = (None, None);
    }

    /// The row, once every slot holds a piece.
    pub fn full(&self) -> Option<Code> {
        let pieces: Option<Vec<Piece>> = self.slots.iter().copied().collect();
        Code::new(&pieces?).ok()
    }

    pub(crate) fn code(&self) -> Result<Code, Refusal> {
        self.full().ok_or(Refusal::RowNotFull)
    }

    pub(crate) fn keep_only_pins(&mut self) {
        for slot in 0..self.slots.len() {
            self.set(slot, self.slots[slot].filter(|_| self.pinned[slot]));
        }
    }

    pub(crate) fn put(&mut self, slot: usize, piece: Piece) -> Result<Event, Refusal> {
        self.set(self.check(slot)?, Some(piece));
        self.just_placed = Some(slot);
        Ok(Event::Placed { slot, piece })
    }

    pub(crate) fn restore(&mut self, slots: &[Option<Piece>]) {
        *self = Self { slots: slots.to_vec(), ..Self::empty(slots.len()) };
    }

    pub(crate) fn enter(&mut self, row: Code) -> Event {
        for (slot, &piece) in row.pieces().iter().enumerate() {
            self.set(slot, Some(piece));
        }
        Event::Entered
    }

    pub(crate) fn pick(&mut self, slot: Option<usize>) -> Result<Event, Refusal> {
        self.picked = slot.map(|slot| self.check(slot)).transpose()?;
        self.lifted = self.lifted.filter(|_| slot.is_some());
        Ok(Event::Picked(slot))
    }

    pub(crate) fn tap(&mut self, slot: usize) -> Result<Event, Refusal> {
        match self.lifted {
            Some(lifted) => self.swap(lifted, slot),
            None if self.picked != Some(slot) => self.pick(Some(slot)),
            None if self.slots[slot].is_none() => self.pick(None),
            None => Ok(self.clear(slot)),
        }
    }

    pub(crate) fn erase(&mut self) -> Result<Event, Refusal> {
        self.next_to_erase().map(|slot| self.clear(slot)).ok_or(Refusal::RowEmpty)
    }

    fn clear(&mut self, slot: usize) -> Event {
        self.set(slot, None);
        Event::Cleared { slot }
    }

    pub(crate) fn swap(&mut self, one: usize, other: usize) -> Result<Event, Refusal> {
        if self.check(one)? == self.check(other)? {
            return self.pick(None);
        }
        self.slots.swap(one, other);
        self.pinned.swap(one, other);
        self.just_placed = None;
        self.let_go();
        Ok(Event::Swapped(one, other))
    }

    pub(crate) fn lift(&mut self) -> Result<Event, Refusal> {
        if let (Some(lifted), Some(picked)) = (self.lifted, self.picked) {
            return self.swap(lifted, picked);
        }
        let slot = self.subject().ok_or(Refusal::NoPiece)?;
        (self.picked, self.lifted) = (Some(slot), Some(slot));
        Ok(Event::Lifted(slot))
    }

    pub(crate) fn fill(&mut self) -> Result<Event, Refusal> {
        let (_, piece) = self.filled_subject()?;
        self.empty_slots().next().ok_or(Refusal::RowFull)?;
        for slot in 0..self.slots.len() {
            self.set(slot, self.slots[slot].or(Some(piece)));
        }
        Ok(Event::Filled(piece))
    }

    pub(crate) fn toggle_pin(&mut self) -> Result<Event, Refusal> {
        let (slot, _) = self.filled_subject()?;
        self.pinned[slot] ^= true;
        self.let_go();
        Ok(Event::Pinned { slot, pinned: self.pinned[slot] })
    }

    /// What the row would hold after copying `guess`. Pinned slots keep their pieces.
    fn with(&self, guess: Code) -> Vec<Option<Piece>> {
        let pieces = guess.pieces().iter().enumerate();
        pieces
            .map(|(slot, &piece)| if self.pinned[slot] { self.slots[slot] } else { Some(piece) })
            .collect()
    }

    /// Copies the last guess, or, if the row already is a copy, the next different one before it.
    pub(crate) fn copy(&mut self, guesses: &[Code]) -> Result<Event, Refusal> {
        let copies: Vec<_> = guesses.iter().map(|&guess| self.with(guess)).collect();
        let shown = copies.iter().rposition(|copy| *copy == self.slots).unwrap_or(copies.len());
        let earlier = (0..shown).rfind(|&row| !copies[row + 1..].contains(&copies[row]));
        let row = earlier.or(copies.len().checked_sub(1)).ok_or(Refusal::NothingToCopy)?;
        self.slots.clone_from(&copies[row]);
        self.just_placed = None;
        self.let_go();
        Ok(Event::Copied { row })
    }
}
