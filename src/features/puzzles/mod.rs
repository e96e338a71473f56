//! The feature `puzzles`.

pub mod mode;
pub mod pages;
