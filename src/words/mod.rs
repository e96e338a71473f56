//! Every sentence that a player reads or hears, with its plurals.

pub mod coach;
pub mod controls;
mod described;
pub mod guide;
pub mod help;
mod inline;
pub mod label;
mod matches;
pub mod modes;
mod names;
pub mod notice;
pub mod opponent;
mod reasons;
mod results;
pub mod review;
pub mod share;
pub mod spoken;
pub mod statistics;
pub mod transfer;

pub use self::{described::*, inline::*, matches::*, names::*, results::*};

/// "1 try", "2 tries".
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn tries(count: usize) -> String {
    counted(count, "try", "tries")
}

/// "1", "1 and 2", "1, 2 and 3".
fn listed(items: impl Iterator<Item = String>) -> String {
    match items.collect::<Vec<_>>().split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        only => only.map(|(last, _)| last.clone()).unwrap_or_default(),
    }
}
