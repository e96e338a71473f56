//! The solver against published figures, and against slow and obvious versions of itself.

mod accuracy;
mod bad_input;
#[path = "../common/mod.rs"]
mod common;
mod comparisons;
mod hints;
mod in_time;
mod plain;
#[path = "../common/players.rs"]
mod players;
mod progress;
mod reviews;
mod strategies;
