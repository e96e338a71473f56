//! Exporting and importing the save.

use code_breaker_core::Date;

use crate::{
    features::prelude::*,
    save::Changes,
    ui::words::{
        kept_game, listed, name,
        notice::{any, damaged},
    },
};

/// What an export is called, if its name still has the date that the game gave it.
pub fn dated(file: &str) -> Option<Phrase> {
    let date: Date = file.strip_prefix("code-breaker-save-")?.get(..10)?.parse().ok()?;
    Some(t!("transfer-dated", date = calendar::date(date)))
}

pub fn added(Changes { gains, unfinished, .. }: &Changes, is_link: bool) -> Option<Phrase> {
    let added = [
        any(gains.matches).map(|count| t!("import-finished", count)),
        any(gains.days).map(|count| t!("import-days", count)),
        any(gains.puzzles).map(|count| t!("import-puzzles", count)),
        any(unfinished.added).map(|count| t!("import-unfinished", count)),
    ];
    let added = listed(added.into_iter().flatten());
    (!added.is_empty())
        .then(|| if is_link { t!("import-link-adds", added) } else { t!("import-adds", added) })
}

/// What becomes of what is here already, and what the file has lost.
pub fn changed(Changes { gains, unfinished, lost }: &Changes) -> impl Iterator<Item = Phrase> {
    let lines = [
        (*lost != Damage::default()).then(|| t!("import-damaged", lost = damaged(*lost))),
        any(gains.stars).map(|count| t!("import-stars", count)),
        gains.rating.map(|(before, after)| {
            t!("import-rating", before = before.to_string(), after = after.to_string())
        }),
        any(gains.bettered).map(|count| t!("import-betters", count)),
        any(unfinished.updated).map(|count| t!("import-updates", count)),
        any(unfinished.ended).map(|count| t!("import-closes", count)),
        any(gains.exchanges).map(|count| t!("import-dares", count)),
        gains.shortens_a_streak.then(|| t!("import-shortens")),
    ];
    lines.into_iter().flatten()
}

pub fn conflict(own: &Game, theirs: &Game) -> Phrase {
    match name(own) {
        shared if shared == name(theirs) => t!("import-conflict", name = shared),
        _ => t!("import-conflict-plain"),
    }
}

/// Enough to tell two matches of one mode apart.
pub fn work_in(game: &Game) -> Phrase {
    match game.notes.count() {
        0 => kept_game(game),
        count => commas([kept_game(game), t!("import-notes", count)]),
    }
}
