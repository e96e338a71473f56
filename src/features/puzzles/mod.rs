//! Puzzles, whose given rows leave exactly one code: the Path, and the endless ones.

pub mod mode;
pub mod pages;
pub mod rated;
