//! Codes laid out a bit each, so that a clue is tested against 64 of them at a time.

use crate::{Code, Piece, Rules, ShownClue};

/// For 64 codes: which are there, which have each piece in each slot, and which have a first,
/// second, … of each piece.
#[derive(Clone, Default)]
pub(crate) struct BitBlock {
    codes: u64,
    places: [[u64; Code::MAX_LENGTH]; Piece::KINDS],
    copies: [[u64; Code::MAX_LENGTH]; Piece::KINDS],
}

/// A clue, prepared for testing blocks.
pub(crate) struct BitClue {
    /// For each guess that it may have been.
    guesses: Vec<Vec<Part>>,
    exact: Option<u8>,
    scored: Option<u8>,
}

/// One piece of a code.
struct Part {
    piece: usize,
    slot: usize,
    /// How many of its kind come before it.
    copy: usize,
}

impl BitBlock {
    pub const CODES: usize = 64;

    pub fn insert(&mut self, bit: usize, code: Code) {
        self.codes |= 1 << bit;
        for Part { piece, slot, copy } in parts(code) {
            self.places[piece][slot] |= 1 << bit;
            self.copies[piece][copy] |= 1 << bit;
        }
    }

    pub fn codes(&self) -> u64 {
        self.codes
    }

    #[inline]
    pub fn allowed_by(&self, clue: &BitClue) -> u64 {
        let allowed = |parts: &Vec<Part>| {
            let places = parts.iter().map(|part| self.places[part.piece][part.slot]);
            let copies = parts.iter().map(|part| self.copies[part.piece][part.copy]);
            clue.exact.map_or(u64::MAX, |count| in_exactly(count, places))
                & clue.scored.map_or(u64::MAX, |count| in_exactly(count, copies))
        };
        self.codes & clue.guesses.iter().fold(0, |all, parts| all | allowed(parts))
    }
}

impl BitClue {
    pub fn new(clue: ShownClue, rules: Rules) -> Self {
        let guesses = clue.guesses(rules).map(|guess| parts(guess).collect()).collect();
        Self { guesses, exact: clue.answer().exact(), scored: clue.answer().total() }
    }
}

fn parts(code: Code) -> impl Iterator<Item = Part> {
    let mut seen = [0; Piece::KINDS];
    (0..code.pieces().len()).map(move |slot| {
        let piece = code.pieces()[slot].index();
        seen[piece] += 1;
        Part { piece, slot, copy: seen[piece] - 1 }
    })
}

/// The bits that are set in just so many of the words, by 64 binary counters side by side.
fn in_exactly(count: u8, words: impl Iterator<Item = u64>) -> u64 {
    let digits = words.fold([0; 3], |[ones, twos, fours]: [u64; 3], word| {
        [ones ^ word, twos ^ (ones & word), fours | (twos & ones & word)]
    });
    let agree = |digit: usize| if count >> digit & 1 == 1 { digits[digit] } else { !digits[digit] };
    agree(0) & agree(1) & agree(2)
}
