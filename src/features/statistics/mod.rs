//! The statistics of each level, and the list of past matches.

pub mod pages;
mod reviewing;
pub mod wording;

use bevy::prelude::*;

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, reviewing::review.in_set(FrameSet::Prepare));
}
