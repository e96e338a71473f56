//! The record of a match's twisted rows.

use code_breaker_core::{Code, Lies, Match, Shape, ShownClue, ShownClues, Twist, TwistedPuzzle};
use serde::{Deserialize, Serialize};

use crate::save::seal::{seal, unseal};

/// It takes the place of a plain record's rows.
#[derive(Serialize, Deserialize)]
pub struct SavedTwists {
    /// That of the player's own tries.
    pub twist: Option<Twist>,
    lies: Lies,
    rows: Vec<ShownClue>,
    /// Sealed: the seed of the lie in a twisted match, and in a puzzle the pieces under the covers.
    hidden: String,
}

/// Another key than the code's, or each seal would open the other.
fn key(id: u64) -> u64 {
    id.wrapping_add(1)
}

impl SavedTwists {
    /// `None` for a plain match.
    pub fn of(state: &Match, id: u64) -> Option<Self> {
        let ShownClues { rows, lies } = state.is_twisted().then(|| state.shown().clone())?;
        let piece = |(row, guess): (&ShownClue, Code)| Some(guess.pieces()[row.covered()?].digit());
        let hidden = match state.twist() {
            Some(_) => format!("{:03}", state.secret_lie_seed()),
            None => rows.iter().zip(state.secret_guesses()).filter_map(piece).collect(),
        };
        Some(Self { twist: state.twist(), lies, hidden: seal(&hidden, key(id)), rows })
    }

    pub fn lie_seed(&self, id: u64) -> Option<u64> {
        unseal(&self.hidden, key(id))?.parse().ok()
    }

    pub fn shown(&self) -> ShownClues {
        ShownClues { rows: self.rows.clone(), lies: self.lies }
    }

    /// The puzzle of its rows, but for a last one that won it.
    pub fn puzzle(&self, shape: Shape, code: Code, id: u64) -> Option<TwistedPuzzle> {
        let (mut shown, covered) = (self.shown(), unseal(&self.hidden, key(id))?);
        shown.rows.pop_if(|row| row.is_win());
        let mut covered = covered.chars();
        let guess = |row: &ShownClue| {
            row.guess().or_else(|| Some(row.guess_with(covered.next()?.try_into().ok()?)))
        };
        let guesses = shown.rows.iter().map(guess).collect::<Option<_>>()?;
        TwistedPuzzle::new(shape, code, guesses, shown)
    }
}
