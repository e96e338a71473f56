//! Today: the day's code on each level, the heist, and the calendar.

pub mod code;
pub mod pages;
