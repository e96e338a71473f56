//! How the pieces are drawn and named.

use code_breaker_core::{Code, Piece};
use code_breaker_reasons::Wording;
use serde::{Deserialize, Serialize};

use super::Finish;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PieceStyle {
    #[default]
    Symbols,
    /// Each piece is the digit of its key.
    Digits,
}

impl PieceStyle {
    pub const ALL: [Self; 2] = [Self::Symbols, Self::Digits];

    pub fn of(has_digits: bool) -> Self {
        if has_digits { Self::Digits } else { Self::Symbols }
    }

    pub fn wording(self) -> Wording {
        match self {
            Self::Symbols => Wording::SYMBOLS,
            Self::Digits => Wording::DIGITS,
        }
    }

    /// The character that stands for a piece in a sentence.
    pub fn peg(self, piece: Piece) -> char {
        self.wording().peg(piece)
    }

    pub fn pegs(self, code: Code) -> String {
        self.wording().pegs(code)
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// What the pegs are made of. Every set has the same colours and symbols, at the same size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PieceSet {
    #[default]
    Enamel,
    Gems,
    Sweets,
    Wood,
    Medals,
    Stars,
}

impl PieceSet {
    pub const ALL: [Self; 6] =
        [Self::Enamel, Self::Gems, Self::Sweets, Self::Wood, Self::Medals, Self::Stars];
}

/// A new look that comes with a treasure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outfit {
    Pieces(PieceSet),
    Safe(Finish),
}
