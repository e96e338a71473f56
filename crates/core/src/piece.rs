use crate::CodeError;

/// One kind of piece. In text it is a digit: 1 to 9, then 0 for the tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    /// How many kinds of piece the largest board has.
    pub const KINDS: usize = 10;

    pub(crate) const FIRST: Self = Self(0);

    /// The piece with this index, counted from 0.
    #[inline]
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::KINDS).then_some(Self(index as u8))
    }

    /// Its index, counted from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The digit that stands for it, which is also its key.
    pub fn digit(self) -> char {
        char::from(b'0' + (self.0 + 1) % 10)
    }

    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).filter_map(Self::new)
    }
}

impl TryFrom<char> for Piece {
    type Error = CodeError;

    fn try_from(digit: char) -> Result<Self, CodeError> {
        Self::first(Self::KINDS)
            .find(|piece| piece.digit() == digit)
            .ok_or(CodeError::NotAPiece(digit))
    }
}
