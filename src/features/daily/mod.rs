//! Today: the day's code on each level, the day's puzzle, and the calendar.

pub mod code;
pub mod pages;
pub mod puzzle;
