//! Saves the settings, each mode's match and the history at every change, each under its own key.

pub mod envelope;
pub mod export;
mod older;
pub mod record;
mod salvage;
mod save_data;
mod saved_game;
mod seal;
mod store;
mod transfer;
pub mod warning;

use bevy::prelude::*;

use self::save_data::SaveData;
pub use self::{
    export::LARGEST_EXPORT,
    save_data::Saving,
    store::{Records, Store, StoreFailure},
    transfer::Importing,
};
use crate::{
    clock::Clock,
    frame::FrameSet,
    happened::Happened,
    history::History,
    navigation::{Card, Navigator, Panel, Panels},
    notice::{Notice, SaveProblem},
    play::Matches,
    settings::Settings,
};

/// How often the save is read at the start before the game goes on without it.
const READINGS: usize = 3;

pub fn plugin(app: &mut App) {
    let changed = {
        resource_changed::<Matches>
            .or_eager(resource_changed::<Settings>)
            .or_eager(resource_changed::<History>)
            .or_eager(state_changed::<Panels>)
    };
    let is_shared = |store: Res<Store>, saving: Res<Saving>| store.is_shared() && saving.is_loaded;
    app.init_resource::<Saving>()
        .init_resource::<Importing>()
        .add_systems(PreStartup, (load, load_needed_pages).chain())
        .add_systems(PreUpdate, follow_other_tabs.run_if(is_shared).before(FrameSet::Route))
        .add_systems(
            Update,
            (
                transfer::carry_out,
                transfer::preview,
                (load_needed_pages, save).chain().run_if(changed),
            )
                .chain()
                .in_set(FrameSet::Save),
        )
        .add_systems(Last, save.run_if(on_message::<AppExit>));
}

fn load(mut data: SaveData) {
    data.open();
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
    if data.read_changes().is_err() {
        // Another tab may have saved what this one can no longer see.
        data.saving.is_loaded = false;
        return data.report(SaveProblem::Unreadable);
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

/// What cannot be read now is tried again at the next change.
fn load_needed_pages(mut data: SaveData, panels: Res<State<Panels>>, clock: Res<Clock>) {
    if let Some(&Panel::History(sheet)) = panels.last() {
        _ = data.read_pages(data.history.listed(sheet));
    }
    while let Some(number) = data.history.next_to_load_for(clock.today) {
        if data.read_pages([number]).is_err() {
            break;
        }
    }
}

fn save(mut data: SaveData) {
    data.save();
}
