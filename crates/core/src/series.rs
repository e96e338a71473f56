use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Match, Phase};

/// A seat in a two-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Hides the first code.
    One,
    /// Guesses first.
    Two,
}

impl Player {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// The finished rounds of a two-player game. Roles swap each round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    rounds: u32,
    points: [u32; 2],
}

impl Series {
    /// How many rounds are finished.
    pub fn rounds(self) -> u32 {
        self.rounds
    }

    /// A player's total.
    pub fn points(self, player: Player) -> u32 {
        self.points[player as usize]
    }

    /// Whether both players have hidden equally many codes, so that the totals compare fairly.
    pub fn is_even(self) -> bool {
        self.rounds.is_multiple_of(2)
    }

    /// Who hides the next code.
    pub fn hider(self) -> Player {
        if self.is_even() { Player::One } else { Player::Two }
    }

    /// Who is ahead, and by how much.
    pub fn lead(self) -> Option<(Player, u32)> {
        let [one, two] = self.points;
        match one.cmp(&two) {
            Ordering::Greater => Some((Player::One, one - two)),
            Ordering::Less => Some((Player::Two, two - one)),
            Ordering::Equal => None,
        }
    }

    /// The series with `round` counted, or unchanged if that round is not over.
    ///
    /// The hider scores the tries used, plus one if the code held. Giving up uses all the tries,
    /// since otherwise giving up at once would be the guesser's best play.
    pub fn after(mut self, round: &Match) -> Self {
        let earned = match round.phase() {
            Phase::Won => round.clues().len(),
            Phase::OutOfTries | Phase::GaveUp => round.rules().tries() + 1,
            Phase::Hiding | Phase::HandOver | Phase::Guessing | Phase::Conflict => return self,
        };
        let total = &mut self.points[self.hider() as usize];
        *total = total.saturating_add(earned as u32);
        self.rounds = self.rounds.wrapping_add(1);
        self
    }
}
