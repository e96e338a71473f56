//! The record of a match's notes.

use code_breaker_core::{Mark, Notes, RowMark, Rules, ShownClues};
use serde::{Deserialize, Serialize};

/// A note's slot, if it has one, its piece, and whether it is certain or crossed off.
pub type SavedNote = (Option<usize>, char, bool);
/// A played piece's row and slot, and its mark's sign. The mask and the digit of a covered piece
/// belong to a row, and have slot 0.
pub type SavedMark = (usize, usize, char);

/// In the order of `RowMark::ALL`.
const SIGNS: [char; 5] = ['-', 'x', '~', 'v', '+'];
const MASK: char = 'm';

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
    let marks = notes.row_marks().map(|(row, slot, mark)| (row, slot, SIGNS[mark as usize]));
    let covered = notes.covered_pieces().map(|(row, piece)| (row, 0, piece.digit()));
    marks.chain(covered).chain(notes.mask().map(|row| (row, 0, MASK))).collect()
}

/// `None` if the board has no place for one of them.
pub fn read(
    saved: &[SavedNote],
    marks: &[SavedMark],
    rules: Rules,
    clues: &ShownClues,
) -> Option<Notes> {
    let (mut notes, slots) = (Notes::default(), rules.positions());
    let piece = |digit: char| rules.pieces().find(|piece| piece.digit() == digit);
    for &(slot, digit, is_certain) in saved {
        let piece = piece(digit)?;
        slot.is_none_or(|slot| slot < slots).then_some(())?;
        notes.set(slot, piece, Some(if is_certain { Mark::Certain } else { Mark::Crossed }));
    }
    for &(row, slot, sign) in marks {
        let clue = *clues.rows.get(row)?;
        if sign == MASK && clues.may_lie(row) {
            notes.set_mask(Some(row));
        } else if let Some(piece) = clue.covered().and(piece(sign)) {
            notes.set_covered(row, Some(piece));
        } else {
            let mark = RowMark::allowed(clue).find(|&it| SIGNS[it as usize] == sign)?;
            notes.set_row_mark(row, slot, Some(clue.piece(slot).and(Some(mark))?));
        }
    }
    Some(notes)
}
