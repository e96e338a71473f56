//! The coach's reasons as sentences and pictures, for the screen and for paper. It serves the game
//! and its sheets, and may change in any release.

mod clauses;
pub mod inline;
pub mod joining;
mod known;
mod lines;
mod picture;
mod titles;
mod wording;

pub use self::{
    known::Known,
    lines::Line,
    picture::{Badges, Broken, Change, Picture, Place, Tag},
    titles::{technique_name, title},
    wording::Wording,
};
