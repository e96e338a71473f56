//! The only place where matches and settings change. The rest of the game reads them.

mod action;
mod aid;
mod apply;
mod archive;
mod calendar;
mod entry;
mod exchange;
mod findings;
mod game;
mod happened;
mod hint;
mod history;
mod launch;
pub mod lesson;
mod mode;
mod opponent;
mod panel;
mod session;
mod start;
mod tally;
mod task;
mod totals;
mod workshop;

use bevy::prelude::*;
use code_breaker_core::Phase;

pub use self::{
    action::{Action, TransferStep},
    aid::Aid,
    archive::{Archive, Gains},
    calendar::{Calendar, DayResult, Today},
    entry::Entry,
    exchange::{Exchange, Post, Sheet},
    findings::{Findings, MOST_LISTED},
    game::Game,
    happened::Happened,
    hint::{Hint, Hints},
    history::{History, LISTED, Ledger, Standing},
    launch::Launch,
    mode::{Kind, Mode, Origin, Setup},
    opponent::{Opponent, Reply},
    panel::{Card, Panel, Topic, View},
    session::{Reviewing, Session},
    tally::Tally,
    task::Effort,
    totals::Totals,
    workshop::Workshop,
};
use crate::{
    errand::{Errand, Outcome},
    notice::Notice,
    rest::Awake,
    settings::Settings,
    step::Step,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Session>()
        .init_resource::<Settings>()
        .init_resource::<Findings>()
        .init_resource::<Hints>()
        .init_resource::<History>()
        .init_resource::<Effort>()
        .init_resource::<Opponent>()
        .init_resource::<Workshop>()
        .init_resource::<Exchange>()
        .init_state::<Screen>()
        .add_message::<Errand>()
        .add_message::<Outcome>()
        .add_message::<Action>()
        .add_message::<Happened>()
        .add_message::<Notice>()
        .add_systems(Startup, apply::launch)
        .add_systems(PostUpdate, (task::end_turn, wake_for_news))
        .add_systems(
            PreUpdate,
            (
                task::begin_turn,
                apply::actions,
                exchange::hear_outcomes,
                workshop::finish_puzzle,
                opponent::think,
                history::record_finished.run_if(resource_changed::<Session>),
                enter_screen,
                findings::update,
                hint::update,
                history::rate,
            )
                .chain()
                .in_set(Step::Play),
        );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    HideCode,
    Playing,
    Won,
    Lost,
}

fn wake_for_news(mut happened: MessageReader<Happened>, mut awake: ResMut<Awake>) {
    if happened.read().count() > 0 {
        awake.stir();
    }
}

fn enter_screen(
    session: Res<Session>,
    now: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let screen = match session.game().map(|game| game.round.phase()) {
        None => Screen::Menu,
        Some(Phase::Hiding | Phase::HandOver) => Screen::HideCode,
        Some(Phase::Won) => Screen::Won,
        Some(Phase::OutOfTries | Phase::GaveUp) => Screen::Lost,
        Some(_) => Screen::Playing,
    };
    if screen != *now.get() {
        next.set(screen);
    }
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system provides random numbers")
}
