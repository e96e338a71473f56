//! Exporting and importing the save.

use super::{counted, kept_game, listed, name};
use crate::{history::Changes, modes::Game};

pub const ABOUT: &str = "One file holds your matches, statistics and settings. Keep it as a backup, or import it on another device. An import first shows what it will do, and counts no match twice.";

pub fn found(folder: &str, count: usize) -> String {
    match count {
        0 => format!("There is no export in {folder}. Put one there, or drop it on this window."),
        _ => format!("Pick an export from {folder}, or drop one on this window."),
    }
}

pub fn changes(changes: &Changes) -> Vec<String> {
    let parts = [
        (changes.matches, "finished match", "finished matches"),
        (changes.days, "daily result", "daily results"),
        (changes.puzzles, "solved puzzle", "solved puzzles"),
        (changes.unfinished, "unfinished match", "unfinished matches"),
    ];
    let added = listed(
        parts
            .into_iter()
            .filter(|part| part.0 > 0)
            .map(|(count, one, many)| counted(count, one, many)),
    );
    let mut lines = Vec::from_iter((!added.is_empty()).then(|| format!("This file adds {added}.")));
    let unfinished = |count| counted(count, "unfinished match", "unfinished matches");
    lines.extend(
        (changes.updated > 0)
            .then(|| format!("It brings {} up to date.", unfinished(changes.updated))),
    );
    lines.extend(
        (changes.ended > 0).then(|| {
            format!("It closes {} that ended on another device.", unfinished(changes.ended))
        }),
    );
    if lines.is_empty() && changes.conflicts.is_empty() {
        lines.push("This file has no match that you lack.".into());
    }
    lines
}

pub const KEEP_OWN: &str = "This device’s";
pub const TAKE_THEIRS: &str = "The file’s";

pub fn conflict(own: &Game) -> String {
    format!(
        "{}: this device and the file each have an unfinished match. Which one should stay here?",
        name(own)
    )
}

/// Enough to tell two matches of one mode apart.
pub fn work_in(game: &Game) -> String {
    match game.notes.marks().count() {
        0 => kept_game(game),
        notes => format!("{}, {}", kept_game(game), counted(notes, "note", "notes")),
    }
}
