//! One player against a drawn code: on a level, on a custom board, or in Bulls and Cows.

pub mod modes;
pub mod pages;
