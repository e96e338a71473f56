//! What every part builds on: the order of a frame, the states, the settings and the messages.

mod clock;
mod engine;
mod frame;
mod happened;
mod idle;
mod jobs;
mod level;
mod navigation;
mod notice;
mod piece_style;
mod place;
mod random;
mod request;
mod settings;
mod theme;
pub mod timing;

use bevy::prelude::*;

pub use self::{
    clock::*, engine::*, frame::*, happened::*, idle::*, jobs::*, level::*, navigation::*,
    notice::*, piece_style::*, place::*, random::*, request::*, settings::*, theme::*,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>()
        .add_message::<Notice>()
        .add_message::<PlatformRequest>()
        .add_message::<PlatformReply>()
        .init_resource::<ShownPlace>()
        .add_plugins((frame::plugin, navigation::plugin, jobs::plugin));
}
