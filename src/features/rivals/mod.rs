//! The characters: the computer as the guesser, and the shifty codemaker.

pub mod modes;
pub mod pages;
pub mod turn;
mod wording;

use bevy::prelude::*;

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<turn::Computer>()
        .add_systems(PreUpdate, turn::think.in_set(FrameSet::Follow));
}
