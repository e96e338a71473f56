//! The feature `rivals`.

pub mod computer;
pub mod pages;
pub mod shifty;
pub mod turn;
pub mod versus;
pub mod wording;

pub use self::wording::*;
