//! The stars that are kept: on the Journey, for daily puzzles, and towards each technique.

use std::collections::{BTreeMap, BTreeSet};

use code_breaker_core::{
    Date, Technique,
    journey::{Lock, Vault},
};
use serde::{Deserialize, Serialize};

use super::Standing;
use crate::modes::{Game, Record, Stars};

/// How many puzzles with every star master a technique.
pub const MASTERY: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Earned {
    /// The most stars that each has had, or 0 if it was skipped.
    locks: BTreeMap<Lock, u8>,
    daily_puzzles: BTreeMap<Date, u8>,
    /// The ids of practice puzzles with every star, so that an import counts none twice.
    drills: BTreeMap<Technique, BTreeSet<u64>>,
}

impl Earned {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn award(&mut self, game: &Game, stars: u8) {
        match game.description().record {
            Record::Unlocks(lock) => raise(&mut self.locks, [(lock, stars)]),
            Record::Solves(number) => {
                let lock = Lock::all().find(|lock| lock.on_path() == Some(number));
                raise(&mut self.locks, lock.map(|lock| (lock, stars)));
            }
            Record::SolvesDay(day) => raise(&mut self.daily_puzzles, [(day, stars)]),
            Record::Drills(technique) if stars == Stars::MOST => self.drill(technique, [game.id]),
            _ => {}
        }
    }

    pub(super) fn skip(&mut self, lock: Lock) {
        raise(&mut self.locks, [(lock, 0)]);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        raise(&mut self.locks, other.locks.clone());
        raise(&mut self.daily_puzzles, other.daily_puzzles.clone());
        for (&technique, ids) in &other.drills {
            self.drill(technique, ids.iter().copied());
        }
    }

    /// The locks and the daily puzzles, apart from those that the path counts.
    pub(super) fn solved(&self) -> usize {
        let locks = self.locks.iter().filter(|&(lock, &it)| it > 0 && lock.on_path().is_none());
        locks.count() + self.daily_puzzles.len()
    }

    pub(super) fn drop_impossible(&mut self) {
        self.locks.retain(|_, stars| *stars <= Stars::MOST);
        self.daily_puzzles.retain(|_, stars| (1..=Stars::MOST).contains(stars));
    }

    /// The lowest ids stay, so that the order of imports does not matter.
    fn drill(&mut self, technique: Technique, ids: impl IntoIterator<Item = u64>) {
        let kept = self.drills.entry(technique).or_default();
        kept.extend(ids);
        *kept = kept.iter().copied().take(MASTERY).collect();
    }
}

fn raise<K: Ord>(best: &mut BTreeMap<K, u8>, stars: impl IntoIterator<Item = (K, u8)>) {
    for (key, stars) in stars {
        best.entry(key).and_modify(|it| *it = stars.max(*it)).or_insert(stars);
    }
}

/// How far the player has come.
#[derive(Clone, Copy)]
pub struct Progress<'a>(pub(super) &'a Standing);

impl Progress<'_> {
    /// `Some(0)` if it was skipped. A puzzle that was solved on the path has at least one.
    pub fn stars(self, lock: Lock) -> Option<u8> {
        let on_path = lock.on_path().filter(|number| self.0.solved.contains(number));
        let earned = self.0.earned.locks.get(&lock).map(|&stars| stars.min(Stars::MOST));
        earned.max(on_path.and(Some(1)))
    }

    pub fn total(self, locks: impl Iterator<Item = Lock>) -> usize {
        locks.filter_map(|lock| self.stars(lock)).map(usize::from).sum()
    }

    /// How many have been solved or skipped.
    pub fn passed(self, locks: impl Iterator<Item = Lock>) -> usize {
        locks.filter_map(|lock| self.stars(lock)).count()
    }

    /// The first that is new, and after the last of those the first that was skipped.
    pub fn next_lock(self) -> Option<Lock> {
        let first = |stars| Lock::all().find(|&lock| self.stars(lock) == stars);
        first(None).or_else(|| first(Some(0)))
    }

    pub fn can_play(self, lock: Lock) -> bool {
        let follows_one = Lock::new(lock.number() - 1).is_none_or(|it| self.stars(it).is_some());
        follows_one || self.stars(lock).is_some()
    }

    /// Whether its treasure is the player's.
    pub fn has_opened(self, vault: Vault) -> bool {
        self.stars(vault.finale()) > Some(0)
    }

    pub fn daily_puzzle(self, day: Date) -> Option<u8> {
        self.0.earned.daily_puzzles.get(&day).map(|&stars| stars.min(Stars::MOST))
    }

    /// From 0 to [`MASTERY`]. A vault's first lock is shown, and its last needs no one technique.
    pub fn mastery(self, technique: Technique) -> usize {
        let vault = Vault::all().find(|vault| vault.technique() == technique);
        let locks = vault.into_iter().flat_map(|it| it.locks().skip(1).take(Vault::LOCKS - 2));
        let clean = locks.filter(|&lock| self.stars(lock) == Some(Stars::MOST)).count();
        (clean + self.0.earned.drills.get(&technique).map_or(0, BTreeSet::len)).min(MASTERY)
    }
}
