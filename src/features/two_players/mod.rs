//! Two players at one device, who take turns to hide a code.

pub mod mode;
pub mod pages;
