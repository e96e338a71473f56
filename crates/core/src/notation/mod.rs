//! Codes and clues as people type them. It serves the game and its CLI, and may change in any
//! release.

mod alphabet;
mod clues;

pub use alphabet::Alphabet;
pub use clues::{BadClue, TypedClue, read_clues};

/// Also the byte order mark that some editors put at the start of a file.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// Stands between the parts of a clue, or between two clues.
fn is_separator(character: char) -> bool {
    is_blank(character) || "=:,;/()".contains(character)
}
