//! Codes and clues as people type and paste them. It serves the game and its CLI, and may change
//! in any release.

mod alphabet;
mod answers;
mod board;
mod clues;
mod holes;
mod liar;
mod link;
pub(crate) mod plain;
mod rows;
mod terms;
mod tokens;

pub use alphabet::Alphabet;
pub use board::{Stated, with_repeats};
pub use clues::{BadClue, Fault, Line, Riddle, TypedClue, read_clues};
pub use link::{link_query, link_value, parameters};

/// Also the byte order mark that some editors put at the start of a file.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// Stands between the parts of a clue, or between two clues.
fn is_separator(character: char) -> bool {
    is_blank(character) || "=:,;/()".contains(character)
}
