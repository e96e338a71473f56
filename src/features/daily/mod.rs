//! The feature `daily`.

pub mod code;
pub mod pages;
pub mod puzzle;
