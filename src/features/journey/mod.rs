//! The Journey: vaults of locks, on a map, with a treasure in each.

pub mod lock;
pub mod pages;
mod prize;
pub mod treasures;
pub mod wording;

use code_breaker_core::journey::Lock;

use self::lock::lock_of;
use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JourneyAction {
    /// Asks first if that would lose a match with work in it.
    Skip(Lock),
    SkipAnyway(Lock),
}

/// The lock's own match goes, and so does another lock's if the next takes its place.
pub fn act(action: JourneyAction, starter: &mut Starter) {
    let (JourneyAction::Skip(lock) | JourneyAction::SkipAnyway(lock)) = action;
    let kept = starter.matches.kept(ModeId::Lock);
    let kept_lock = kept.and_then(lock_of);
    let goes = kept_lock == Some(lock) || lock.next().is_some_and(|next| kept_lock != Some(next));
    if action == JourneyAction::Skip(lock)
        && kept.is_some_and(|old| goes && starter.would_lose_work(old))
    {
        return starter.open(Panel::AskSkip(lock));
    }
    let skipped = lock::entry(lock, 0, &starter.history);
    starter.history.add(skipped);
    if kept_lock == Some(lock) {
        starter.drop_match(ModeId::Lock);
    }
    starter.notices.write(Notice::Skipped);
    match lock.next() {
        Some(next) => starter.start(Setup::Lock(next), false),
        None => starter.leave(),
    }
}
