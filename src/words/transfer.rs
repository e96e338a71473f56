//! Exporting and importing the save.

use code_breaker_core::Date;

use super::{Phrase, calendar, commas, kept_game, listed, name, t};
use crate::{history::Changes, modes::Game};

/// What an export is called, if its name still has the date that the game gave it.
pub fn dated(file: &str) -> Option<Phrase> {
    let date: Date = file.strip_prefix("code-breaker-save-")?.get(..10)?.parse().ok()?;
    Some(t!("transfer-dated", date = calendar::date(date)))
}

fn any(count: usize) -> Option<usize> {
    (count > 0).then_some(count)
}

pub fn added(changes: &Changes) -> Option<Phrase> {
    let added = [
        any(changes.matches).map(|count| t!("import-finished", count)),
        any(changes.days).map(|count| t!("import-days", count)),
        any(changes.puzzles).map(|count| t!("import-puzzles", count)),
        any(changes.unfinished).map(|count| t!("import-unfinished", count)),
    ];
    let added = listed(added.into_iter().flatten());
    (!added.is_empty()).then(|| t!("import-adds", added))
}

/// What becomes of matches and dares that are here already.
pub fn changed(changes: &Changes) -> impl Iterator<Item = Phrase> {
    let updated = any(changes.updated).map(|count| t!("import-updates", count));
    let ended = any(changes.ended).map(|count| t!("import-closes", count));
    let dares = any(changes.exchanges).map(|count| t!("import-dares", count));
    [updated, ended, dares].into_iter().flatten()
}

pub fn conflict(own: &Game, theirs: &Game) -> Phrase {
    match name(own) {
        shared if shared == name(theirs) => t!("import-conflict", name = shared),
        _ => t!("import-conflict-plain"),
    }
}

/// Enough to tell two matches of one mode apart.
pub fn work_in(game: &Game) -> Phrase {
    match game.notes.marks().count() {
        0 => kept_game(game),
        count => commas([kept_game(game), t!("import-notes", count)]),
    }
}
