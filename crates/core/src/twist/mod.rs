//! Clues that say less than a plain one, or are in doubt. `docs/twists.md` describes them.

mod clue;
mod clues;
pub(crate) mod lie;

use serde::{Deserialize, Serialize};

pub use self::{
    clue::{ShownAnswer, ShownClue, ShownClueError},
    clues::{Disagreement, Lies, ShownClues},
};
use crate::{Level, Rules};

/// A way in which a row says less. There is still one code, scored as ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Twist {
    /// Only the number in the right place can be read.
    Rusted,
    /// Only the two numbers together are known.
    Total,
    /// One played piece cannot be seen.
    Covered,
    /// Exactly one of the clues is false.
    Liar,
}

impl Twist {
    /// In the order in which the Journey teaches them.
    pub const ALL: [Self; 4] = [Self::Rusted, Self::Total, Self::Covered, Self::Liar];
    /// Those that a match can have. The others leave nothing to the player's own rows.
    pub const OF_MATCHES: [Self; 2] = [Self::Rusted, Self::Liar];

    /// Its name in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rusted => "rusted",
            Self::Total => "total",
            Self::Covered => "covered",
            Self::Liar => "liar",
        }
    }

    /// Whether a match on this board can have it: one of at most as many codes as Medium.
    pub fn suits_a_match(self, rules: Rules) -> bool {
        Self::OF_MATCHES.contains(&self) && rules.code_count() <= Level::Medium.rules().code_count()
    }

    /// The tries with which a match on this board is about as easy to win as Medium in ten: twice
    /// what a player who keeps to the clues needs on average.
    pub fn fair_tries(self, rules: Rules) -> usize {
        match self {
            Self::Rusted => rules.piece_count() + 8,
            _ => Level::TRIES + 2,
        }
    }
}
