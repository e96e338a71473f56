//! The feature `dares`.

pub mod accuracy;
pub mod arrival;
pub mod invitation;
pub mod invite;
pub mod pages;
pub mod primer;
pub mod received;
pub mod start_pages;
pub mod typing;
pub mod wording;

pub use self::wording::*;
