//! Turns what happened into narration, sound and rumble.

mod narration;
mod rumble;
mod sound;

use bevy::prelude::*;

pub use self::{narration::*, rumble::*, sound::*};

pub fn plugin(app: &mut App) {
    app.add_plugins((narration::plugin, sound::plugin, rumble::plugin));
}
