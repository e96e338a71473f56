//! The game's play, history and storage, without a window, over stores that fail.

mod earned;
mod failures;
mod faults;
mod heists;
mod properties;
mod random_play;
mod rated;
mod tab;
