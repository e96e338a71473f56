//! The three levels. Their rules are data in `assets/levels.ron`.

use std::sync::LazyLock;

use code_breaker_core::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

/// A level's rules, or custom ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub rules: Rules,
    /// Whether every guess must fit the earlier clues.
    pub strict: bool,
}

impl Board {
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.board() == self)
    }
}

#[derive(Deserialize)]
struct Levels {
    easy: Rules,
    medium: Rules,
    hard: Rules,
}

static LEVELS: LazyLock<Levels> = LazyLock::new(|| {
    ron::from_str(include_str!("../assets/levels.ron")).expect("the built-in levels are valid")
});

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn board(self) -> Board {
        Board { rules: self.rules(), strict: false }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Easy => LEVELS.easy,
            Self::Medium => LEVELS.medium,
            Self::Hard => LEVELS.hard,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_levels_have_their_published_sizes() {
        assert_eq!(Level::ALL.map(|level| level.rules().code_count()), [360, 1296, 32768]);
        assert_eq!(Level::ALL.map(|level| level.rules().tries()), [10; 3]);
    }
}
