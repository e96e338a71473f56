//! Saves the settings, each mode's match and the history's new entries at every change.

pub mod export;
pub mod link;
mod opening;
mod reading;
pub mod record;
#[cfg(not(target_arch = "wasm32"))]
pub mod salvage;
mod save_data;
mod saved_game;
mod seal;
mod store;
mod transfer;
mod writing;

use bevy::prelude::*;

use self::store::Store;
pub use self::{
    export::LARGEST_EXPORT,
    opening::OpenedSave,
    save_data::{SaveData, Saving},
    store::Records,
    transfer::Changes,
};
use crate::prelude::*;

/// How often the save is read at the start before the game goes on without it.
const READINGS: usize = 3;

pub fn plugin(app: &mut App) {
    let is_shared = |store: Res<Store>, saving: Res<Saving>| store.is_shared() && saving.is_loaded;
    app.add_systems(PreStartup, load)
        .add_systems(PreUpdate, follow_other_tabs.run_if(is_shared).before(FrameSet::Route))
        .add_systems(Update, save_or_tidy.in_set(FrameSet::Save))
        .add_systems(Last, (|mut data: SaveData| data.save()).run_if(on_message::<AppExit>));
}

fn load(mut data: SaveData) {
    data.saving.is_loaded = (0..READINGS).any(|_| data.read_changes().is_ok());
    if !data.saving.is_loaded && data.saving.may_write() {
        data.report(SaveProblem::Unreadable);
    }
    data.recall();
}

/// Runs before input is played, so that a move always builds on the latest save.
fn follow_other_tabs(
    mut data: SaveData,
    mut navigator: Navigator,
    mut happened: MessageWriter<Happened>,
) {
    let before = data.matches.current().cloned();
    let asked_about = match navigator.panel() {
        Some(Panel::AskReplace(_, mode)) => Some((mode, data.matches.kept(mode).cloned())),
        _ => None,
    };
    let is_behind = data.read_changes().is_err();
    if std::mem::replace(&mut data.saving.is_behind, is_behind) && !is_behind {
        // So that what had to wait is saved.
        data.matches.set_changed();
    }
    let has_changed = data.matches.current() != before.as_ref();
    if has_changed || asked_about.is_some_and(|(mode, old)| data.matches.kept(mode) != old.as_ref())
    {
        navigator.close_panels(Panel::is_about_a_match);
        navigator.show_card(Card::Closed);
    }
    if has_changed {
        data.notices.write(Notice::ChangedElsewhere);
        happened.write(Happened::Opened);
    }
}

/// Tidying takes a step in each frame that has nothing to save, and waits after a failure.
fn save_or_tidy(mut data: SaveData, panels: Res<State<Panels>>) {
    let is_changed =
        data.matches.is_changed() || data.settings.is_changed() || data.history.is_changed();
    if is_changed || panels.is_changed() {
        data.save();
    } else if data.saving.may_tidy && data.saving.may_write() {
        data.saving.may_tidy = data.saving.journal.tidy(data.store.texts()) == Ok(true);
    }
}
