//! The stored strategies.
//!
//! A line holds the answers so far, the guess to play and the total from there, as in
//! `1,0 0,2 34516 812`. Sets of up to [`UNSTORED`] codes are solved in a moment, so they have a line
//! only if the usual guess would take too long.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{
    board::Board,
    packed::{Packed, PackedClue, Reply, reply_of},
    symmetry::Mapping,
};
use crate::{Answer, Code, Shape};

pub(super) const UNSTORED: usize = 12;
/// No stored strategy needs more guesses than this for any code.
pub(super) const MOST_GUESSES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub guess: Packed,
    pub total: u32,
    /// Whether the exact search finds the same total.
    pub is_optimal: bool,
}

type Lines = BTreeMap<Vec<Reply>, (Packed, u32)>;

struct Book {
    shape: Shape,
    is_strict: bool,
    is_optimal: bool,
    text: &'static str,
    lines: OnceLock<Lines>,
}

static BOOKS: [Book; 5] = [
    Book::new(4, 6, true, include_str!("../../data/medium.txt")).optimal(),
    Book::new(4, 7, true, include_str!("../../data/4x7.txt")).optimal(),
    Book::new(4, 10, false, include_str!("../../data/bulls-and-cows.txt")),
    Book::new(5, 8, true, include_str!("../../data/hard.txt")),
    Book::new(5, 8, true, include_str!("../../data/hard-strict.txt")).strict(),
];

impl Book {
    const fn new(positions: usize, pieces: usize, repeats: bool, text: &'static str) -> Self {
        let shape = Shape { positions, pieces, repeats };
        Self { shape, is_strict: false, is_optimal: false, text, lines: OnceLock::new() }
    }

    const fn optimal(mut self) -> Self {
        self.is_optimal = true;
        self
    }

    const fn strict(mut self) -> Self {
        self.is_strict = true;
        self
    }
}

fn read(text: &str) -> Lines {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| parse(line).expect("a test replays every stored line")).collect()
}

fn parse(line: &str) -> Option<(Vec<Reply>, (Packed, u32))> {
    let mut words = line.split(' ');
    let total = words.next_back()?.parse().ok()?;
    let guess: Code = words.next_back()?.parse().ok()?;
    let replies = words.map(|word| {
        let (exact, misplaced) = word.split_once(',')?;
        let answer = Answer { exact: exact.parse().ok()?, misplaced: misplaced.parse().ok()? };
        reply_of(answer, guess.pieces().len())
    });
    Some((replies.collect::<Option<_>>()?, (Packed::new(guess), total)))
}

/// The stored move, if the clues follow the strategy up to a renaming of pieces and a shuffle of
/// positions.
pub(super) fn look_up(board: &Board, clues: &[PackedClue]) -> Option<Entry> {
    let wanted = (Shape::of(board.rules), board.is_strict());
    let book =
        BOOKS.iter().find(|book| board.has_book && (book.shape, book.is_strict) == wanted)?;
    let lines = book.lines.get_or_init(|| read(book.text));
    let replies: Vec<Reply> = clues.iter().map(|clue| clue.reply).collect();
    let &(guess, total) = lines.get(&replies)?;
    let stored = |turn| lines.get(&replies[..turn]).map(|&(guess, _)| guess);
    let earlier: Vec<Packed> = (0..clues.len()).map(stored).collect::<Option<_>>()?;
    let mapping = Mapping::shuffles(board.rules.positions()).find_map(|shuffle| {
        let mut turns = earlier.iter().zip(clues);
        turns.try_fold(shuffle, |mapping, (&stored, clue)| mapping.sending(stored, clue.guess))
    })?;
    Some(Entry { guess: mapping.image(guess), total, is_optimal: book.is_optimal })
}
