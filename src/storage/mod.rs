//! Saves the settings, each mode's match and the history at every change, each under its own key.

pub mod envelope;
pub mod export;
mod keeper;
pub mod record;
mod saved_game;
mod seal;
mod shelf;
mod store;
mod transfer;

use bevy::prelude::*;

use self::keeper::{Content, Keeper};
pub use self::{
    export::LARGEST_EXPORT,
    keeper::Saving,
    store::{Records, Store},
    transfer::Transfer,
};
use crate::{
    notice::Notice,
    play::{Happened, History, Panel, Session},
    settings::Settings,
    step::Step,
};

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<Session>
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<History>);
    app.init_resource::<Saving>()
        .init_resource::<Transfer>()
        .add_systems(PreStartup, load)
        .add_systems(
            PreUpdate,
            follow_other_tabs.run_if(|store: Res<Store>| store.is_shared()).before(Step::Route),
        )
        .add_systems(
            Update,
            ((load_listed_pages, save).chain().run_if(changed), transfer::carry_out)
                .chain()
                .in_set(Step::Save),
        );
}

fn load(mut keeper: Keeper) {
    keeper.open();
    keeper.read_changes();
    keeper.recall();
}

/// Runs before input is played, so that a move always builds on the latest save.
fn follow_other_tabs(mut keeper: Keeper, mut happened: MessageWriter<Happened>) {
    let before = keeper.session.game().cloned();
    keeper.read_changes();
    if keeper.session.game() != before.as_ref() {
        keeper.notices.write(Notice::ChangedElsewhere);
        happened.write(Happened::Opened);
    }
}

fn load_listed_pages(mut keeper: Keeper) {
    if let Some(Panel::History(sheet)) = keeper.session.panel() {
        keeper.read_pages(keeper.history.listed(sheet));
    }
}

/// A kill between any two writes counts a match exactly once. A finished match goes before the
/// ledger, since loading counts it if need be. A new one goes after the ledger that counts the
/// match that it replaces.
fn save(mut keeper: Keeper) {
    let is_over = |content: &Content| match *content {
        Content::Game(mode) => keeper.session.kept(mode).is_some_and(|game| game.round.is_over()),
        Content::Settings | Content::Ledger => false,
    };
    let (finished, others): (Vec<Content>, Vec<Content>) = Content::all().partition(is_over);
    let outcomes: Vec<_> =
        finished.into_iter().chain(others).filter_map(|it| keeper.write(it)).collect();
    if !outcomes.is_empty() {
        keeper.conclude(outcomes.into_iter().collect());
    }
}
