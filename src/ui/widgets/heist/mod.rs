//! The parts of a heist's result.

mod getaway;
mod medals;
mod week;

pub use self::{getaway::GETAWAY_SECONDS, medals::Medal};
