//! The solver against published figures, and against slow and obvious versions of itself.

mod accuracy;
mod bad_input;
#[path = "../common/mod.rs"]
mod common;
mod hints;
mod in_time;
mod plain;
mod progress;
mod reviews;
mod strategies;
