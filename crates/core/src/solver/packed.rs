//! A code in one word, and an answer in one small number.

use crate::{Answer, Clue, Code, Piece};

/// An answer, numbered without gaps. 0 is the win, and a board uses the first [`reply_count`].
pub(super) type Reply = usize;

pub(super) const WIN: Reply = 0;
pub(super) const MAX_REPLIES: usize = reply_count(Code::MAX_LENGTH);

/// Where the replies with this many inexact positions start. The pieces of the guess that the code
/// lacks are added to it. One inexact position always holds such a piece, which closes the gap.
pub(super) const FIRST_REPLY: [u8; 16] = [0, 0, 2, 5, 9, 14, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0];

pub(super) const fn reply_count(positions: usize) -> usize {
    positions * (positions + 3) / 2
}

/// `None` if no code of this length can give the answer.
pub(super) fn reply_of(answer: Answer, positions: usize) -> Option<Reply> {
    let inexact = positions.checked_sub(answer.exact.into())?;
    let lacking = inexact.checked_sub(answer.misplaced.into())?;
    ((inexact, lacking) != (1, 0)).then(|| usize::from(FIRST_REPLY[inexact]) + lacking)
}

pub(super) fn answer_of(reply: Reply, positions: usize) -> Answer {
    let inexact = (0..positions).find(|&row| reply <= usize::from(FIRST_REPLY[row]) + row);
    let inexact = inexact.unwrap_or(positions);
    let lacking = reply - usize::from(FIRST_REPLY[inexact]);
    Answer { exact: (positions - inexact) as u8, misplaced: (inexact - lacking) as u8 }
}

/// The top six nibbles are the pieces from left to right, so the order is that of [`Code`].
/// The other ten count each kind of piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Packed(u64);

impl Packed {
    const COUNT_BITS: u32 = 40;

    pub fn from_fn(positions: usize, mut piece_at: impl FnMut(usize) -> usize) -> Self {
        (0..positions).fold(Self(0), |code, position| code.with(position, piece_at(position)))
    }

    pub fn new(code: Code) -> Self {
        Self::from_fn(code.pieces().len(), |position| code.pieces()[position].index())
    }

    pub fn unpack(self, positions: usize) -> Code {
        Code::from_fn(positions, |position| {
            Piece::new(self.piece(position)).expect("only pieces are packed")
        })
    }

    /// Fills a position that is still empty.
    #[inline]
    pub fn with(self, position: usize, piece: usize) -> Self {
        Self(self.0 + ((piece as u64) << (60 - 4 * position)) + (1 << (4 * piece)))
    }

    #[inline]
    pub fn piece(self, position: usize) -> usize {
        (self.0 >> (60 - 4 * position)) as usize & 15
    }

    #[inline]
    pub fn count(self, piece: usize) -> u8 {
        (self.0 >> (4 * piece)) as u8 & 15
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    /// One bit for each kind of piece that any of the codes holds.
    pub fn pieces_in(codes: &[Self]) -> u16 {
        let union = Self(codes.iter().fold(0, |union, code| union | code.0));
        (0..Piece::KINDS).fold(0, |mask, piece| mask | u16::from(union.count(piece) > 0) << piece)
    }

    /// Scores all nibbles at once. A multiplication by a row of ones sums them.
    #[inline]
    pub fn reply(self, guess: Self) -> Reply {
        const POSITIONS: u64 = 0x11_1111;
        const KINDS: u64 = 0x11_1111_1111;
        let changed = (self.0 ^ guess.0) >> Self::COUNT_BITS;
        let changed = changed | changed >> 2;
        let inexact = (((changed | changed >> 1) & POSITIONS) * POSITIONS) >> 20 & 15;
        // No count reaches 8, so that bit survives wherever the guess has at least as many.
        let difference = (guess.0 | (8 * KINDS)).wrapping_sub(self.0);
        let has_enough = difference >> 3 & KINDS;
        let lacking = (difference & (7 * has_enough)).wrapping_mul(KINDS) >> 36 & 15;
        usize::from(FIRST_REPLY[inexact as usize]) + lacking as usize
    }
}

/// A clue that fits the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedClue {
    pub guess: Packed,
    pub reply: Reply,
}

impl PackedClue {
    pub fn new(clue: Clue, positions: usize) -> Option<Self> {
        let reply = reply_of(clue.answer, positions)?;
        (clue.guess.pieces().len() == positions)
            .then(|| Self { guess: Packed::new(clue.guess), reply })
    }

    pub fn unpack(self, positions: usize) -> Clue {
        Clue { guess: self.guess.unpack(positions), answer: answer_of(self.reply, positions) }
    }

    #[inline]
    pub fn allows(self, code: Packed) -> bool {
        code.reply(self.guess) == self.reply
    }
}
