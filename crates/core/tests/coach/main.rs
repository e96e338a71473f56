//! The coach's reasons against brute force.

mod boards;
#[path = "../common/mod.rs"]
mod common;
mod examples;
mod heists;
mod learning;
mod oracle;
mod play;
mod teaching;
mod twists;
mod wrong_notes;
