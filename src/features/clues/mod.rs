//! The feature `clues`.

pub mod mode;
pub mod pages;
