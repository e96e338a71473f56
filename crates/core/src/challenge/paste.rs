//! Picks out of pasted text the stretches that may be a challenge.
//!
//! The checksum is only sure to catch characters that are wrong where they stand. So a stretch is
//! never cut from a longer word, and a neighbouring word never shifts a damaged challenge along.

use std::cmp::Reverse;

use super::{Challenge, GROUP_LENGTH, Values};
use crate::notation::plain::{LONG_DASH, plain_character, unescaped};

const GROUPS: usize = Challenge::LENGTH / GROUP_LENGTH;
const PARAMETER: &str = "CHALLENGE=";
/// Each candidate is one more chance for garbage to pass.
const MOST_CANDIDATES: usize = 64;

/// A run of ASCII letters and digits.
struct Word<'a> {
    text: &'a str,
    /// What joins it to the word before.
    joint: Joint,
}

/// What stands between two words, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    None,
    Space,
    /// A long or spaced dash, which prose has too.
    Dash,
    Hyphen,
}

/// The likeliest first.
pub fn candidates(pasted: &str) -> Vec<Values> {
    let text = plain(pasted);
    let in_links = text.split(PARAMETER).skip(1).filter_map(|rest| {
        let value = rest.split(['&', '#']).next()?;
        alone(value).or_else(|| leading(&words(value)))
    });
    let all = alone(&text).into_iter().chain(in_links).chain(in_prose(&words(&text)));
    all.take(MOST_CANDIDATES).collect()
}

/// Undoes what links, chats and keyboards do to text.
fn plain(pasted: &str) -> String {
    let plain = unescaped(pasted).replace('+', " ");
    plain.chars().filter_map(plain_character).map(|plain| plain.to_ascii_uppercase()).collect()
}

fn words(mut text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some(start) = text.find(|next: char| next.is_ascii_alphanumeric()) {
        let (gap, rest) = text.split_at(start);
        let end = rest.find(|next: char| !next.is_ascii_alphanumeric()).unwrap_or(rest.len());
        words.push(Word { text: &rest[..end], joint: joint(gap) });
        text = &rest[end..];
    }
    words
}

fn joint(gap: &str) -> Joint {
    if gap.trim().is_empty() {
        Joint::Space
    } else if gap.trim_end() == "-" {
        Joint::Hyphen
    } else if gap.trim().chars().all(|next| next == '-' || next == LONG_DASH) {
        Joint::Dash
    } else {
        Joint::None
    }
}

/// A text that holds nothing else, however it is spaced.
fn alone(text: &str) -> Option<Values> {
    if text.chars().filter(|next| next.is_alphanumeric()).count() != Challenge::LENGTH {
        return None;
    }
    let words = words(text);
    let is_dash = |word: &Word| word.joint >= Joint::Dash;
    let is_one_chain = words.iter().skip(1).all(is_dash);
    let splits_a_group = starts(&words)
        .zip(&words)
        .any(|(start, word)| is_dash(word) && !start.is_multiple_of(GROUP_LENGTH));
    // As in `K ABCD-EFGH-JKM`, where a stray word makes up for a lost character.
    if splits_a_group && !is_one_chain { None } else { values(&words) }
}

/// The first words of a link's value, which the rest of a message follows.
fn leading(words: &[Word]) -> Option<Values> {
    let count = starts(words).take_while(|&start| start < Challenge::LENGTH).count();
    let words = &words[..count];
    let groups = starts(words).filter(|start| start.is_multiple_of(GROUP_LENGTH)).count();
    if count == 1 || groups == GROUPS { values(words) } else { None }
}

/// Whole groups among other words, the most tightly joined first, then single words.
fn in_prose(words: &[Word]) -> Vec<Values> {
    let may_be_group = |word: &Word| word.text.len().abs_diff(GROUP_LENGTH) <= 1;
    let grouped = words.windows(GROUPS).enumerate().filter_map(|(index, groups)| {
        let joint = groups[1..].iter().map(|word| word.joint).min()?;
        // If the chain of groups might go on, nothing tells where the challenge starts.
        let goes_back = groups[0].joint >= joint && words[..index].last().is_some_and(may_be_group);
        let goes_on =
            words.get(index + GROUPS).is_some_and(|next| next.joint >= joint && may_be_group(next));
        let is_whole = groups.iter().all(|word| word.text.len() == GROUP_LENGTH);
        (is_whole && joint > Joint::None && !goes_back && !goes_on).then_some((joint, groups))
    });
    let single = words.chunks(1).map(|word| (Joint::None, word));
    let mut found: Vec<_> =
        grouped.chain(single).filter_map(|(joint, words)| Some((joint, values(words)?))).collect();
    found.sort_by_key(|&(joint, _)| Reverse(joint));
    found.into_iter().map(|(_, values)| values).collect()
}

/// How many characters come before each word.
fn starts(words: &[Word]) -> impl Iterator<Item = usize> {
    words.iter().scan(0, |next, word| Some(std::mem::replace(next, *next + word.text.len())))
}

fn values(words: &[Word]) -> Option<Values> {
    let mut characters = words.iter().flat_map(|word| word.text.chars());
    let mut values = Values::default();
    for value in &mut values {
        let meant = match characters.next()? {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        *value = Challenge::ALPHABET.find(meant)? as u8;
    }
    characters.next().is_none().then_some(values)
}
