//! The coach's reasons as sentences and pictures, for the screen and for paper. It serves the game
//! and its sheets, and may change in any release.

pub mod inline;
pub mod joining;
mod known;
mod picture;
mod points;
mod prose;
mod sentences;
mod wording;

pub use self::{
    known::Known,
    picture::{Badges, Broken, Change, Picture, Place, Tag},
    prose::Line,
    wording::Wording,
};
