//! The Journey: vaults of locks, each in a place on a map and with a treasure in it.

pub mod coaching;
pub mod ending;
pub mod lock;
pub mod pages;
mod prize;
pub mod treasures;
pub mod wording;

use bevy::prelude::*;
use code_breaker_core::journey::{Lock, Vault};

use self::lock::lock_of;
use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JourneyAction {
    /// Asks first if that would lose a match with work in it.
    Skip(Lock),
    SkipAnyway(Lock),
    /// Gives up the star for no help in a vault's match.
    TakeCoach,
    /// Over the map, and in place of the match.
    Ending,
}

impl JourneyAction {
    pub(super) fn id(self) -> ControlId {
        ControlId::from(match self {
            Self::Skip(_) | Self::SkipAnyway(_) => "skip-lock",
            Self::TakeCoach => "with-coach",
            Self::Ending => "ending",
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, coaching::warn.in_set(FrameSet::Follow))
        .add_systems(Update, follow_place.before(FrameSet::Think))
        .add_systems(
            Update,
            ending::keep_time
                .run_if(in_state(Opening::Running).and_then(in_state(Screen::Menu)))
                .in_set(FrameSet::React)
                .after(crate::ui::follow_view),
        );
}

pub(super) fn act(In(action): In<JourneyAction>, mut starter: Starter, clock: Res<Clock>) {
    match action {
        JourneyAction::Skip(lock) => skip(lock, true, &mut starter),
        JourneyAction::SkipAnyway(lock) => skip(lock, false, &mut starter),
        JourneyAction::TakeCoach => {
            starter.matches.edit(&clock, |game| game.helped = true);
            starter.navigator.back();
            starter.happened.write(Happened::Navigated);
        }
        JourneyAction::Ending => {
            starter.leave();
            starter.navigator.close_panels(|_| true);
            starter.navigator.open(Panel::Journey);
            starter.open(Panel::Ending);
            if !starter.settings.reduces_motion() {
                starter.navigator.set_opening(Opening::Running);
            }
        }
    }
}

fn follow_place(shown: Shown, history: Res<History>, mut place: ResMut<ShownPlace>) {
    let vault = match (shown.panel(), shown.game().map(Game::kind)) {
        // It shows the finish that is chosen.
        (Some(Panel::Treasures), _) => None,
        (Some(Panel::Vault(vault)), _) => Some(vault),
        (Some(Panel::Ending), _) => Vault::all().next_back(),
        (_, Some(Kind::Lock(lock) | Kind::LockRetry(lock))) => Some(lock.vault()),
        (Some(Panel::Journey), None) => {
            pages::current_lock(&history, &shown.matches).map(Lock::vault)
        }
        _ => None,
    };
    place.set_if_neq(ShownPlace(vault.map(Place::of)));
}

/// The lock's own match goes, and so does another lock's if the next takes its place.
fn skip(lock: Lock, asks_first: bool, starter: &mut Starter) {
    let kept = starter.matches.kept(ModeId::Lock);
    let kept_lock = kept.and_then(lock_of);
    let goes = kept_lock == Some(lock) || lock.next().is_some_and(|next| kept_lock != Some(next));
    if asks_first && kept.is_some_and(|old| goes && starter.would_lose_work(old)) {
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
