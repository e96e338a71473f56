//! The things that a reason counts, what is sure to count and what may, and how that is drawn.

use std::iter::repeat_n;

use code_breaker_core::{Clash, Clue, Fact, Piece, Reason, RowMark};

use super::Item;
use crate::{
    Badges, Broken, Picture, Place, Tag,
    known::{Known, at_least},
};

#[derive(Clone, Copy, Debug)]
pub struct CitedRow {
    pub index: usize,
    pub clue: Clue,
}

impl CitedRow {
    pub fn score(&self) -> usize {
        usize::from(self.clue.answer.exact) + usize::from(self.clue.answer.misplaced)
    }

    pub fn missing(&self) -> usize {
        self.pieces().len().saturating_sub(self.score())
    }

    pub fn pieces(&self) -> &[Piece] {
        self.clue.guess.pieces()
    }

    pub(super) fn slots_of(&self, piece: Piece) -> Vec<usize> {
        (0..self.pieces().len()).filter(|&slot| self.pieces()[slot] == piece).collect()
    }

    /// Whether naming a piece would not tell which slot is meant.
    pub fn has_twins(&self, slots: &[usize]) -> bool {
        slots.iter().any(|&slot| self.slots_of(self.pieces()[slot]).len() > 1)
    }

    pub(super) fn slots_tagged(&self, known: &Known, is: impl Fn(Tag) -> bool) -> Vec<usize> {
        (0..self.pieces().len()).filter(|&slot| is(self.place_tag(slot, known))).collect()
    }

    pub(super) fn place(&self, slot: usize) -> Place {
        Place { row: self.index, slot }
    }

    /// How many of a piece are known to be in their place, and how many may be.
    fn in_place(&self, piece: Piece, known: &Known) -> (usize, usize) {
        let slots = self.slots_of(piece);
        let sure = slots.iter().filter(|&&slot| known.is_at(slot, piece)).count();
        (sure, slots.iter().filter(|&&slot| known.may_be_at(slot, piece)).count())
    }

    /// Of like pieces, those in their place score first. One stays plain while that leaves it open.
    pub(super) fn score_tag(&self, slot: usize, known: &Known) -> Tag {
        let piece = self.pieces()[slot];
        let (sure, possible) = self.in_place(piece, known);
        let is_barred = |slot: usize| !known.may_be_at(slot, piece);
        let ahead = self.slots_of(piece).into_iter().filter(|&it| it < slot && is_barred(it));
        let (earliest, latest) = match is_barred(slot) {
            true => [possible + ahead.count(); 2].into(),
            false => (sure, possible - 1),
        };
        if known.is_at(slot, piece) {
            Tag::Mark(RowMark::Exact)
        } else if is_barred(slot) && latest < known.least(piece) {
            Tag::Mark(RowMark::Misplaced)
        } else if earliest >= known.most(piece) {
            Tag::Mark(RowMark::Missed)
        } else {
            Tag::Plain
        }
    }

