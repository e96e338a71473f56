//! The whole game without a window, driven by the raw input messages of each device.

mod building;
mod challenges;
mod coach;
mod comfort;
mod computer;
mod custom;
mod daily;
mod devices;
mod driver;
mod guide;
mod honesty;
mod keyboard;
mod language;
mod menus;
mod monkey;
mod narration;
mod puzzles;
mod random;
mod review;
mod saving;
mod slips;
mod statistics;
mod transfer;
mod tree;
mod two_devices;
mod two_players;
