//! The feature `transfer`.

pub mod pages;
pub mod warning;
pub mod wording;

pub use self::wording::*;
