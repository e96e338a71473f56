//! The feature `settings`.

pub mod language;
