//! Code Breaker, the game. `docs/architecture.md` shows how the modules fit together.

mod action;
mod board;
mod engine;
mod input;
mod launch;
mod level;
mod narration;
mod platform;
mod play;
mod print;
mod rest;
mod rumble;
mod screens;
mod settings;
mod sound;
mod storage;
mod theme;
mod timing;
mod ui;
mod words;

use bevy::prelude::*;

pub use platform::run;

/// What the tests in `tests/` and `fuzz/` drive and watch. Not a stable interface.
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub mod testing {
    pub use crate::{
        board::Peg,
        launch::Launch,
        level::Level,
        narration::Line,
        platform::{Errand, Outcome, windowless_app},
        play::{Effort, History, Screen, Session, Today},
        rest::Awake,
        rumble::Rumble,
        settings::Settings,
        sound::{Cue, Sound},
        storage::probes::{read_export, read_record},
        ui::{Control, Controls, Viewport},
    };
}

/// The steps of a frame. Writers run before readers, so an input shows in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Step {
    /// Devices queue what the player did.
    Listen,
    /// The queue becomes actions.
    Route,
    /// Actions change the session and the settings.
    Play,
    /// Comes before anything is told, so that a narrated try is never lost.
    Save,
    /// Board, sound and narration react.
    React,
    /// The platform speaks, plays and rumbles.
    Output,
}

/// The game itself, on top of the engine and a platform's store and launch options.
fn game_plugin(app: &mut App) {
    let before_states = (Step::Listen, Step::Route, Step::Play).chain();
    app.configure_sets(PreUpdate, before_states.after(bevy::input::InputSystems))
        .configure_sets(Update, (Step::Save, Step::React, Step::Output).chain())
        .add_plugins((
            ui::plugin,
            input::plugin,
            play::plugin,
            storage::plugin,
            board::plugin,
            screens::plugin,
            sound::plugin,
            rumble::plugin,
            print::plugin,
            rest::plugin,
            narration::plugin,
        ));
}
