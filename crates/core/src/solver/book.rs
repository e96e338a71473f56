//! The stored strategy for Hard, and Medium's opening.
//!
//! A line holds the answers so far, the guess to play and the total from there, as in
//! `1,0 0,2 34516 812`. Sets of up to [`UNSTORED`] codes have no line: they are solved in a moment.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    packed::{Packed, PackedClue, Reply, reply_of},
    symmetry::Mapping,
};
use crate::{Answer, Code, Level, Rules, Shape};

pub(super) const UNSTORED: usize = 12;
/// No stored strategy needs more guesses than this for any code.
pub const MOST_GUESSES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub guess: Packed,
    pub total: u32,
}

type Book = BTreeMap<Vec<Reply>, Entry>;

static MEDIUM: LazyLock<Book> = LazyLock::new(|| read(include_str!("../../data/medium.txt")));
static HARD: LazyLock<Book> = LazyLock::new(|| read(include_str!("../../data/hard.txt")));

fn read(text: &str) -> Book {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| parse(line).expect("a test replays every stored line")).collect()
}

fn parse(line: &str) -> Option<(Vec<Reply>, Entry)> {
    let mut words = line.split(' ');
    let total = words.next_back()?.parse().ok()?;
    let guess: Code = words.next_back()?.parse().ok()?;
    let replies = words.map(|word| {
        let (exact, misplaced) = word.split_once(',')?;
        let answer = Answer { exact: exact.parse().ok()?, misplaced: misplaced.parse().ok()? };
        reply_of(answer, guess.pieces().len())
    });
    Some((replies.collect::<Option<_>>()?, Entry { guess: Packed::new(guess), total }))
}

/// The stored move, if the clues follow the strategy up to a renaming of pieces and a shuffle of
/// positions.
pub(super) fn look_up(rules: Rules, clues: &[PackedClue]) -> Option<Entry> {
    let books = [(Level::Medium, &MEDIUM), (Level::Hard, &HARD)];
    let (_, book) = books.into_iter().find(|(level, _)| level.shape() == Shape::of(rules))?;
    let replies: Vec<Reply> = clues.iter().map(|clue| clue.reply).collect();
    let entry = book.get(&replies)?;
    let stored = |turn| book.get(&replies[..turn]).map(|entry| entry.guess);
    let line: Vec<Packed> = (0..clues.len()).map(stored).collect::<Option<_>>()?;
    let mapping = Mapping::shuffles(rules.positions()).find_map(|shuffle| {
        let mut turns = line.iter().zip(clues);
        turns.try_fold(shuffle, |mapping, (&stored, clue)| mapping.sending(stored, clue.guess))
    })?;
    Some(Entry { guess: mapping.image(entry.guess), total: entry.total })
}
