//! The feature `two_players`.

pub mod mode;
pub mod pages;
