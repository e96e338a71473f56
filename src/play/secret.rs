//! Which matches have a code that can be opened again.

use code_breaker_history::Secret;

use super::Game;
use crate::features::{Kind, puzzles::mode::Origin};

impl Game {
    /// The name of its code. A code that was drawn for this match alone has none.
    pub fn secret(&self) -> Option<Secret> {
        match self.kind {
            Kind::Daily(day) | Kind::PastDay(day) => Some(Secret::Day(self.level?, day)),
            Kind::Received(_) | Kind::Dared(_) => self.dare_id().map(Secret::Dare),
            Kind::Lock(lock) => self.has_given_rows().then(|| Secret::of_lock(lock)),
            Kind::DailyPuzzle(day) => Some(Secret::DailyPuzzle(day)),
            Kind::Puzzle(Origin::Path(number)) => Some(Secret::Path(number)),
            Kind::Puzzle(Origin::Generated { grade, seed }) => {
                Some(Secret::of_puzzle(self.level?, grade, seed))
            }
            Kind::Solo { .. } | Kind::Custom => {
                Some(Secret::of_seed(self.round.rules(), self.seed?))
            }
            Kind::Duo(_)
            | Kind::Duel(..)
            | Kind::Guide { .. }
            | Kind::LittleLock(_)
            | Kind::Retry
            | Kind::LockRetry(_)
            | Kind::Invite
            | Kind::Counter(_)
            | Kind::Challenge
            | Kind::Computer(_)
            | Kind::Versus(..)
            | Kind::Shifty
            | Kind::Clues
            | Kind::Practice(_)
            | Kind::Mistake(_)
            | Kind::BullsAndCows
            | Kind::Past => None,
        }
    }
}
