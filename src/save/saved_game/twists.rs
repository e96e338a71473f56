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
    /// The pieces under the covers, sealed.
    covered: String,
}

/// Another key than the code's, or each seal would open the other.
fn key(id: u64) -> u64 {
    id.wrapping_add(1)
}

impl SavedTwists {
    /// `None` for a plain match.
    pub fn of(state: &Match, id: u64) -> Option<Self> {
        let ShownClues { rows, lies } = state.is_twisted().then(|| state.shown().clone())?;
        let hidden =
            |(row, guess): (&ShownClue, Code)| Some(guess.pieces()[row.covered()?].digit());
        let covered = String::from_iter(rows.iter().zip(state.secret_guesses()).filter_map(hidden));
        Some(Self { twist: state.twist(), lies, covered: seal(&covered, key(id)), rows })
    }

    pub fn shown(&self) -> ShownClues {
        ShownClues { rows: self.rows.clone(), lies: self.lies }
    }

    /// The puzzle of its rows, but for a last one that won it.
    pub fn puzzle(&self, shape: Shape, code: Code, id: u64) -> Option<TwistedPuzzle> {
        let (mut shown, covered) = (self.shown(), unseal(&self.covered, key(id))?);
        shown.rows.pop_if(|row| row.is_win());
        let mut covered = covered.chars();
        let guess = |row: &ShownClue| {
            row.guess().or_else(|| Some(row.guess_with(covered.next()?.try_into().ok()?)))
        };
        let guesses = shown.rows.iter().map(guess).collect::<Option<_>>()?;
        TwistedPuzzle::new(shape, code, guesses, shown)
    }
}
