//! What a reason is called.

use code_breaker_core::{Listing, Reason, ShownClue, Step, Technique};
use code_breaker_messages::{Phrase, t};

pub fn technique_name(technique: Technique) -> Phrase {
    match technique {
        Technique::NothingScored => t!("technique-nothing-scored"),
        Technique::CountThem => t!("technique-count-them"),
        Technique::RightPlace => t!("technique-right-place"),
        Technique::OnlyPlaceLeft => t!("technique-only-place-left"),
        Technique::OneChange => t!("technique-one-change"),
        Technique::WhatIsMissing => t!("technique-what-is-missing"),
        Technique::AddThemUp => t!("technique-add-them-up"),
        Technique::Suppose => t!("technique-suppose"),
        Technique::EitherWay => t!("technique-either-way"),
    }
}

/// The name of its technique, unless that would be untrue of it.
pub fn title(step: &Step, clues: &[ShownClue]) -> Phrase {
    match &step.reason {
        Reason::WrongNotes { .. } => t!("title-wrong-note"),
        Reason::FewCodes(listing) if swapped_row(listing, clues).is_some() => t!("title-one-swap"),
        Reason::Lie { .. } | Reason::SameTwice => t!("title-find-the-lie"),
        Reason::TwoLies { .. } => t!("title-only-one-lie"),
        Reason::FewCodes(_) | Reason::OnlyCodes(_) => t!("title-few-codes"),
        Reason::SlotsChanged { slots } if slots.len() == 1 => t!("technique-one-change"),
        Reason::SlotsChanged { .. } | Reason::PiecesSwapped { .. } => t!("title-compare"),
        reason => technique_name(reason.technique()),
    }
}

/// The row whose codes are listed, if it has all but two pieces in their place, and those swapped.
pub(crate) fn swapped_row(listing: &Listing, clues: &[ShownClue]) -> Option<usize> {
    let [row] = listing.rows[..] else { return None };
    (clues[row].is_one_swap_off() && listing.supposed.is_none()).then_some(row)
}
