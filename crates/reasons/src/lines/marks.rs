//! The marks that a player would put on a row, going by what is known.

use code_breaker_core::{Fact, Piece, RowMark, ShownAnswer};

use super::Telling;
use crate::{Badges, Known, Picture, Place, Tag};

impl Telling<'_> {
    /// Only a mark that rests on something supposed is a ghost.
    fn tag(&self, row: usize, slot: usize) -> Tag {
        let firm = self.mark(row, slot, &Known::new(self.known.rules, &self.step.given));
        match self.mark(row, slot, &self.known) {
            None if self.piece(row, slot).is_none() => Tag::Background,
            None => Tag::Plain,
            Some(mark) if self.ghosts.is_empty() || firm == Some(mark) => Tag::Mark(mark),
            Some(mark) => Tag::Ghost(mark),
        }
    }

    pub(super) fn mark(&self, row: usize, slot: usize, known: &Known) -> Option<RowMark> {
        let (piece, answer) = (self.piece(row, slot)?, self.clues[row].answer());
        // A clue does not say which copies scored. Those in their place come first, and then
        // those that may be.
        let rank = |it: usize| (!known.is_at(it, piece), !known.may_be_at(it, piece), it);
        let ahead =
            self.played(row).filter(|&(at, it)| it == piece && rank(at) < rank(slot)).count();
        let has_scored = ahead < known.least(piece);
        match answer {
            ShownAnswer::Total(_) if has_scored => Some(RowMark::Scored),
            _ if known.may_be_at(slot, piece) => known.is_at(slot, piece).then_some(RowMark::Exact),
            ShownAnswer::Rusted(_) => Some(RowMark::NotHere),
            _ if ahead >= known.most(piece) => Some(RowMark::Missed),
            ShownAnswer::Total(_) => None,
            // A covered piece that is in its place would have scored instead.
            _ if has_scored && !self.is_covered(row) => Some(RowMark::Misplaced),
            _ => Some(RowMark::NotHere),
        }
    }

    /// A row's badges, and its pieces in these slots with their marks.
    pub(super) fn show(
        &self,
        row: usize,
        badges: Badges,
        is_lit: impl Fn(usize) -> bool,
    ) -> Picture {
        let tagged = |slot| {
            (Place { row, slot }, if is_lit(slot) { self.tag(row, slot) } else { Tag::Background })
        };
        let pieces = (0..self.slots()).map(tagged).collect();
        let badges = match self.clues[row].answer() {
            ShownAnswer::Whole(_) => badges,
            ShownAnswer::Rusted(_) => Badges::Exact,
            ShownAnswer::Total(_) => Badges::Both,
        };
        Picture { pieces, badges: vec![(row, badges)], ..Picture::default() }
    }

    pub(super) fn show_all(&self, row: usize, badges: Badges) -> Picture {
        self.show(row, badges, |_| true)
    }

    pub(super) fn show_pieces(&self, row: usize, badges: Badges, lit: &[Piece]) -> Picture {
        self.show(row, badges, |slot| self.piece(row, slot).is_some_and(|it| lit.contains(&it)))
    }

    /// Whole rows, with no piece singled out.
    pub(super) fn show_rows(&self, rows: &[usize], badges: Badges) -> Picture {
        let each = rows.iter().map(|&row| self.show(row, badges, |_| false));
        each.fold(Picture::default(), Picture::and)
    }

    /// The pieces of the step's rows that its news marks.
    pub(super) fn marked_by_news(&self) -> Picture {
        let marked = |&row: &usize| {
            let is_lit = |slot: usize| {
                let is_about = |fact: &Fact| match *fact {
                    Fact::At { slot: at, .. } | Fact::NotAt { slot: at, .. } if at != slot => false,
                    _ => Some(fact.piece()) == self.piece(row, slot),
                };
                self.news.iter().any(is_about)
            };
            Picture { badges: Vec::new(), ..self.show(row, Badges::Both, is_lit) }
        };
        self.step.rows.iter().map(marked).fold(Picture::default(), Picture::and)
    }

    /// The row's pieces, each only as often as `times` says.
    pub(super) fn copies(&self, row: usize, times: impl Fn(Piece) -> usize) -> Vec<Piece> {
        let mut kept = Vec::new();
        for piece in self.pieces(row) {
            if kept.iter().filter(|&&it| it == piece).count() < times(piece) {
                kept.push(piece);
            }
        }
        kept
    }

    /// The pieces that are known to have scored in the row.
    pub(super) fn scored(&self, row: usize) -> Vec<Piece> {
        self.copies(row, |piece| self.known.least(piece))
    }

    pub(super) fn may_have_scored(&self, row: usize) -> Vec<Piece> {
        self.copies(row, |piece| self.known.most(piece))
    }

    /// The pieces that are known to be in the code.
    pub(super) fn held(&self) -> Vec<Piece> {
        self.known.rules.pieces().flat_map(|it| vec![it; self.known.least(it)]).collect()
    }

    /// The row's slots that are known to be right or, with `may_be`, not known to be wrong.
    pub(super) fn right_slots(&self, row: usize, may_be: bool) -> Vec<usize> {
        let is_right = |&(slot, piece): &(usize, Piece)| {
            self.known.is_at(slot, piece) || may_be && self.known.may_be_at(slot, piece)
        };
        self.played(row).filter(is_right).map(|(slot, _)| slot).collect()
    }

    /// Those whose piece is in view.
    pub(super) fn other_slots(&self, row: usize, slots: &[usize]) -> Vec<usize> {
        self.played(row).map(|(slot, _)| slot).filter(|it| !slots.contains(it)).collect()
    }

    pub(super) fn in_slots(&self, row: usize, slots: &[usize]) -> Vec<Piece> {
        slots.iter().filter_map(|&slot| self.piece(row, slot)).collect()
    }
}
