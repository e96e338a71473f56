//! The solver against published figures, and against slow and obvious versions of itself.

mod bad_input;
#[path = "../common/mod.rs"]
mod common;
mod hints;
mod plain;
mod progress;
mod reviews;
mod strategies;
