//! The home screen, and Together, which only leads on.

pub mod pages;
pub mod title;
