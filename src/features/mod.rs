//! Everything that a player would call a part of the game, each in a folder of its own.

pub mod actions;
pub mod answers;
pub mod clues;
pub mod coach;
pub mod daily;
pub mod dares;
pub mod help;
pub mod home;
pub mod journey;
pub mod launch;
pub mod lesson;
pub mod menu;
pub mod modes;
pub mod names;
pub mod notes;
pub mod pages;
pub mod panels;
pub mod parts;
pub mod practice;
pub mod print;
pub mod puzzles;
pub mod review;
pub mod rivals;
pub mod settings;
pub mod sharing;
pub mod solo;
pub mod stars;
pub mod statistics;
pub mod transfer;
pub mod two_players;

use bevy::prelude::*;

pub use self::{
    actions::*,
    modes::{Kind, Mode, Setup},
    pages::Pages,
    panels::*,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().add_plugins((
        pages::plugin,
        answers::plugin,
        coach::plugin,
        rivals::turn::plugin,
        sharing::plugin,
        stars::plugin,
        transfer::warning::plugin,
    ));
}
