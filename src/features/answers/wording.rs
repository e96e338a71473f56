//! What is said of the answers that a person gives.

use code_breaker_core::{Lies, ShownClue};

use crate::{features::prelude::*, ui::words::numbered};

/// That no code fits, and which tries are to blame.
pub fn conflict(rows: &[usize], were_brought: bool, lies: Lies) -> (Phrase, Phrase) {
    let (count, tries) = (rows.len(), numbered(rows));
    if lies != Lies::None {
        (t!("clues-conflict"), t!("clues-doubts-lie", tries))
    } else if were_brought {
        (t!("clues-conflict"), t!("clues-doubts", count, tries))
    } else {
        (t!("computer-conflict"), t!("computer-doubts", count, tries))
    }
}

pub fn change(row: usize) -> Phrase {
    t!("computer-change", row = row + 1)
}

pub fn rescore(clue: ShownClue, style: PieceStyle) -> Phrase {
    let pieces = || commas(clue.pieces().map(|it| words::seen(it, style)));
    t!("computer-rescore", pegs = clue.guess().map_or_else(pieces, |it| style.pegs(it).into()))
}
