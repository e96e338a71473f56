//! The feature `practice`.

pub mod drill;
pub mod mistake;
pub mod pages;