    pub(super) fn place_tag(&self, slot: usize, known: &Known) -> Tag {
        match self.pieces()[slot] {
            piece if known.is_at(slot, piece) => Tag::Mark(RowMark::Exact),
            piece if known.may_be_at(slot, piece) => Tag::Plain,
            _ => Tag::Mark(RowMark::NotHere),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Tally {
    Score(CitedRow),
    /// The code's pieces that the row lacks.
    Missing(CitedRow),
    Exact(CitedRow),
    Misplaced(CitedRow),
    /// The code's pieces.
    Length,
    /// The pieces for a slot.
    Slot(usize),
    /// The slots for a piece.
    Places(Piece),
}

impl Tally {
    /// `None` for a reason that is no single count.
    pub(super) fn of(reason: &Reason, row: Option<CitedRow>) -> Option<Self> {
        use Reason::*;
        Some(match *reason {
            NothingScored | EverythingScored | PieceCounted(_) | ScoreExplained | ScoreTooLow
            | ScoreNeeds => Self::Score(row?),
            LackExplained { .. } | LackNeeds { .. } => Self::Missing(row?),
            NoGreen | GreensExplained | GreensNeed { .. } => Self::Exact(row?),
            YellowsExplained { .. } => Self::Misplaced(row?),
            CodeFull | CodeNeeds { .. } => Self::Length,
            OnlyPieceLeft { slot } => Self::Slot(slot),
            PlacesLeft { piece, .. } => Self::Places(piece),
            _ => return None,
        })
    }

    /// The count that goes wrong, and whether it is too high.
    pub(super) fn of_clash(clash: Clash, row: impl Fn(usize) -> CitedRow) -> Option<(Self, bool)> {
        Some(match clash {
            Clash::ScoreHigher(at) => (Self::Score(row(at)), true),
            Clash::ScoreLower(at) => (Self::Score(row(at)), false),
            Clash::LacksMore(at) => (Self::Missing(row(at)), true),
            Clash::LacksFewer(at) => (Self::Missing(row(at)), false),
            Clash::MoreGreens(at) => (Self::Exact(row(at)), true),
            Clash::FewerGreens(at) => (Self::Exact(row(at)), false),
            Clash::MoreYellows(at) => (Self::Misplaced(row(at)), true),
            Clash::FewerYellows(at) => (Self::Misplaced(row(at)), false),
            Clash::TooManyPieces => (Self::Length, true),
            Clash::TooFewPieces => (Self::Length, false),
            Clash::EmptySlot(slot) => (Self::Slot(slot), false),
            Clash::NoPlace(piece) => (Self::Places(piece), false),
            _ => return None,
        })
    }

    pub fn row(self) -> Option<CitedRow> {
        match self {
            Self::Score(row) | Self::Missing(row) | Self::Exact(row) | Self::Misplaced(row) => {
                Some(row)
            }
            Self::Length | Self::Slot(_) | Self::Places(_) => None,
        }
    }

    pub(super) fn target(self, known: &Known) -> usize {
        match self {
            Self::Score(row) => row.score(),
            Self::Missing(row) => row.missing(),
            Self::Exact(row) => row.clue.answer.exact.into(),
            Self::Misplaced(row) => row.clue.answer.misplaced.into(),
            Self::Length => known.rules.positions(),
            Self::Slot(_) => 1,
            Self::Places(piece) => known.least(piece),
        }
    }

    /// How many of a piece are sure to count, and how many may.
    fn range(self, piece: Piece, known: &Known) -> (usize, usize) {
        let (least, most) = (known.least(piece), known.most(piece));
        let played = self.row().map_or(0, |row| row.slots_of(piece).len());
        match self {
            Self::Score(_) => (least.min(played), most.min(played)),
            Self::Missing(_) | Self::Length => {
                (least.saturating_sub(played), most.saturating_sub(played))
            }
            Self::Exact(row) => row.in_place(piece, known),
            Self::Misplaced(row) => {
                let (sure, possible) = row.in_place(piece, known);
                (least.min(played).saturating_sub(possible), most.min(played).saturating_sub(sure))
            }
            Self::Slot(slot) => (0, known.may_be_at(slot, piece).into()),
            Self::Places(own) => (0, if own == piece { known.slots_left(piece).len() } else { 0 }),
        }
    }

    /// What is sure to count, or with `is_sure` false all that may.
    pub(super) fn items(self, known: &Known, is_sure: bool) -> Vec<Item> {
        let mut pieces = Vec::from_iter(known.rules.pieces());
        let in_row = |piece: Piece| self.row().and_then(|row| row.slots_of(piece).first().copied());
        pieces.sort_by_key(|&piece| in_row(piece));
        let items = |piece: Piece| {
            let (sure, possible) = self.range(piece, known);
            let is_another = matches!(self, Self::Missing(_)) && in_row(piece).is_some();
            repeat_n(Item { piece, is_another }, if is_sure { sure } else { possible })
        };
        pieces.into_iter().flat_map(items).collect()
    }

    pub(super) fn is_broken(self, known: &Known, is_over: bool) -> bool {
        let (count, target) = (self.items(known, is_over).len(), self.target(known));
        if is_over { count > target } else { count < target }
    }

    fn badges(self) -> Badges {
        match self {
            Self::Exact(_) => Badges::Exact,
            Self::Misplaced(_) => Badges::Misplaced,
            _ => Badges::Both,
        }
    }

    /// The row and its badges, with nothing said of any piece.
    pub(super) fn look(self) -> Picture {
        let Some(row) = self.row() else { return Picture::default() };
        Picture {
            pieces: (0..row.pieces().len()).map(|slot| (row.place(slot), Tag::Plain)).collect(),
            badges: vec![(row.index, self.badges())],
            ..Picture::default()
        }
    }

    /// The row and its badges, with what is known of each piece.
    pub(super) fn picture(self, known: &Known) -> Picture {
        let mut picture = self.look();
        for (Place { slot, .. }, tag) in &mut picture.pieces {
            *tag = match self {
                Self::Exact(row) => row.place_tag(*slot, known),
                Self::Misplaced(row) => {
                    match (row.place_tag(*slot, known), row.score_tag(*slot, known)) {
                        (_, Tag::Mark(RowMark::Misplaced)) => Tag::Mark(RowMark::Misplaced),
                        (Tag::Mark(RowMark::Exact), _) => Tag::Mark(RowMark::Exact),
                        _ => Tag::Plain,
                    }
                }
                Self::Score(row) | Self::Missing(row) => row.score_tag(*slot, known),
                _ => Tag::Plain,
            };
        }
        picture
    }

    /// The same, with the notes that it rests on.
    pub(super) fn traced(self, known: &Known, mut given: Vec<Fact>) -> Picture {
        match self {
            Self::Places(piece) if known.least(piece) > 0 => {
                given.push(at_least(piece, known.least(piece)));
            }
            Self::Slot(_) => given = self.crossed_notes(known),
            _ => {}
        }
        Picture { given, ..self.picture(known) }
    }

    /// The badge that cannot be met, with the nearest that it could come.
    pub(super) fn broken(self, known: &Known, is_over: bool) -> Option<Broken> {
        let (row, count) = (self.row()?, self.items(known, is_over).len());
        let would_be = match self {
            Self::Missing(_) => row.pieces().len().saturating_sub(count),
            _ => count,
        };
        Some(Broken { row: row.index, badges: self.badges(), would_be: would_be as u8 })
    }

    /// The notes that rule things out of a count of slots.
    pub(super) fn crossed_notes(self, known: &Known) -> Vec<Fact> {
        let cells: Vec<(usize, Piece)> = match self {
            Self::Slot(slot) => known.rules.pieces().map(|piece| (slot, piece)).collect(),
            Self::Places(piece) => (0..known.rules.positions()).map(|slot| (slot, piece)).collect(),
            Self::Exact(row) => row.pieces().iter().copied().enumerate().collect(),
            _ => Vec::new(),
        };
        let crossed = cells.into_iter().filter(|&(slot, piece)| !known.may_be_at(slot, piece));
        crossed.map(|(slot, piece)| Fact::NotAt { slot, piece }).collect()
    }
}

/// Facts in terms of how often each piece is in, which is all that a score depends on.
pub(super) fn as_counts(facts: &[Fact], known: &Known) -> Vec<Fact> {
    let mut counts = Vec::new();
    for &fact in facts {
        let count = match fact {
            Fact::At { piece, .. } | Fact::In(piece) | Fact::AtLeast { piece, .. } => {
                at_least(piece, known.least(piece))
            }
            _ => fact,
        };
        if !counts.contains(&count) {
            counts.push(count);
        }
    }
    counts
}
