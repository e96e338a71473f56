//! Sets of a board's codes, a bit each, so that a row is tested against 64 codes at a time.

use crate::{Clue, Code, Piece, Position, Rules, solver::Meter};

#[derive(Clone, PartialEq)]
pub(super) struct CodeSet(Vec<u64>);

impl CodeSet {
    /// How many codes are in all of the sets.
    pub fn count_shared<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Option<u32> {
        let mut sets = sets.into_iter();
        let mut shared = sets.next()?.0.clone();
        for set in sets {
            shared.iter_mut().zip(&set.0).for_each(|(word, other)| *word &= other);
        }
        Some(shared.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum())
    }
}

/// For 64 codes: which are on the board, which have each piece in each slot, and which have a
/// first, second, … of each piece.
#[derive(Clone, Default)]
struct Block {
    codes: u64,
    places: [[u64; Code::MAX_LENGTH]; Piece::KINDS],
    copies: [[u64; Code::MAX_LENGTH]; Piece::KINDS],
}

pub(super) struct Catalogue(Vec<Block>);

impl Catalogue {
    pub async fn new(rules: Rules, meter: &mut Meter) -> Self {
        let mut blocks = vec![Block::default(); rules.code_count().div_ceil(64)];
        let mut index = 0;
        let enter = |code| {
            let (block, bit) = (&mut blocks[index / 64], 1 << (index % 64));
            block.codes |= bit;
            for (piece, slot, copy) in parts(code) {
                block.places[piece][slot] |= bit;
                block.copies[piece][copy] |= bit;
            }
            index += 1;
        };
        Position::new(rules, &[]).expect("no clue, no misfit").each_fitting(meter, enter).await;
        Self(blocks)
    }

    /// The [`Meter`] units of making or combining a set.
    pub fn set_cost(&self) -> usize {
        4 * self.0.len()
    }

    pub fn allowed_by(&self, clue: Clue) -> CodeSet {
        let parts: Vec<_> = parts(clue.guess).collect();
        let (greens, score) = (clue.answer.exact, clue.answer.exact + clue.answer.misplaced);
        let word = |block: &Block| {
            let places = parts.iter().map(|&(piece, slot, _)| block.places[piece][slot]);
            let copies = parts.iter().map(|&(piece, _, copy)| block.copies[piece][copy]);
            block.codes & in_exactly(greens, places) & in_exactly(score, copies)
        };
        CodeSet(self.0.iter().map(word).collect())
    }
}

/// Each piece of a code, with its slot and how many of its kind come before it.
fn parts(code: Code) -> impl Iterator<Item = (usize, usize, usize)> {
    let mut seen = [0; Piece::KINDS];
    (0..code.pieces().len()).map(move |slot| {
        let piece = code.pieces()[slot].index();
        seen[piece] += 1;
        (piece, slot, seen[piece] - 1)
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
