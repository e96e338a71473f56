//! What a sentence's words depend on, besides the language.

use code_breaker_core::{Code, Piece};
use code_breaker_messages::Mention;

#[derive(Clone, Copy, Debug)]
pub struct Wording {
    has_digits: bool,
    /// For text with no picture to point at.
    pub(crate) has_whole_lists: bool,
}

impl Wording {
    pub const SYMBOLS: Self = Self { has_digits: false, has_whole_lists: false };
    pub const DIGITS: Self = Self { has_digits: true, ..Self::SYMBOLS };

    pub(crate) fn with_whole_lists(self) -> Self {
        Self { has_whole_lists: true, ..self }
    }

    /// The character that stands for a piece in a sentence.
    pub fn peg(self, piece: Piece) -> char {
        Mention { piece: piece.index(), is_digit: self.has_digits, form: 0 }.letter()
    }

    pub fn pegs(self, code: Code) -> String {
        code.pieces().iter().map(|&piece| self.peg(piece)).collect()
    }
}
