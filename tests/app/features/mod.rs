//! One file for each folder of `src/features`.

mod answers;
mod clues;
mod coach;
mod daily;
mod dares;
mod heist;
mod help;
mod home;
mod journey;
mod launch;
mod lesson;
mod menu;
mod names;
mod notes;
mod print;
mod puzzles;
mod review;
mod rivals;
mod settings;
mod sharing;
mod solo;
mod stars;
mod statistics;
pub mod transfer;
mod two_players;
