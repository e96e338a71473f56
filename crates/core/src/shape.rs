use std::{fmt, str::FromStr};

use crate::{Rules, RulesError};

/// A board without its number of tries, not yet checked. In text it is positions by pieces, as in
/// `6x10`, or `4x7-distinct` if the code repeats no piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The length of the code.
    pub positions: usize,
    /// How many kinds of piece are in play.
    pub pieces: usize,
    /// Whether the code may hold a piece more than once.
    pub repeats: bool,
}

/// Some text is not written as a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is POSITIONSxPIECES, as in 4x7 or 4x7-distinct")]
#[non_exhaustive]
pub struct ShapeError;

impl Shape {
    /// The shape of this board.
    pub fn of(rules: Rules) -> Self {
        Self { positions: rules.positions(), pieces: rules.piece_count(), repeats: rules.repeats() }
    }

    /// The board of this shape, if it can be played.
    pub fn rules(self, tries: usize) -> Result<Rules, RulesError> {
        Rules::new(self.positions, self.pieces, self.repeats, tries)
    }
}

/// Ignores case and the space around each part, and takes `×` for `x`.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let text = text.trim().to_ascii_lowercase();
        let distinct = text.strip_suffix("distinct").map(str::trim_end);
        let size = distinct.map_or(&*text, |size| size.strip_suffix('-').unwrap_or(size));
        let (positions, pieces) = size.split_once(['x', '×']).ok_or(ShapeError)?;
        let number = |digits: &str| digits.trim().parse().map_err(|_| ShapeError);
        Ok(Self {
            positions: number(positions)?,
            pieces: number(pieces)?,
            repeats: distinct.is_none(),
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.repeats { "" } else { "-distinct" };
        write!(f, "{}x{}{suffix}", self.positions, self.pieces)
    }
}
