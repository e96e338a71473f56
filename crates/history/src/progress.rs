//! The stars that are kept: on the Journey, for daily puzzles, and towards each technique.

use std::collections::{BTreeMap, BTreeSet};

use code_breaker_core::{
    Date, Technique,
    journey::{Lock, Topic, Vault},
};

pub const MOST_STARS: u8 = 3;
/// How many puzzles with every star master a technique.
pub const MASTERY: usize = 5;

/// How many locks in a row with every star open their vault's last.
const CLEAN_RUN: usize = 3;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The most stars that each has had, or 0 if it was skipped.
    pub(crate) locks: BTreeMap<Lock, u8>,
    /// The same, from when a lock held another riddle. Its present one has not been seen for that.
    pub(crate) old_locks: BTreeMap<Lock, u8>,
    pub(crate) daily_puzzles: BTreeMap<Date, u8>,
    /// The numbers of the solved puzzles of the path.
    pub(crate) solved: BTreeSet<usize>,
    /// The ids of practice puzzles with every star.
    pub(crate) drills: BTreeMap<Technique, BTreeSet<u64>>,
}

pub(crate) fn raise<K: Ord>(best: &mut BTreeMap<K, u8>, key: K, stars: u8) {
    let most = best.entry(key).or_default();
    *most = stars.max(*most);
}

impl Progress {
    /// `Some(0)` if it was skipped.
    pub fn stars(&self, lock: Lock) -> Option<u8> {
        self.locks.get(&lock).max(self.old_locks.get(&lock)).copied()
    }

    pub fn total(&self, locks: impl Iterator<Item = Lock>) -> usize {
        locks.filter_map(|lock| self.stars(lock)).map(usize::from).sum()
    }

    /// How many have been solved or skipped.
    pub fn passed(&self, locks: impl Iterator<Item = Lock>) -> usize {
        locks.filter_map(|lock| self.stars(lock)).count()
    }

    /// The first that is new, in a vault whose last lock has not been passed. After those it is the
    /// first that was left out, and then the first that was skipped.
    pub fn next_lock(&self) -> Option<Lock> {
        let with = |stars| Lock::all().filter(move |&lock| self.stars(lock) == stars);
        let ahead = with(None).find(|lock| self.stars(lock.vault().finale()).is_none());
        ahead.or_else(|| with(None).chain(with(Some(0))).next())
    }

    pub fn can_play(&self, lock: Lock) -> bool {
        let is_offered = lock == lock.vault().finale() && self.offers_last_lock(lock.vault());
        self.is_reached(lock) || is_offered
    }

    /// Whether it, or the one before it, has been passed.
    fn is_reached(&self, lock: Lock) -> bool {
        let follows_one = Lock::new(lock.number() - 1).is_none_or(|it| self.stars(it).is_some());
        follows_one || self.stars(lock).is_some()
    }

    /// Whether it and the two before it in its vault have every star.
    pub fn ends_a_clean_run(&self, lock: Lock) -> bool {
        let back = lock.vault().locks().rev().skip_while(|&it| it > lock);
        back.take_while(|&it| self.stars(it) == Some(MOST_STARS)).count() >= CLEAN_RUN
    }

    /// Whether a clean run opens its last lock ahead of its turn.
    pub fn offers_last_lock(&self, vault: Vault) -> bool {
        !self.is_reached(vault.finale()) && vault.locks().any(|lock| self.ends_a_clean_run(lock))
    }

    /// Whether its treasure is the player's.
    pub fn has_opened(&self, vault: Vault) -> bool {
        self.stars(vault.finale()) > Some(0)
    }

    pub fn is_solved(&self, on_path: usize) -> bool {
        self.solved.contains(&on_path)
    }

    pub fn daily_puzzle(&self, day: Date) -> Option<u8> {
        self.daily_puzzles.get(&day).copied()
    }

    /// From 0 to [`MASTERY`]. A vault's first lock is shown, and its last needs no one technique.
    pub fn mastery(&self, technique: Technique) -> usize {
        let vault = Vault::all().find(|vault| vault.topic() == Topic::Technique(technique));
        let locks = vault.into_iter().flat_map(|it| it.locks().skip(1).take(it.lock_count() - 2));
        let clean = locks.filter(|&lock| self.stars(lock) == Some(MOST_STARS)).count();
        (clean + self.drills.get(&technique).map_or(0, BTreeSet::len)).min(MASTERY)
    }

    /// Of the path, the Journey and the days.
    pub(crate) fn puzzles_solved(&self) -> usize {
        let locks = Lock::all().filter(|lock| self.stars(*lock) > Some(0));
        self.solved.len() + locks.count() + self.daily_puzzles.len()
    }

    pub(crate) fn all_stars(&self) -> usize {
        let daily = self.daily_puzzles.values().copied().map(usize::from);
        self.total(Lock::all()) + daily.sum::<usize>()
    }
}
