use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Piece;

/// A full row of 3 to 6 pieces: a hidden code or a guess. In text it is its digits, as in `1122`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    // Entries past `length` stay at the first piece, so that the derived traits hold.
    pieces: [Piece; Self::MAX_LENGTH],
    length: u8,
}

/// Why some pieces or some text make no [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A character that is not a digit.
    #[error("{0:?} is not a piece")]
    NotAPiece(char),
    /// Too few or too many pieces.
    #[error("a code has 3 to 6 pieces, not {0}")]
    Length(usize),
}

impl Code {
    /// The fewest positions a board has.
    pub const MIN_LENGTH: usize = 3;
    /// The most positions a board has.
    pub const MAX_LENGTH: usize = 6;

    /// The code with these pieces, from left to right.
    #[inline]
    pub fn new(pieces: &[Piece]) -> Result<Self, CodeError> {
        let length = pieces.len();
        if !(Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&length) {
            return Err(CodeError::Length(length));
        }
        Ok(Self::from_fn(length, |position| pieces[position]))
    }

    pub(crate) fn from_fn(length: usize, mut piece_at: impl FnMut(usize) -> Piece) -> Self {
        let mut pieces = [Piece::FIRST; Self::MAX_LENGTH];
        for (position, piece) in pieces[..length].iter_mut().enumerate() {
            *piece = piece_at(position);
        }
        Self { pieces, length: length as u8 }
    }

    /// Its pieces, from left to right.
    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.length.into()]
    }

    pub(crate) fn has_repeat(&self) -> bool {
        let pieces = self.pieces();
        (1..pieces.len()).any(|position| pieces[..position].contains(&pieces[position]))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(digits: &str) -> Result<Self, CodeError> {
        let pieces: Vec<Piece> = digits.chars().map(Piece::try_from).collect::<Result<_, _>>()?;
        Self::new(&pieces)
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(digits: String) -> Result<Self, CodeError> {
        digits.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| write!(f, "{}", piece.digit()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
