mod claims;
mod consequences;
mod row_mark;

pub use self::{
    claims::{Claim, NoteAt},
    row_mark::{RowMark, RowSum},
};
use crate::{Code, Piece, Rules, ShownClue};

/// What a note says about a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// It is not there.
    Crossed,
    /// It is there.
    Certain,
}

/// Marks on pieces, each for one slot or, with no slot, for the code as a whole, and marks on the
/// pieces of played rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    whole: [Option<Mark>; Piece::KINDS],
    by_slot: [[Option<Mark>; Piece::KINDS]; Code::MAX_LENGTH],
    rows: [[Option<RowMark>; Code::MAX_LENGTH]; Rules::MAX_TRIES],
    covered: [Option<Piece>; Rules::MAX_TRIES],
    mask: Option<usize>,
}

impl Notes {
    /// The mark that was set.
    pub fn get(&self, slot: Option<usize>, piece: Piece) -> Option<Mark> {
        match slot {
            None => self.whole[piece.index()],
            Some(slot) => self.by_slot.get(slot)?[piece.index()],
        }
    }

    /// Sets or clears a mark. A slot has at most one certain piece, the one marked last.
    pub fn set(&mut self, slot: Option<usize>, piece: Piece, mark: Option<Mark>) {
        let Some(slot) = slot else { return self.whole[piece.index()] = mark };
        let Some(marks) = self.by_slot.get_mut(slot) else { return };
        if mark == Some(Mark::Certain) {
            marks.iter_mut().for_each(|other| _ = other.take_if(|it| *it == Mark::Certain));
        }
        marks[piece.index()] = mark;
    }

    /// The mark that was set, else the one that the other marks imply.
    pub fn implied(&self, slot: Option<usize>, piece: Piece) -> Option<Mark> {
        self.get(slot, piece).or_else(|| match slot {
            None => (0..Code::MAX_LENGTH)
                .any(|slot| self.certain_at(slot) == Some(piece))
                .then_some(Mark::Certain),
            Some(slot) => (self.get(None, piece) == Some(Mark::Crossed)
                || self.certain_at(slot).is_some())
            .then_some(Mark::Crossed),
        })
    }

    /// The piece that is marked as certain for a slot.
    pub fn certain_at(&self, slot: usize) -> Option<Piece> {
        Piece::first(Piece::KINDS).find(|&piece| self.get(Some(slot), piece) == Some(Mark::Certain))
    }

    /// Every mark that was set, those for the whole code first.
    pub fn marks(&self) -> impl Iterator<Item = (Option<usize>, Piece, Mark)> {
        [None].into_iter().chain((0..Code::MAX_LENGTH).map(Some)).flat_map(move |slot| {
            Piece::first(Piece::KINDS)
                .filter_map(move |piece| Some((slot, piece, self.get(slot, piece)?)))
        })
    }

    /// The mark on a played piece.
    pub fn row_mark(&self, row: usize, slot: usize) -> Option<RowMark> {
        *self.rows.get(row)?.get(slot)?
    }

    /// Sets or clears the mark on a played piece.
    pub fn set_row_mark(&mut self, row: usize, slot: usize, mark: Option<RowMark>) {
        if let Some(place) = self.rows.get_mut(row).and_then(|marks| marks.get_mut(slot)) {
            *place = mark;
        }
    }

    /// Every marked played piece, with its row and its slot.
    pub fn row_marks(&self) -> impl Iterator<Item = (usize, usize, RowMark)> {
        self.rows.iter().enumerate().flat_map(|(row, marks)| {
            marks.iter().enumerate().filter_map(move |(slot, mark)| Some((row, slot, (*mark)?)))
        })
    }

    /// What the player takes a row's covered piece to be.
    pub fn covered(&self, row: usize) -> Option<Piece> {
        *self.covered.get(row)?
    }

    /// Sets or clears that.
    pub fn set_covered(&mut self, row: usize, piece: Option<Piece>) {
        if let Some(place) = self.covered.get_mut(row) {
            *place = piece;
        }
    }

    /// Every covered piece that is noted, with its row.
    pub fn covered_pieces(&self) -> impl Iterator<Item = (usize, Piece)> {
        self.covered.iter().enumerate().filter_map(|(row, piece)| Some((row, (*piece)?)))
    }

    /// The row that the player suspects of lying. Its marks say nothing meanwhile.
    pub fn mask(&self) -> Option<usize> {
        self.mask
    }

    /// Moves the mask, or takes it off.
    pub fn set_mask(&mut self, row: Option<usize>) {
        self.mask = row;
    }

    /// Compares a row's marks with its clue, and with nothing else.
    pub fn row_sum(&self, row: usize, clue: ShownClue) -> RowSum {
        let marks = self.rows.get(row).filter(|_| self.mask != Some(row));
        marks.map_or(RowSum::Open, |marks| RowSum::of(&marks[..clue.slots()], clue))
    }

    /// How many notes and marks were set.
    pub fn count(&self) -> usize {
        self.marks().count()
            + self.row_marks().count()
            + self.covered_pieces().count()
            + usize::from(self.mask.is_some())
    }

    /// Whether it has every note and mark of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        other.marks().all(|(slot, piece, mark)| self.get(slot, piece) == Some(mark))
            && other.row_marks().all(|(row, slot, mark)| self.row_mark(row, slot) == Some(mark))
            && other.covered_pieces().all(|(row, piece)| self.covered(row) == Some(piece))
            && other.mask.is_none_or(|row| self.mask == Some(row))
    }
}

#[cfg(test)]
mod tests;
