//! The feature `journey`.

pub mod lock;
pub mod pages;
pub mod prize;
pub mod treasures;
pub mod wording;

pub use self::wording::*;
