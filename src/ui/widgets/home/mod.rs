//! The widgets of the home screen.

mod cards;
mod play_card;

pub use self::cards::{HomeCard, HomePicture};
