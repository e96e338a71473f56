//! The Journey's vaults and locks. It serves the game, and its types may change in any release; a
//! lock's number keeps its vault. `docs/journey.md` describes it.

mod file;
mod make;
mod plan;
mod sameness;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::make::stored_text;
use crate::{Clue, Reason, Rules, Strength, Technique, Twist, TwistedPuzzle};

/// Each has one [`Topic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vault(u8);

/// It is stored as its number, counted from 1 over all vaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Lock(u8);

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Rows that exactly one code fits.
    Riddle(TwistedPuzzle),
    /// A real match against any code of its board.
    Finale(Rules, Condition),
}

/// What a vault teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Technique(Technique),
    Twist(Twist),
    /// The twists together.
    Mixture,
}

/// What sets a vault's match apart from a plain one.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Strict,
    FewTries,
    Shifty,
    Twisted(Twist),
    /// The computer cracks a code of its own in as many tries as the board has.
    Race {
        strength: Strength,
        seed: u64,
        clues: Vec<Clue>,
    },
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the Journey has no such lock")]
pub struct NoSuchLock;

impl Vault {
    pub const COUNT: usize = Self::OF_TECHNIQUES + Twist::ALL.len() + 1;
    /// The first ones, which teach a technique each.
    const OF_TECHNIQUES: usize = 8;
    /// The locks in one of those, and in a later one.
    const LOCKS: [usize; 2] = [10, 8];

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        usize::from(self.0) + 1
    }

    pub fn topic(self) -> Topic {
        match usize::from(self.0).checked_sub(Self::OF_TECHNIQUES) {
            None => Topic::Technique(Technique::ALL[usize::from(self.0)]),
            Some(index) => Twist::ALL.get(index).map_or(Topic::Mixture, |&it| Topic::Twist(it)),
        }
    }

    pub fn lock_count(self) -> usize {
        Self::LOCKS[usize::from(self.number() > Self::OF_TECHNIQUES)]
    }

    pub fn locks(self) -> impl DoubleEndedIterator<Item = Lock> + Clone {
        (self.first().0..=self.finale().0).map(Lock)
    }

    /// The lock that shows its topic.
    pub fn first(self) -> Lock {
        Lock(1 + (0..self.0).map(|it| Self(it).lock_count() as u8).sum::<u8>())
    }

    /// Its last lock, which is a match or its hardest riddle.
    pub fn finale(self) -> Lock {
        Lock(self.first().0 + self.lock_count() as u8 - 1)
    }

    /// Whether a player who has come this far knows the reason.
    fn allows(self, reason: &Reason) -> bool {
        !matches!(self.topic(), Topic::Technique(own) if !reason.is_known_by(own))
    }

    fn teaches(self, reason: &Reason) -> bool {
        !reason.is_elimination() && self.topic() == Topic::Technique(reason.technique())
    }
}

impl Lock {
    pub const COUNT: usize = Vault::OF_TECHNIQUES * Vault::LOCKS[0]
        + (Vault::COUNT - Vault::OF_TECHNIQUES) * Vault::LOCKS[1];
    pub const FIRST: Self = Self(1);

    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Within its vault, counted from 1.
    pub fn place(self) -> usize {
        self.number() - self.vault().first().number() + 1
    }

    pub fn vault(self) -> Vault {
        Vault::all().rfind(|it| it.first() <= self).unwrap_or(Vault(0))
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.number() + 1)
    }

    pub fn contents(self) -> &'static Contents {
        static ALL: LazyLock<Vec<Contents>> = LazyLock::new(|| {
            let read = |line| file::read(line).expect("the stored locks are valid");
            file::STORED.lines().map(read).collect()
        });
        &ALL[self.number() - 1]
    }
}

impl TryFrom<usize> for Lock {
    type Error = NoSuchLock;

    fn try_from(number: usize) -> Result<Self, NoSuchLock> {
        Self::new(number).ok_or(NoSuchLock)
    }
}

impl From<Lock> for usize {
    fn from(lock: Lock) -> Self {
        lock.number()
    }
}
