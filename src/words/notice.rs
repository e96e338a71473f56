//! Notices about storage, start options and what comes from outside.

use crate::{
    assist::MOST_LISTED,
    notice::{BadFile, BadOption, Notice, SaveProblem},
};

#[cfg(target_arch = "wasm32")]
pub const DOWNLOAD_REFUSED: &str = "the browser refused the download";

#[cfg(target_arch = "wasm32")]
pub fn downloaded(file: &str) -> String {
    format!("{file}, in your downloads.")
}

pub fn text(notice: &Notice) -> String {
    match notice {
        Notice::BadLink(problem) => {
            format!("This link cannot start a match: {}.", bad_option(*problem))
        }
        Notice::BadChallenge(problem) => format!("That opens no match: {problem}."),
        Notice::ImpossibleBoard(cause) => format!("That cannot be played: {cause}."),
        Notice::FutureDay => "That day has not come yet, so its code is still a secret.".into(),
        Notice::NothingPasted => {
            "Nothing could be pasted. Copy the challenge first, or type it.".into()
        }
        Notice::TooManyToList => format!(
            "The codes can be listed once {MOST_LISTED} or fewer are left, \
            with Count possible codes on."
        ),
        Notice::CannotSave(cause) => problem(*cause).into(),
        Notice::ChangedElsewhere => {
            "This game was changed in another tab. Showing the latest.".into()
        }
        Notice::DamagedRecord(reason) => {
            let fault = reason
                .as_ref()
                .map_or("was damaged".into(), |it| format!("cannot be played: {it}"));
            format!("Part of the save {fault}. It was set aside, and the rest is intact.")
        }
        Notice::DamagedStore(name) => format!(
            "The save was damaged. It was moved aside as {name}, and a new one was started."
        ),
        Notice::FileSaved(Ok(place)) => format!("Saved as {place}"),
        Notice::FileSaved(Err(cause)) => format!("The file could not be saved: {cause}."),
        Notice::FileUnreadable(cause) => {
            format!("Nothing was imported. The file could not be read: {cause}.")
        }
        Notice::FileRefused(fault) => refused(fault),
        Notice::Imported => "The save was imported.".into(),
        Notice::ImportNotStored => "The import could not be stored, so nothing was changed.".into(),
        Notice::ImportNotRead => {
            "The save on this device could not be read, so nothing was changed.".into()
        }
        Notice::ExportNotRead => {
            "The save could not be read whole, so nothing was exported.".into()
        }
    }
}

fn refused(fault: &BadFile) -> String {
    let cause = match fault {
        BadFile::TooLarge { most_bytes } => format!("is larger than {} MB", most_bytes / 1_000_000),
        BadFile::Empty => "is empty".into(),
        BadFile::NotASave => "is not a Code Breaker save".into(),
        BadFile::Newer => "is from a newer version of the game".into(),
        BadFile::Damaged { line, reason: None } => {
            format!("is damaged or cut short in line {line}")
        }
        BadFile::Damaged { line, reason: Some(reason) } => {
            format!("is damaged in line {line}: {reason}")
        }
        BadFile::ImpossibleFigures => "holds figures that no play could have led to".into(),
        BadFile::Unplayable => "holds a match that could not have been played".into(),
    };
    format!("Nothing was imported. The file {cause}.")
}

fn problem(problem: SaveProblem) -> &'static str {
    match problem {
        #[cfg(not(target_arch = "wasm32"))]
        SaveProblem::InUse => {
            "Another copy of the game is open, so this one cannot save. You can still play."
        }
        SaveProblem::Denied if cfg!(target_arch = "wasm32") => {
            "The browser denies storage, so the game cannot save. You can still play."
        }
        SaveProblem::Denied => {
            "The save folder cannot be written, so the game cannot save. You can still play."
        }
        SaveProblem::Full => {
            "Storage is full or failing, so the game cannot save. You can still play."
        }
        SaveProblem::Unreadable => {
            "The save could not be read and stays untouched, so the game cannot save. Start it again to retry."
        }
        SaveProblem::Newer => {
            "The save is from a newer version and stays untouched, so this version cannot save."
        }
    }
}

pub fn bad_option(problem: BadOption) -> String {
    let rule = match problem {
        BadOption::Level => "level must be easy, medium or hard",
        BadOption::Players => "players must be 1 or 2",
        BadOption::Seed => "seed must be a whole number from 0 to 18446744073709551615",
        BadOption::Daily => "daily must be today or a date such as 2026-12-25",
        BadOption::Grade => "grade must be 1, 2, 3 or 4",
        BadOption::Puzzle => "puzzle must be a number from 1 to 60",
        BadOption::Shape => "board must be like 5x8, or 5x8-distinct for no repeats",
        BadOption::Tries => "tries must be a number from 1 to 20",
        BadOption::SeveralModes => "only one way to play can be started at a time",
        BadOption::Switch(name) => return format!("{name} must be 0 or 1"),
        BadOption::Board(cause) => return cause.to_string(),
        BadOption::Challenge(cause) => return cause.to_string(),
    };
    rule.into()
}

#[cfg(not(target_arch = "wasm32"))]
pub const NO_DISPLAY: &str = "no display could be opened. Start the game from a graphical desktop; on Linux, check that DISPLAY or WAYLAND_DISPLAY is set and that libxkbcommon-x11 is installed.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_ADAPTER: &str = "no usable graphics adapter was found. Install or update a Vulkan or OpenGL driver; on Debian and Ubuntu, install mesa-vulkan-drivers.";
