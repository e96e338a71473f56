use crate::{Code, Piece};

/// A statement about the code. Slots are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// The code does not hold this piece.
    Out(Piece),
    /// The code holds this piece.
    In(Piece),
    /// This slot holds this piece.
    At {
        /// Where.
        slot: usize,
        /// What.
        piece: Piece,
    },
    /// This slot holds some other piece.
    NotAt {
        /// Where.
        slot: usize,
        /// What.
        piece: Piece,
    },
    /// The code holds this piece so many times, or more.
    AtLeast {
        /// What.
        piece: Piece,
        /// How often. The coach says [`Fact::In`] for 1.
        count: usize,
    },
    /// The code holds this piece so many times, or fewer.
    AtMost {
        /// What.
        piece: Piece,
        /// How often. The coach says [`Fact::Out`] for 0.
        count: usize,
    },
}

impl Fact {
    /// Whether it is true of this code.
    pub fn holds_for(self, code: Code) -> bool {
        let held = code.pieces().iter().filter(|&&piece| piece == self.piece()).count();
        match self {
            Self::Out(_) => held == 0,
            Self::In(_) => held > 0,
            Self::At { slot, piece } => code.pieces().get(slot) == Some(&piece),
            Self::NotAt { slot, piece } => code.pieces().get(slot) != Some(&piece),
            Self::AtLeast { count, .. } => held >= count,
            Self::AtMost { count, .. } => held <= count,
        }
    }

    /// The piece that it is about.
    pub fn piece(self) -> Piece {
        match self {
            Self::Out(piece)
            | Self::In(piece)
            | Self::At { piece, .. }
            | Self::NotAt { piece, .. }
            | Self::AtLeast { piece, .. }
            | Self::AtMost { piece, .. } => piece,
        }
    }
}
