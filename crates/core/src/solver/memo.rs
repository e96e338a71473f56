//! What the search has learnt about the sets that it has met.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
};

use super::{candidates::scatter, packed::Packed};

/// A total with the guess that reaches it, or without a guess a number that the total is not below.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcome {
    pub total: u32,
    pub guess: Option<Packed>,
}

/// A set and the width of its search, hashed to 128 bits: too many to collide by chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn new(set: &[Packed], width: u32) -> Self {
        set.iter().fold(Self(scatter(width.into()), width.into()), |key, code| {
            let hash = scatter(code.bits());
            Self(key.0.wrapping_add(hash), key.1.wrapping_add(scatter(hash)))
        })
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0);
    }
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
pub(super) struct Memo(HashMap<Key, Outcome, BuildHasherDefault<AlreadyHashed>>);

impl Memo {
    /// Keeps the table near 5 MB.
    const CAPACITY: usize = 110_000;

    pub fn get(&self, key: Key) -> Option<Outcome> {
        self.0.get(&key).copied()
    }

    pub fn put(&mut self, key: Key, outcome: Outcome) -> Outcome {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        self.0.insert(key, outcome);
        outcome
    }
}
