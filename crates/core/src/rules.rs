use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{Code, Misfit, Piece, Refusal};

/// The shape of a board. Every value of this type can be played, also after deserialising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    positions: usize,
    pieces: usize,
    repeats: bool,
    tries: usize,
}

#[derive(Deserialize)]
#[serde(rename = "Rules")]
struct Unchecked {
    positions: usize,
    pieces: usize,
    repeats: bool,
    tries: usize,
}

/// Why a board cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Too few or too many positions.
    #[error("a board has 3 to 6 positions, not {0}")]
    Positions(usize),
    /// Too few or too many kinds of piece.
    #[error("a board has 2 to 10 pieces, not {0}")]
    Pieces(usize),
    /// Too few or too many tries.
    #[error("a board has 1 to 20 tries, not {0}")]
    Tries(usize),
    /// No code exists.
    #[error("without repeats, a board needs at least as many pieces as positions")]
    TooFewPieces,
}

impl Rules {
    /// The most tries a board has.
    pub const MAX_TRIES: usize = 20;

    /// A board of 3 to 6 positions, 2 to 10 pieces and 1 to 20 tries.
    /// `repeats` is about the code: a guess may always repeat a piece.
    pub fn new(
        positions: usize,
        pieces: usize,
        repeats: bool,
        tries: usize,
    ) -> Result<Self, RulesError> {
        if !(Code::MIN_LENGTH..=Code::MAX_LENGTH).contains(&positions) {
            Err(RulesError::Positions(positions))
        } else if !(2..=Piece::KINDS).contains(&pieces) {
            Err(RulesError::Pieces(pieces))
        } else if !(1..=Self::MAX_TRIES).contains(&tries) {
            Err(RulesError::Tries(tries))
        } else if !repeats && pieces < positions {
            Err(RulesError::TooFewPieces)
        } else {
            Ok(Self { positions, pieces, repeats, tries })
        }
    }

    /// The length of the code.
    #[inline]
    pub fn positions(self) -> usize {
        self.positions
    }

    /// How many kinds of piece are in play.
    #[inline]
    pub fn piece_count(self) -> usize {
        self.pieces
    }

    /// The pieces in play, in order.
    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        Piece::first(self.pieces)
    }

    /// Whether the code may hold a piece more than once.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// How many guesses the player gets.
    #[inline]
    pub fn tries(self) -> usize {
        self.tries
    }

    /// How many legal codes there are.
    pub fn code_count(self) -> usize {
        (0..self.positions).map(|position| self.choices_at(position)).product()
    }

    /// Every legal code, lowest first.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.code_count()).map(move |rank| self.code_at(rank))
    }

    /// The code that a seed stands for, on every platform and in every release.
    /// Over all seeds, every legal code is equally likely.
    pub fn code_for_seed(self, seed: u64) -> Code {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        self.code_for_key(key)
    }

    pub(crate) fn code_for_key(self, key: [u8; 32]) -> Code {
        // Only the raw ChaCha stream is used: rand may change how it samples a range.
        let mut stream = ChaCha8Rng::from_seed(key);
        let count = self.code_count() as u32;
        let unbiased = u32::MAX - u32::MAX % count;
        loop {
            let draw = stream.next_u32();
            if draw < unbiased {
                return self.code_at((draw % count) as usize);
            }
        }
    }

    pub(crate) fn check_guess(self, guess: Code) -> Result<(), Misfit> {
        let (found, positions) = (guess.pieces().len(), self.positions);
        if found != positions {
            return Err(Misfit::Length { found, positions });
        }
        let stranger = guess.pieces().iter().find(|&&piece| self.check_piece(piece).is_err());
        stranger.map_or(Ok(()), |&piece| Err(Misfit::Piece(piece)))
    }

    pub(crate) fn check_code(self, code: Code) -> Result<(), Refusal> {
        self.check_guess(code)?;
        if !self.repeats && code.has_repeat() {
            return Err(Refusal::RepeatInCode);
        }
        Ok(())
    }

    pub(crate) fn check_piece(self, piece: Piece) -> Result<(), Refusal> {
        if piece.index() < self.pieces { Ok(()) } else { Err(Refusal::NoSuchPiece) }
    }

    fn choices_at(self, position: usize) -> usize {
        if self.repeats { self.pieces } else { self.pieces - position }
    }

    fn code_at(self, mut rank: usize) -> Code {
        let mut choices = [0; Code::MAX_LENGTH];
        for position in (0..self.positions).rev() {
            choices[position] = rank % self.choices_at(position);
            rank /= self.choices_at(position);
        }
        let mut used = [false; Piece::KINDS];
        Code::from_fn(self.positions, |position| {
            let mut free = self.pieces().filter(|piece| self.repeats || !used[piece.index()]);
            let piece = free.nth(choices[position]).expect("a choice is below the free count");
            used[piece.index()] = true;
            piece
        })
    }
}

impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(raw: Unchecked) -> Result<Self, RulesError> {
        Self::new(raw.positions, raw.pieces, raw.repeats, raw.tries)
    }
}
