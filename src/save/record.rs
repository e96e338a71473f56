//! The parts of the save that change: the settings, and each mode's match.

use code_breaker_history::envelope::{Unreadable, unwrap, wrap};

use crate::{app::Settings, features::ModeId};

pub const SETTINGS: &str = "settings";

pub trait Record: Sized {
    fn to_record(&self) -> String;
    fn from_record(text: &str) -> Result<Self, Unreadable>;
}

impl Record for Settings {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let mut settings: Self = unwrap(text)?;
        settings.keep_in_range();
        Ok(settings)
    }
}

/// What a record holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Settings,
    Game(ModeId),
}

impl Content {
    /// Those that are saved, with their keys.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let games = ModeId::all().filter_map(|mode| Some((mode.key()?, Self::Game(mode))));
        [(SETTINGS, Self::Settings)].into_iter().chain(games)
    }
}
