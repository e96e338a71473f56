//! Every part of the game that a player could name, each in a folder of its own, and the lists that
//! join them to the rest. A private feature cannot be named outside this folder. The public ones
//! take part in every match, or in the start.

mod actions;
mod modes;
mod pages;
mod panels;
mod parts;
mod prelude;

mod answers;
mod clues;
pub mod coach;
mod daily;
pub mod dares;
mod heist;
mod help;
mod home;
mod journey;
pub mod launch;
pub mod lesson;
mod menu;
mod names;
pub mod notes;
mod print;
mod puzzles;
mod review;
mod rivals;
mod settings;
mod sharing;
mod solo;
pub mod stars;
mod statistics;
mod transfer;
mod two_players;

use bevy::prelude::*;

use self::prelude::FrameSet;
#[cfg(target_arch = "wasm32")]
pub use self::sharing::Outbox;
pub use self::{
    actions::Action,
    answers::AnswerAction,
    clues::paste::Pasted,
    coach::CoachAction,
    dares::DareAction,
    help::Topic,
    modes::{AnyMode, ModeId, Setup},
    names::NameAction,
    notes::NoteAction,
    pages::Pages,
    panels::Panel,
    puzzles::dealing::NextPuzzle,
    review::ReviewAction,
    rivals::turn::Computer,
    sharing::{ShareAction, Shareable},
    transfer::TransferAction,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_systems(PreUpdate, actions::carry_out.in_set(FrameSet::Act))
        .add_plugins((pages::plugin, answers::plugin, clues::plugin, coach::plugin, dares::plugin))
        .add_plugins((launch::plugin, lesson::plugin, notes::plugin, print::plugin, review::plugin))
        .add_plugins((rivals::plugin, sharing::plugin, stars::plugin, statistics::plugin))
        .add_plugins((
            heist::plugin,
            journey::plugin,
            puzzles::plugin,
            names::plugin,
            transfer::plugin,
        ));
}

/// What `testing` may reach besides.
#[cfg(not(target_arch = "wasm32"))]
pub mod for_tests {
    #[cfg(test)]
    pub use super::{
        clues::mode::riddle, dares::arrival::Inbox, journey::JourneyAction, lesson::LessonAction,
        modes::Kind, transfer::Importing,
    };
    pub use super::{
        puzzles::mistake::next_mistake, sharing::wording::ShareText,
        statistics::wording as statistics,
    };
}
