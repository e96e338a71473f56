//! What a strategy has to do.

use std::fmt;

use code_breaker_core::{Clue, Code, Position, Rules, Shape};

use crate::{Failure, arguments::Search};

#[derive(Clone, Copy)]
pub struct Goal {
    /// Its tries are the most guesses that a code may take.
    pub rules: Rules,
    is_strict: bool,
}

impl Goal {
    pub fn new(board: Rules, most_guesses: u16, is_strict: bool) -> Result<Self, Failure> {
        let rules = Shape::of(board).rules(most_guesses.into());
        let rules = rules.map_err(|error| Failure::Usage(format!("--most-guesses: {error}")))?;
        Ok(Self { rules, is_strict })
    }

    pub fn allows_opening(self, guess: Code) -> bool {
        !self.is_strict || self.rules.codes().any(|code| code == guess)
    }

    pub fn position(self, clues: &[Clue]) -> Position {
        let position = Position::new(self.rules, clues)
            .expect("the opening was checked, and its answers were scored");
        if self.is_strict { position.strict() } else { position }
    }
}

/// As the options that ask for it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--board {}", Shape::of(self.rules))?;
        if self.is_strict {
            write!(f, " --strict")?;
        }
        if self.rules.tries() != Search::MOST_GUESSES.into() {
            write!(f, " --most-guesses {}", self.rules.tries())?;
        }
        Ok(())
    }
}
