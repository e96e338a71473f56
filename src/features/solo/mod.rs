//! The feature `solo`.

pub mod bulls_and_cows;
pub mod custom;
pub mod level;
