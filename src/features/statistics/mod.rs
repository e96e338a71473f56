//! The feature `statistics`.

pub mod pages;
pub mod reviewing;
pub mod wording;

pub use self::wording::*;
