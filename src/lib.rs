//! Code Breaker, the game. `docs/architecture.md` shows how the modules fit together.

mod action;
mod answers;
mod art;
mod assist;
mod board;
mod clock;
mod computer;
mod engine;
mod frame;
mod happened;
mod history;
mod idle;
mod input;
mod jobs;
mod launch;
mod level;
mod modes;
mod narration;
mod navigation;
mod notice;
mod piece_style;
mod platform;
mod play;
mod prize;
mod random;
mod request;
mod reward;
mod rumble;
mod screens;
mod settings;
mod share;
mod sound;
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

/// The game itself, on top of the engine and a platform's store and launch options.
fn game_plugin(app: &mut App) {
    app.add_plugins(messages)
        .add_plugins((frame::plugin, words::plugin, navigation::plugin, jobs::plugin, idle::plugin))
        .add_plugins((history::plugin, play::plugin, assist::plugin))
        .add_plugins((answers::plugin, computer::plugin))
        .add_plugins((reward::plugin, storage::plugin, share::plugin, ui::plugin, input::plugin))
        .add_plugins((board::plugin, screens::plugin, narration::plugin))
        .add_plugins((sound::plugin, rumble::plugin, storage::warning::plugin));
}

fn messages(app: &mut App) {
    app.add_message::<action::Action>()
        .add_message::<happened::Happened>()
        .add_message::<notice::Notice>()
        .add_message::<request::PlatformRequest>()
        .add_message::<request::PlatformReply>();
}
