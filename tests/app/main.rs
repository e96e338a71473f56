//! The whole game without a window, driven by the raw input messages of each device.

mod building;
mod comfort;
mod devices;
mod driver;
mod guide;
mod keyboard;
mod menus;
mod narration;
mod random;
mod saving;
mod two_players;
