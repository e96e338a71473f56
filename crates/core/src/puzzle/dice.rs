use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Grade;
use crate::{Code, Date, Piece, Rules, Technique, Twist};

/// The chance in a puzzle. Only the raw ChaCha stream is used: rand may change how it samples.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// The grade and the board are in the key, so one seed gives unrelated codes for each, and
    /// none gives away the match with that seed.
    pub fn new(rules: Rules, grade: Grade, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&[
            grade.number(),
            rules.positions() as u8,
            rules.piece_count() as u8,
            rules.repeats().into(),
        ]);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// No board has a key like this, so it gives away no other puzzle either.
    pub fn for_practice(technique: Technique, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[12] = technique as u8 + 1;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// `twists` has a bit for each.
    pub fn for_twists(rules: Rules, twists: u8, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[9..12].copy_from_slice(&[
            rules.positions() as u8,
            rules.piece_count() as u8,
            rules.repeats().into(),
        ]);
        key[14] = twists;
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn for_rated(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[31] = 1;
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn for_lock(number: usize) -> Self {
        let mut key = [0; 32];
        key[13] = number as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn for_heist(date: Date, twist: Twist) -> Self {
        let mut key = [0; 32];
        key[..2].copy_from_slice(&(date.year() as u16).to_le_bytes());
        key[2..5].copy_from_slice(&[date.month(), date.day(), twist as u8]);
        key[14..].copy_from_slice(b"Code Breaker heist");
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn code(&mut self, rules: Rules) -> Code {
        rules.code_for_seed(self.0.next_u64())
    }

    /// A guess may repeat a piece even if the code may not.
    pub fn guess(&mut self, rules: Rules) -> Code {
        Code::from_fn(rules.positions(), |_| {
            Piece::new(self.below(rules.piece_count())).expect("the board has that piece")
        })
    }
}
