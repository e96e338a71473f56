//! Every sentence that a player reads or hears, with its plurals.

pub mod guide;
pub mod help;
pub mod label;
mod matches;
mod names;
pub mod notice;
pub mod spoken;

pub use self::{matches::*, names::*};

/// "1 try", "2 tries".
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn tries(count: usize) -> String {
    counted(count, "try", "tries")
}
