//! What a sentence's words depend on, besides the language.

use code_breaker_core::{Code, Piece};
use code_breaker_messages::Mention;

#[derive(Clone, Copy, Debug)]
pub struct Wording {
    has_digits: bool,
}

impl Wording {
    pub const SYMBOLS: Self = Self { has_digits: false };
    pub const DIGITS: Self = Self { has_digits: true };

    /// The character that stands for a piece in a sentence.
    pub fn peg(self, piece: Piece) -> char {
        Mention { piece: piece.index(), is_digit: self.has_digits, form: 0 }.letter()
    }

    pub fn pegs(self, code: Code) -> String {
        code.pieces().iter().map(|&piece| self.peg(piece)).collect()
    }
}
