//! The feature `home`.

pub mod pages;
pub mod title;
