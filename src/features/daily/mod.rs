//! Today: the day's code on each level, the streak, making up a missed day, and the calendar.

pub mod code;
mod make_up;
pub mod month;
pub mod pages;
