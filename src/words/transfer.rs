//! Exporting and importing the save.

use super::{counted, listed};
use crate::{
    play::Gains,
    storage::{BadFile, DEEPEST_EXPORT, LARGEST_EXPORT},
};

pub const ABOUT: &str = "One file holds your matches, statistics and settings. Keep it as a backup, or import it on another device. An import only adds, and counts no match twice.";
pub const IMPORTED: &str = "The save was imported.";
pub const NOT_STORED: &str = "The import could not be stored, so nothing was changed.";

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

pub fn unreadable(cause: &str) -> String {
    format!("Nothing was imported. The file could not be read: {cause}.")
}

pub fn refused(fault: &BadFile) -> String {
    let cause = match fault {
        BadFile::TooLarge => format!("is larger than {} MB", LARGEST_EXPORT / 1_000_000),
        BadFile::TooDeep => format!("nests more than {DEEPEST_EXPORT} brackets deep"),
        BadFile::Empty => "is empty".into(),
        BadFile::NotASave => "is not a Code Breaker save".into(),
        BadFile::Newer => "is from a newer version of the game".into(),
        BadFile::Syntax { line, cause } => format!("is damaged in line {line}: {cause}"),
        BadFile::Unplayable => "holds a match that could not have been played".into(),
    };
    format!("Nothing was imported. The file {cause}.")
}
