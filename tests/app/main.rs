//! The whole game without a window, driven by the raw input messages of each device.

mod devices;
mod driver;
mod keyboard;
mod menus;
mod saving;
mod two_players;
