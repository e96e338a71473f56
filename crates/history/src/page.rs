//! Entries as text. Each is a line with its own checksum, and a page is any number of lines.

use std::ops::AddAssign;

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};

use crate::Entry;

const HEAD: &str = "(version:3); ";
/// Two characters, so that one wrong one cannot join two lines.
const END_OF_LINE: &str = "; ";
const CHECKSUM: usize = 4;
/// The first byte of the line that counts a page's entries. No entry begins with it.
const COUNTS: u8 = 0x7f;

/// How many entries there are of each sort that a player would name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub matches: usize,
    pub days: usize,
    pub puzzles: usize,
    pub dares: usize,
    pub details: usize,
}

/// What damage has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lost {
    pub known: Contents,
    /// Whether there is more, of which not even the count is left.
    pub has_unknown: bool,
}

/// What reading a page found, besides its entries.
#[derive(Debug, Default)]
pub struct Reading {
    /// Whether any line was sound.
    pub is_a_page: bool,
    /// Whether it has its counts at both ends, and so was not cut short.
    pub is_whole: bool,
    /// Whether it is just as it was written.
    pub is_intact: bool,
    pub lost: Lost,
    pub unreadable: String,
}

impl Contents {
    pub(crate) fn count(&mut self, entry: Option<&Entry>) {
        *match entry {
            Some(Entry::Ended(finished)) if finished.is_listed() => &mut self.matches,
            Some(Entry::Counted(_)) => &mut self.matches,
            Some(Entry::Day(..) | Entry::LateDay(..)) => &mut self.days,
            Some(Entry::Heist(run)) if run.is_over() => &mut self.days,
            Some(Entry::Lock(_, 1..) | Entry::OldLock(_, 1..) | Entry::DailyPuzzle(..)) => {
                &mut self.puzzles
            }
            Some(Entry::Solved(_) | Entry::Drilled(..) | Entry::Rated(_)) => &mut self.puzzles,
            Some(Entry::Dare(_)) => &mut self.dares,
            _ => &mut self.details,
        } += 1;
    }

    fn with(self, other: Self, combine: fn(usize, usize) -> usize) -> Self {
        Self {
            matches: combine(self.matches, other.matches),
            days: combine(self.days, other.days),
            puzzles: combine(self.puzzles, other.puzzles),
            dares: combine(self.dares, other.dares),
            details: combine(self.details, other.details),
        }
    }

    pub fn total(self) -> usize {
        let all = [self.matches, self.days, self.puzzles, self.dares, self.details];
        all.into_iter().fold(0, usize::saturating_add)
    }
}

impl Lost {
    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }
}

impl AddAssign for Lost {
    fn add_assign(&mut self, more: Self) {
        self.known = self.known.with(more.known, usize::saturating_add);
        self.has_unknown = self.has_unknown || more.has_unknown;
    }
}

pub fn line(entry: &Entry) -> String {
    sealed(entry)
}

/// A page with these entries.
pub fn of(entries: &[Entry]) -> String {
    write(Vec::from_iter(entries.iter().map(line)).iter().map(String::as_str))
}

fn sealed(value: &impl Serialize) -> String {
    let mut bytes = postcard::to_allocvec(value).expect("a vector takes any length");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE64URL_NOPAD.encode(&bytes)
}

/// The body of a line, if its checksum holds.
fn opened<'a>(line: &str, buffer: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    buffer.resize(BASE64URL_NOPAD.decode_len(line.len()).ok()?, 0);
    BASE64URL_NOPAD.decode_mut(line.as_bytes(), buffer).ok()?;
    let (body, checksum) = buffer.split_last_chunk::<CHECKSUM>()?;
    (!body.is_empty() && crc32fast::hash(body) == u32::from_le_bytes(*checksum)).then_some(body)
}

/// `None` for a kind that a later release added. Its line is carried along all the same.
fn entry(body: &[u8]) -> Option<Entry> {
    postcard::from_bytes(body).ok().filter(Entry::is_possible)
}

