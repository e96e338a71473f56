//! Code Breaker, the game. `docs/architecture.md` shows how the modules fit together.

mod board;
mod engine;
mod errand;
mod input;
mod level;
mod narration;
mod notice;
mod platform;
mod play;
mod print;
mod rest;
mod rumble;
mod screens;
mod settings;
mod share;
mod sound;
mod step;
mod storage;
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub mod testing;
mod theme;
mod timing;
mod ui;
mod words;

use bevy::prelude::*;

pub use self::platform::run;
use self::step::Step;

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
            share::plugin,
            rest::plugin,
            narration::plugin,
        ));
}
