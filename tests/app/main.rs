//! The whole game without a window, driven by the raw input messages of each device.

mod building;
mod comfort;
mod devices;
mod driver;
mod features;
mod honesty;
mod keyboard;
mod monkey;
mod narration;
mod opening;
mod platforms;
mod random;
mod reading;
mod saving;
mod slips;
mod sound;
mod tree;
mod twists;
