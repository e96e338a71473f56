//! The only place where matches and settings change. The rest of the game reads them.

mod aid;
mod apply;
mod archive;
mod calendar;
mod entry;
mod exchange;
mod findings;
mod game;
mod hint;
mod history;
pub mod lesson;
mod mode;
mod opponent;
mod session;
mod start;
mod task;
mod totals;

use bevy::prelude::*;
use code_breaker_core::{Answer, Event, Mark, Phase, Piece, Refusal};

pub use self::{
    aid::Aid,
    archive::{Archive, Gains},
    calendar::{Calendar, DayResult},
    entry::{Entry, Tally},
    exchange::{Exchange, Post, Sheet},
    findings::Findings,
    game::Game,
    hint::{Hint, Hints},
    history::{History, LISTED, Ledger, Standing},
    mode::{Kind, Mode, Origin, Setup},
    opponent::{Opponent, Reply},
    session::{Card, Panel, Reviewing, Session, Topic, View},
    start::{Today, Workshop},
    task::Effort,
    totals::Totals,
};
use crate::{
    Step,
    action::{Action, TransferStep},
    platform::{Errand, Outcome},
    settings::{Change, Settings},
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
        .add_systems(PostUpdate, task::end_turn)
        .add_systems(
            PreUpdate,
            (
                task::begin_turn,
                apply::actions,
                exchange::hear_outcomes,
                start::finish_puzzle,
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

/// What an action did. The board, the sound and the narration each react to it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    /// A new or a resumed match came on screen.
    Opened,
    /// A move was made. While `hiding`, nothing may tell which piece it was.
    /// A `dropped` piece was dragged to its slot.
    Moved {
        event: Event,
        hiding: bool,
        dropped: bool,
    },
    Refused(Refusal),
    Changed(Change),
    /// The hint or the notes opened, went on or closed.
    CardChanged,
    /// A piece's note changed, unless the automatic notes prove it.
    Noted {
        slot: Option<usize>,
        piece: Piece,
        mark: Option<Mark>,
        is_proven: bool,
    },
    /// The count of a large board came in, after its try.
    Counted,
    /// The answer that a person is about to give the computer changed.
    AnswerSet(Answer),
    /// The challenge being typed changed.
    Typed,
    PrintAsked(Sheet),
    TransferAsked(TransferStep),
    /// The player went to another panel or screen.
    Navigated,
    /// The player asked to hear the screen again.
    Read,
}

/// Something that the player should know, shown and narrated without getting in the way.
#[derive(Message, Clone, Debug)]
pub struct Notice(pub String);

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
