//! The rules of a board, which may be those of a level.

pub use code_breaker_core::Level;
use code_breaker_core::{Match, Rules, Twist};
use serde::{Deserialize, Serialize};

/// A level's rules, or custom ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardRules {
    pub rules: Rules,
    /// Whether every guess must fit the earlier clues.
    pub strict: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
}

impl BoardRules {
    pub fn of(level: Level) -> Self {
        Self::plain(level.rules())
    }

    pub fn plain(rules: Rules) -> Self {
        Self { rules, strict: false, twist: None }
    }

    pub fn of_match(state: &Match) -> Self {
        Self { rules: state.rules(), strict: state.is_strict(), twist: state.twist() }
    }

    /// Whether the board is small enough for its twist.
    pub fn is_playable(self) -> bool {
        self.twist.is_none_or(|twist| twist.suits_a_match(self.rules))
    }

    /// The tries that it has unless the player chooses.
    pub fn usual_tries(self) -> usize {
        self.twist.map_or(Level::default().rules().tries(), |twist| twist.fair_tries(self.rules))
    }

    /// A new match with this strictness and twist, if it is playable. The seed chooses a lie.
    pub fn govern(self, state: Match, seed: u64) -> Option<Match> {
        let state = state.with_strictness(self.strict);
        self.twist.into_iter().try_fold(state, |it, twist| it.with_twist(twist, seed)).ok()
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| BoardRules::of(level) == self)
    }
}

/// As in flags, addresses and the ids of controls.
pub fn level_word(level: Level) -> &'static str {
    ["easy", "medium", "hard"][level as usize]
}
