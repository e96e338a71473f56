//! The start options, which mean the same as flags and as address parameters.

use bevy::prelude::*;

use crate::{level::Level, play::Mode};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub level: Option<Level>,
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    pub count: bool,
    /// Why the options were unusable. The game then says so and opens the menu.
    pub problem: Option<BadOption>,
}

/// An option with a value that it does not take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadOption {
    Level,
    Players,
    Seed,
    Count,
}

impl Launch {
    /// Takes one option. Unknown names are ignored, since links pick up tracking parameters.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match (name, value.to_ascii_lowercase().as_str()) {
            ("level", "easy") => self.level = Some(Level::Easy),
            ("level", "medium") => self.level = Some(Level::Medium),
            ("level", "hard") => self.level = Some(Level::Hard),
            ("level", _) => return Err(BadOption::Level),
            ("players", "1") => self.mode = Some(Mode::Solo),
            ("players", "2") => self.mode = Some(Mode::Duo),
            ("players", _) => return Err(BadOption::Players),
            ("seed", seed) => self.seed = Some(seed.parse().map_err(|_| BadOption::Seed)?),
            ("count", on @ ("0" | "1")) => self.count = on == "1",
            ("count", _) => return Err(BadOption::Count),
            _ => {}
        }
        Ok(())
    }

    /// Reads an address's query, given without its `?`.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn from_query(query: &str) -> Self {
        let mut launch = Self::default();
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if let Err(problem) = launch.set(name, value) {
                return Self { problem: Some(problem), ..default() };
            }
        }
        launch
    }

    pub fn starts_a_match(&self) -> bool {
        self.level.is_some() || self.mode.is_some() || self.seed.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_query_gives_its_options_and_ignores_strangers() {
        let launch = Launch::from_query("ref=chat&level=Hard&players=2&seed=7&count=1&");
        let (level, mode) = (Some(Level::Hard), Some(Mode::Duo));
        assert_eq!(launch, Launch { level, mode, seed: Some(7), count: true, problem: None });
    }

    #[test]
    fn one_bad_value_starts_nothing() {
        for (query, problem) in [
            ("seed=1&level=<b>", BadOption::Level),
            ("players=3", BadOption::Players),
            ("seed=-1", BadOption::Seed),
            ("seed=18446744073709551616", BadOption::Seed),
            ("count", BadOption::Count),
        ] {
            assert_eq!(Launch::from_query(query), Launch { problem: Some(problem), ..default() });
        }
    }
}
