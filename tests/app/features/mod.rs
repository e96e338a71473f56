//! One file for each folder of `src/features`.

mod clues;
mod coach;
mod daily;
mod dares;
mod home;
mod journey;
mod lesson;
mod menu;
mod names;
mod notes;
mod practice;
mod puzzles;
mod review;
mod rivals;
mod settings;
mod solo;
mod stars;
mod statistics;
pub mod transfer;
mod two_players;