/// The same lines give the same page, whatever their order. Its counts stand at both ends, so that
/// damage at one can still be told in full.
pub fn write<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let (mut lines, mut contents, mut buffer) =
        (Vec::from_iter(lines), Contents::default(), vec![]);
    lines.sort_unstable();
    lines.dedup();
    let order = |line: &str| {
        let entry = opened(line, &mut buffer).and_then(entry);
        contents.count(entry.as_ref());
        match entry? {
            Entry::Ended(it) => Some(it.order),
            Entry::Counted(it) => Some(it.order),
            _ => None,
        }
    };
    // Matches that are read in their order need no sorting.
    let mut lines: Vec<_> = lines.iter().copied().map(order).zip(lines.iter().copied()).collect();
    lines.sort_unstable();
    let counts = sealed(&(COUNTS, contents));
    let lines = [&*counts].into_iter().chain(lines.iter().map(|it| it.1)).chain([&*counts]);
    [HEAD].into_iter().chain(lines.flat_map(|line| [line, END_OF_LINE])).collect()
}

/// The lines of the entries on a page that is intact.
pub(crate) fn lines(page: &str) -> impl Iterator<Item = &str> {
    let mut lines = words(page.strip_prefix(HEAD).unwrap_or_default());
    lines.next_back();
    lines.skip(1)
}

/// Hands over each sound line, wherever it stands in any text.
pub fn read<'a>(text: &'a str, mut take: impl FnMut(&'a str, Option<Entry>)) -> Reading {
    let (mut found, mut counts, mut unreadable) = (Contents::default(), Vec::new(), Vec::new());
    let (lines, mut buffer) = (text.strip_prefix(HEAD), Vec::new());
    for word in words(lines.unwrap_or(text)) {
        match opened(word, &mut buffer) {
            Some([COUNTS, rest @ ..]) => counts.extend(postcard::from_bytes::<Contents>(rest)),
            Some(body) => {
                let entry = entry(body);
                found.count(entry.as_ref());
                take(word, entry);
            }
            None => unreadable.push(word),
        }
    }
    let missing = counts.first().map(|written| match written.total() > found.total() {
        true => written.with(found, usize::saturating_sub),
        false => Contents::default(),
    });
    let lost = Lost { known: missing.unwrap_or_default(), has_unknown: missing.is_none() };
    let is_counts = |word: Option<&str>| {
        word.and_then(|it| opened(it, &mut Vec::new())?.first().copied()) == Some(COUNTS)
    };
    let has_both_ends =
        lines.is_some_and(|it| is_counts(words(it).next()) && is_counts(words(it).next_back()));
    Reading {
        is_a_page: found.total() + counts.len() > 0,
        is_whole: counts.len() == 2,
        is_intact: has_both_ends && counts.len() == 2 && unreadable.is_empty() && lost.is_nothing(),
        lost,
        unreadable: unreadable.join(" "),
    }
}

/// The pages in a file that have both their ends and lack a line or two. One that lacks more is
/// usually an old copy, part of whose room has been used again.
pub(crate) fn slightly_damaged_in(raw: &str) -> impl Iterator<Item = &str> {
    let pages = raw.split(HEAD).skip(1).filter_map(|rest| {
        let counts = words(rest).next()?;
        let (last, _) = rest.match_indices(counts).nth(1)?;
        Some(&rest[..last + counts.len()])
    });
    pages.filter(|page| (1..=2).contains(&read(page, |_, _| {}).lost.known.total()))
}

/// Runs of the characters that lines are made of.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    const IS_IN_A_LINE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
            byte += 1;
        }
        table
    };
    let runs = text.as_bytes().split(|&byte| !IS_IN_A_LINE[usize::from(byte)]);
    runs.filter(|run| !run.is_empty()).filter_map(|run| str::from_utf8(run).ok())
}
