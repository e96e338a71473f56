//! Notices about storage and start options.

use crate::{launch::BadOption, storage::Trouble};

pub const DAMAGED_RECORD: &str =
    "Part of the save was damaged. It was set aside, and the rest is intact.";
pub const CHANGED_ELSEWHERE: &str = "This game was changed in another tab. Showing the latest.";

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

pub fn bad_option(problem: BadOption) -> &'static str {
    match problem {
        BadOption::Level => "level must be easy, medium or hard",
        BadOption::Players => "players must be 1 or 2",
        BadOption::Seed => "seed must be a whole number from 0 to 18446744073709551615",
        BadOption::Count => "count must be 0 or 1",
    }
}

pub fn bad_link(problem: BadOption) -> String {
    format!("This link cannot start a match: {}.", bad_option(problem))
}
