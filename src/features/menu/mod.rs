//! The feature `menu`.

pub mod pages;
