//! What the codes that still fit have in common.

use super::{Job, Position, job::Meter, packed::Packed};
use crate::{Code, Mark, Notes, Piece};

impl Position {
    /// The codes that fit every clue, lowest first, and no more than `most`.
    pub fn codes(&self, most: usize) -> Job<Vec<Code>> {
        let (position, rules) = (self.clone(), self.rules);
        Job::new(async move {
            let mut codes = Vec::new();
            let keep = |code: Packed| {
                if codes.len() < most {
                    codes.push(code.unpack(rules.positions()));
                }
            };
            position.each_packed(&mut Meter::default(), 2, keep).await;
            codes
        })
    }

    /// Every mark that holds for all the codes that fit. None if no code does.
    pub fn notes(&self) -> Job<Notes> {
        let (position, rules) = (self.clone(), self.rules);
        Job::new(async move {
            // One bit for each piece.
            let (mut seen_at, mut always) = ([0u16; Code::MAX_LENGTH], u16::MAX);
            let visit = |code: Packed| {
                let mut held = 0;
                for (slot, seen) in seen_at[..rules.positions()].iter_mut().enumerate() {
                    *seen |= 1 << code.piece(slot);
                    held |= 1 << code.piece(slot);
                }
                always &= held;
            };
            position.each_packed(&mut Meter::default(), 2, visit).await;

            let mark = |piece: Piece, sometimes: u16, always: u16| {
                let has = |bits: u16| bits >> piece.index() & 1 == 1;
                match has(sometimes) {
                    true => has(always).then_some(Mark::Certain),
                    false => Some(Mark::Crossed),
                }
            };
            let anywhere = seen_at.iter().fold(0, |all, seen| all | seen);
            let mut notes = Notes::default();
            for piece in rules.pieces().filter(|_| anywhere != 0) {
                notes.set(None, piece, mark(piece, anywhere, always));
                for (slot, &seen) in seen_at[..rules.positions()].iter().enumerate() {
                    let only = if seen.is_power_of_two() { seen } else { 0 };
                    notes.set(Some(slot), piece, mark(piece, seen, only));
                }
            }
            notes
        })
    }
}
