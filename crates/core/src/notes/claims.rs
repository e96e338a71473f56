//! What each note says about the code.

use super::{Mark, Notes, RowMark};
use crate::{Fact, Piece, ShownClue};

/// Where a note stands. Rows and slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoteAt {
    /// On a piece, for the whole code.
    Code(Piece),
    /// On a piece, for one slot.
    Slot(usize, Piece),
    /// On a piece of a played row.
    Row {
        /// Which try.
        row: usize,
        /// Which of its pieces.
        slot: usize,
    },
    /// On the covered piece of this row, which it takes to be this one.
    Covered(usize, Piece),
    /// The mask, on this row.
    Mask(usize),
}

/// One note, and what is true of the code if it is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The note.
    pub source: NoteAt,
    /// The first is about the note's own place. A mark on a row may add how often its piece is in.
    /// The mask and a covered piece have none.
    pub facts: Vec<Fact>,
}

impl Notes {
    /// Every note. Copies of a piece in one row are counted together, since a clue does not say
    /// which of them scored.
    pub fn claims(&self, clues: &[ShownClue]) -> Vec<Claim> {
        let mut claims = Vec::from_iter(self.marks().map(|(slot, piece, mark)| Claim {
            source: slot.map_or(NoteAt::Code(piece), |slot| NoteAt::Slot(slot, piece)),
            facts: vec![mark.fact(slot, piece)],
        }));
        for (row, slot, mark) in self.row_marks() {
            let Some(clue) = clues.get(row).filter(|_| self.mask() != Some(row)) else { continue };
            let Some(piece) = clue.piece(slot) else { continue };
            let is_copy = |&it: &usize| clue.piece(it).or(self.covered(row)) == Some(piece);
            let copies = || (0..clue.slots()).filter(is_copy);
            let having = |mark| copies().filter(|&it| self.row_mark(row, it) == Some(mark)).count();
            let place = if mark == RowMark::Exact { Mark::Certain } else { Mark::Crossed };
            let count = match mark {
                RowMark::NotHere | RowMark::Exact => None,
                RowMark::Missed => Some(match copies().count() - having(RowMark::Missed) {
                    0 => Fact::Out(piece),
                    count => Fact::AtMost { piece, count },
                }),
                RowMark::Misplaced | RowMark::Scored => {
                    Some(match having(mark) + having(RowMark::Exact) {
                        1 => Fact::In(piece),
                        count => Fact::AtLeast { piece, count },
                    })
                }
            };
            // A piece that scored may be in its place or not.
            let place = (mark != RowMark::Scored).then(|| place.fact(Some(slot), piece));
            let facts = place.into_iter().chain(count).collect();
            claims.push(Claim { source: NoteAt::Row { row, slot }, facts });
        }
        let covered = self.covered_pieces().map(|(row, piece)| NoteAt::Covered(row, piece));
        let of_twists = covered.chain(self.mask().map(NoteAt::Mask));
        claims.extend(of_twists.map(|source| Claim { source, facts: Vec::new() }));
        claims
    }
}

impl Mark {
    /// What it says of a piece in a slot or, with no slot, in the whole code.
    pub fn fact(self, slot: Option<usize>, piece: Piece) -> Fact {
        match (slot, self) {
            (None, Self::Crossed) => Fact::Out(piece),
            (None, Self::Certain) => Fact::In(piece),
            (Some(slot), Self::Crossed) => Fact::NotAt { slot, piece },
            (Some(slot), Self::Certain) => Fact::At { slot, piece },
        }
    }
}
