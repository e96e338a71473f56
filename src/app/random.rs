//! The only source of chance, so that a seeded run replays exactly.

use bevy::prelude::Resource;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Resource)]
pub struct Random(ChaCha8Rng);

impl Default for Random {
    fn default() -> Self {
        Self::seeded(getrandom::u64().expect("the system provides random numbers"))
    }
}

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}
