//! Pieces inside a sentence. The screen draws a peg for each, and the narration says its name.

use code_breaker_core::{Code, Piece};

/// The start of Unicode's private use area.
const FIRST: u32 = 0xe000;

pub fn peg(piece: Piece) -> char {
    char::from_u32(FIRST + piece.index() as u32).unwrap_or_default()
}

pub fn pegs(code: Code) -> String {
    code.pieces().iter().copied().map(peg).collect()
}

pub fn piece_of(letter: char) -> Option<Piece> {
    Piece::new(u32::from(letter).checked_sub(FIRST)? as usize)
}

/// The text with a name in place of each peg.
pub fn aloud(text: &str) -> String {
    let (mut spoken, mut after_a_peg) = (String::new(), false);
    for letter in text.chars() {
        match piece_of(letter) {
            Some(piece) => {
                spoken.extend([if after_a_peg { ", " } else { "" }, super::piece(piece)])
            }
            None => spoken.push(letter),
        }
        after_a_peg = piece_of(letter).is_some();
    }
    spoken
}
