//! The feature `help`.

pub mod controls;
pub mod pages;
pub mod wording;
