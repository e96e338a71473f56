//! What is said of the answers that a person gives.

use code_breaker_core::Code;

use crate::{features::prelude::*, ui::words::numbered};

/// That no code fits, and which tries are to blame.
pub fn conflict(rows: &[usize], were_brought: bool) -> (Phrase, Phrase) {
    let (count, tries) = (rows.len(), numbered(rows));
    if were_brought {
        (t!("clues-conflict"), t!("clues-doubts", count, tries))
    } else {
        (t!("computer-conflict"), t!("computer-doubts", count, tries))
    }
}

pub fn change(row: usize) -> Phrase {
    t!("computer-change", row = row + 1)
}

pub fn rescore(guess: Code, style: PieceStyle) -> Phrase {
    t!("computer-rescore", pegs = style.pegs(guess))
}
