//! The notes.

use code_breaker_core::{Mark, Notes, Piece};

use crate::{features::prelude::*, ui::words::listed};

pub fn card(slot: Option<usize>) -> Phrase {
    match slot {
        Some(slot) => t!("notes-card-slot", slot = slot + 1),
        None => t!("notes-card"),
    }
}

fn key(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::Crossed) => "crossed",
        Some(Mark::Certain) => "certain",
        None => "none",
    }
}

/// The state of a piece in the tray.
pub fn mark(slot: Option<usize>, mark: Mark) -> Phrase {
    let mark = key(Some(mark));
    match slot {
        Some(slot) => t!("mark-in-slot", mark, slot = slot + 1),
        None => t!("mark", mark),
    }
}

pub fn noted(
    slot: Option<usize>,
    piece: Piece,
    now: Option<Mark>,
    is_proven: bool,
    style: PieceStyle,
) -> Phrase {
    let (peg, mark) = (style.peg(piece), key(now));
    match (slot.map(|slot| slot + 1), is_proven) {
        (None, false) => t!("noted", peg, mark),
        (Some(slot), false) => t!("noted-in-slot", peg, mark, slot),
        (None, true) => t!("proven", peg, mark),
        (Some(slot), true) => t!("proven-in-slot", peg, mark, slot),
    }
}

/// All the notes, without those that follow from others.
pub fn all(notes: &Notes, game: &Game) -> Vec<Phrase> {
    let rules = game.state.rules();
    let line = |slot: Option<usize>, wanted: Mark| {
        let follows = |piece: Piece| {
            let is_settled = |slot| {
                notes.get(None, piece) == Some(Mark::Crossed) || notes.certain_at(slot).is_some()
            };
            wanted == Mark::Crossed && slot.is_some_and(is_settled)
        };
        let pieces =
            rules.pieces().filter(|&it| notes.get(slot, it) == Some(wanted) && !follows(it));
        let (pegs, mark) = (listed(pieces.map(|it| game.style.peg(it))), key(Some(wanted)));
        (!pegs.is_empty()).then(|| match slot {
            Some(slot) => t!("notes-list-in-slot", mark, pegs, slot = slot + 1),
            None => t!("notes-list", mark, pegs),
        })
    };
    let scopes = [None].into_iter().chain((0..rules.positions()).map(Some));
    scopes
        .flat_map(|slot| [Mark::Certain, Mark::Crossed].map(|it| line(slot, it)))
        .flatten()
        .collect()
}

pub fn for_slot(slot: usize) -> Phrase {
    t!("notes-for-slot", slot = slot + 1)
}

/// A cell of the grid. For the whole code it is called as the tray's piece is.
pub fn cell(slot: Option<usize>, piece: Piece, style: PieceStyle) -> Phrase {
    match slot {
        Some(slot) => {
            t!("notes-cell", piece = crate::ui::words::piece(piece, style), slot = slot + 1)
        }
        None => crate::ui::words::piece(piece, style),
    }
}
