//! Chooses the message for each thing that the game has to say. The sentences are in
//! `assets/locales`.

mod aloud;
pub mod calendar;
pub mod coach;
pub mod dares;
mod described;
pub mod guide;
pub mod help;
pub mod journey;
mod language;
mod matches;
pub mod modes;
mod names;
pub mod notes;
pub mod notice;
pub mod opponent;
mod results;
pub mod review;
pub mod reward;
pub mod series;
pub mod share;
pub mod spoken;
pub mod statistics;
pub mod transfer;

use bevy::prelude::*;
pub use code_breaker_messages::{GAME_NAME, Phrase, t};
pub use code_breaker_reasons::{inline::*, joining::*};

pub use self::{aloud::aloud, described::*, language::Languages, matches::*, names::*, results::*};
use crate::{assist, frame::FrameSet};

pub fn plugin(app: &mut App) {
    app.init_resource::<coach::CurrentBeat>()
        .init_resource::<Languages>()
        .add_systems(First, language::enter)
        .add_systems(PreUpdate, language::choose.in_set(FrameSet::Follow))
        .add_systems(Update, coach::follow_hint.in_set(FrameSet::Think).after(assist::write_down));
}
