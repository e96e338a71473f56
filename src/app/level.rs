//! The rules of a board, which may be those of a level.

pub use code_breaker_core::Level;
use code_breaker_core::Rules;
use serde::{Deserialize, Serialize};

/// A level's rules, or custom ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardRules {
    pub rules: Rules,
    /// Whether every guess must fit the earlier clues.
    pub strict: bool,
}

impl BoardRules {
    pub fn of(level: Level) -> Self {
        Self { rules: level.rules(), strict: false }
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| BoardRules::of(level) == self)
    }
}

/// As in flags, addresses and the ids of controls.
pub fn level_word(level: Level) -> &'static str {
    ["easy", "medium", "hard"][level as usize]
}
