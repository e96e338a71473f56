//! Chooses the message for each thing that the game has to say. The sentences are in
//! `assets/locales`.

pub mod calendar;
mod described;
mod language;
mod matches;
mod names;
pub mod notice;
mod read_out;
mod results;
pub mod series;
pub mod spoken;
mod twists;

use bevy::prelude::*;
pub use code_breaker_messages::{GAME_NAME, Phrase, t};
pub use code_breaker_reasons::{inline::*, joining::*};

pub use self::{
    described::*, language::Languages, matches::*, names::*, read_out::aloud, results::*, twists::*,
};
use crate::app::FrameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<Languages>()
        .add_systems(First, language::enter)
        .add_systems(PreUpdate, language::choose.in_set(FrameSet::Follow));
}
