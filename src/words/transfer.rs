//! Exporting and importing the save.

use super::{Phrase, commas, kept_game, listed, name, t};
use crate::{history::Changes, modes::Game};

pub fn found(folder: &str, count: usize) -> Phrase {
    t!("transfer-found", count, folder = folder.to_owned())
}

pub fn changes(changes: &Changes) -> Vec<Phrase> {
    let any = |count: usize| (count > 0).then_some(count);
    let added = [
        any(changes.matches).map(|count| t!("import-finished", count)),
        any(changes.days).map(|count| t!("import-days", count)),
        any(changes.puzzles).map(|count| t!("import-puzzles", count)),
        any(changes.unfinished).map(|count| t!("import-unfinished", count)),
    ];
    let added = listed(added.into_iter().flatten());
    let lines = [
        (!added.is_empty()).then(|| t!("import-adds", added)),
        any(changes.updated).map(|count| t!("import-updates", count)),
        any(changes.ended).map(|count| t!("import-closes", count)),
    ];
    let mut lines = Vec::from_iter(lines.into_iter().flatten());
    if lines.is_empty() && changes.conflicts.is_empty() {
        lines.push(t!("import-nothing"));
    }
    lines
}

pub fn conflict(own: &Game) -> Phrase {
    t!("import-conflict", name = name(own))
}

/// Enough to tell two matches of one mode apart.
pub fn work_in(game: &Game) -> Phrase {
    match game.notes.marks().count() {
        0 => kept_game(game),
        count => commas([kept_game(game), t!("import-notes", count)]),
    }
}
