//! What the next puzzle is to be like.

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::{Puzzle, Technique, Twist, puzzle::Dice};

/// How far from the rating an easier or a harder puzzle is.
const LEAN: u16 = 200;
/// How much easier the first puzzle with a twist is.
const WELCOME: u16 = 100;
/// Puzzles outside this are rare or do not exist.
const TARGETS: [u16; 2] = [650, 1950];
/// From each of these on, a puzzle has one twist more.
const MIXTURES: [u16; 2] = [1700, 1850];

/// What the player has asked for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Wish {
    #[default]
    MyLevel,
    Easier,
    Harder,
    Technique(Technique),
    Twist(Twist),
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Twists(u8);

impl Twists {
    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&it| self.has(it))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<T: IntoIterator<Item = Twist>>(twists: T) -> Self {
        Self(twists.into_iter().fold(0, |bits, it| bits | 1 << it as u8))
    }
}

/// All that it takes to make the same puzzle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Deal {
    /// The puzzle's number on the path, or else its seed.
    pub id: u32,
    pub wish: Wish,
    /// The difficulty to aim at.
    pub target: u16,
    pub twists: Twists,
}

impl Deal {
    /// A twist that the rating is ready for comes at once, alone. After that half the puzzles are
    /// twisted, and all at the top, where plain ones run out.
    pub fn new(rating: Rating, wish: Wish, seed: u64) -> Self {
        let dice = &mut Dice::for_rated(seed);
        let target = match wish {
            Wish::Easier => rating.points.saturating_sub(LEAN),
            Wish::Harder => rating.points.saturating_add(LEAN),
            _ => rating.points,
        };
        let mut target = target.clamp(TARGETS[0], TARGETS[1]);
        let mut ready = Vec::from(Twist::ALL);
        ready.retain(|&it| Rating::needed_for(it) <= target.min(rating.points));
        let mixed = MIXTURES.into_iter().filter(|&it| it <= target).count();
        let twists = match (wish, ready.iter().find(|&&it| !rating.met.has(it))) {
            (Wish::Technique(_), _) => Twists::default(),
            (Wish::Twist(twist), _) => Twists::from_iter([twist]),
            (_, Some(&new)) => {
                target -= WELCOME;
                Twists::from_iter([new])
            }
            _ => {
                let count = (dice.below(2) + mixed).min(ready.len());
                (0..count).map(|_| ready.swap_remove(dice.below(ready.len()))).collect()
            }
        };
        let id = (seed as u32).max(Puzzle::PATH_LENGTH as u32 + 1);
        Self { id, wish, target, twists }
    }

    pub fn number_on_path(self) -> Option<usize> {
        Some(self.id as usize).filter(|it| (1..=Puzzle::PATH_LENGTH).contains(it))
    }
}
