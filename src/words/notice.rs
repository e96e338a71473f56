//! Notices about storage, start options and what comes from outside.

use code_breaker_core::{ChallengeError, RulesError};

use crate::{launch::BadOption, storage::Trouble};

pub const FUTURE_DAY: &str = "That day has not come yet, so its code is still a secret.";
pub const NO_PASTE: &str = "Nothing could be pasted. Copy the challenge first, or type it.";
#[cfg(target_arch = "wasm32")]
pub const DOWNLOAD_REFUSED: &str = "the browser refused the download";
pub const CHANGED_ELSEWHERE: &str = "This game was changed in another tab. Showing the latest.";

pub fn damaged_record(reason: Option<&str>) -> String {
    let fault = reason.map_or("was damaged".into(), |reason| format!("cannot be played: {reason}"));
    format!("Part of the save {fault}. It was set aside, and the rest is intact.")
}

pub fn saved(place: &Result<String, String>) -> String {
    match place {
        Ok(place) => format!("Saved as {place}"),
        Err(cause) => format!("The file could not be saved: {cause}."),
    }
}

#[cfg(target_arch = "wasm32")]
pub fn downloaded(file: &str) -> String {
    format!("{file}, in your downloads.")
}

pub fn impossible_board(cause: RulesError) -> String {
    format!("That cannot be played: {cause}.")
}

pub fn bad_challenge(problem: ChallengeError) -> String {
    format!("That opens no match: {problem}.")
}

pub fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        #[cfg(not(target_arch = "wasm32"))]
        Trouble::InUse => {
            "Another copy of the game is open, so this one cannot save. You can still play."
        }
        Trouble::Denied if cfg!(target_arch = "wasm32") => {
            "The browser denies storage, so the game cannot save. You can still play."
        }
        Trouble::Denied => {
            "The save folder cannot be written, so the game cannot save. You can still play."
        }
        Trouble::Full => "Storage is full or failing, so the game cannot save. You can still play.",
        Trouble::Newer => {
            "The save is from a newer version and stays untouched, so this version cannot save."
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn damaged_store(kept_as: &str) -> String {
    format!("The save was damaged. It was moved aside as {kept_as}, and a new one was started.")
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

pub fn bad_link(problem: BadOption) -> String {
    format!("This link cannot start a match: {}.", bad_option(problem))
}

#[cfg(not(target_arch = "wasm32"))]
pub const NO_DISPLAY: &str = "no display could be opened. Start the game from a graphical desktop; on Linux, check that DISPLAY or WAYLAND_DISPLAY is set and that libxkbcommon-x11 is installed.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_ADAPTER: &str = "no usable graphics adapter was found. Install or update a Vulkan or OpenGL driver; on Debian and Ubuntu, install mesa-vulkan-drivers.";
