//! Practise: short puzzles on each technique, and the player's own mistakes.

pub mod drill;
pub mod mistake;
pub mod pages;
