//! The feature `lesson`.

pub mod guide;
pub mod little_lock;
pub mod pointers;
pub mod script;
pub mod wording;

pub use self::wording::*;
