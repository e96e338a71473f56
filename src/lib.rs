//! Code Breaker, the game. `docs/architecture.md` shows how the modules fit together.

mod app;
mod board;
mod features;
mod input;
mod output;
mod platform;
mod play;
mod save;
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub mod testing;
mod ui;

/// The names that most files need.
mod prelude {
    pub use crate::{
        app::*,
        features::{Action, Panel},
        play::*,
        ui::{
            Block, Button, Canvas, Canvases, Control, ControlId, Controls, Drawing, Emblem, Icon,
            Look, Mood, Page, Paint, Phrase, Role, Text, Treasure, t,
            words::{self, calendar, commas, sentences, spoken},
        },
    };
}

use bevy::prelude::*;

pub use self::platform::run;

/// The game itself, on top of the engine and a platform's store and launch options.
fn game_plugin(game: &mut App) {
    game.add_plugins((app::plugin, play::plugin, save::plugin, ui::plugin, input::plugin))
        .add_plugins((board::plugin, features::plugin, output::plugin, app::sleep_when_idle));
}
