//! Exporting and importing the save.

use super::{counted, listed};
use crate::play::Gains;

pub const ABOUT: &str = "One file holds your matches, statistics and settings. Keep it as a backup, or import it on another device. An import only adds, and counts no match twice.";

pub fn found(folder: &str, count: usize) -> String {
    match count {
        0 => format!("There is no export in {folder}. Put one there, or drop it on this window."),
        _ => format!("Pick an export from {folder}, or drop one on this window."),
    }
}

pub fn gains(gains: Gains) -> Vec<String> {
    let parts = [
        (gains.matches, "finished match", "finished matches"),
        (gains.days, "daily result", "daily results"),
        (gains.puzzles, "solved puzzle", "solved puzzles"),
        (gains.unfinished, "unfinished match", "unfinished matches"),
    ];
    let added = listed(
        parts
            .into_iter()
            .filter(|part| part.0 > 0)
            .map(|(count, one, many)| counted(count, one, many)),
    );
    let mut lines = vec![if added.is_empty() {
        "This file has no match that you lack.".into()
    } else {
        format!("This file adds {added}.")
    }];
    lines.extend((gains.left_out > 0).then(|| {
        let left_out = counted(gains.left_out, "unfinished match", "unfinished matches");
        format!("It leaves out {left_out}, since you have one of the same kind here. Finish yours, then import again.")
    }));
    lines
}
