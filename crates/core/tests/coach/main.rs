//! The coach's reasons against brute force.

#[path = "../common/mod.rs"]
mod common;
mod levels;
mod oracle;
mod play;
