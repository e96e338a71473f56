//! The record of a match's notes.

use code_breaker_core::{Clue, Mark, Notes, RowMark, Rules};
use serde::{Deserialize, Serialize};

/// A note's slot, if it has one, its piece, and whether it is certain or crossed off.
pub type SavedNote = (Option<usize>, char, bool);
/// A played piece's row and slot, and its mark's sign.
pub type SavedMark = (usize, usize, char);

/// In the order of `RowMark::ALL`.
const SIGNS: [char; 5] = ['-', 'x', '~', 'v', '+'];

/// The notes from before the player began to suppose.
#[derive(Serialize, Deserialize)]
pub struct SavedBookmark {
    pub notes: Vec<SavedNote>,
    pub marks: Vec<SavedMark>,
}

pub fn notes_of(notes: &Notes) -> Vec<SavedNote> {
    notes.marks().map(|(slot, piece, mark)| (slot, piece.digit(), mark == Mark::Certain)).collect()
}

pub fn marks_of(notes: &Notes) -> Vec<SavedMark> {
    notes.row_marks().map(|(row, slot, mark)| (row, slot, SIGNS[mark as usize])).collect()
}

/// `None` if the board has no place for one of them.
pub fn read(
    saved: &[SavedNote],
    marks: &[SavedMark],
    rules: Rules,
    clues: &[Clue],
) -> Option<Notes> {
    let (mut notes, slots) = (Notes::default(), rules.positions());
    for &(slot, digit, is_certain) in saved {
        let piece = rules.pieces().find(|piece| piece.digit() == digit)?;
        slot.is_none_or(|slot| slot < slots).then_some(())?;
        notes.set(slot, piece, Some(if is_certain { Mark::Certain } else { Mark::Crossed }));
    }
    for &(row, slot, sign) in marks {
        let clue = *clues.get(row).filter(|_| slot < slots)?;
        let mark = RowMark::allowed(clue.into()).find(|&it| SIGNS[it as usize] == sign)?;
        notes.set_row_mark(row, slot, Some(mark));
    }
    Some(notes)
}
