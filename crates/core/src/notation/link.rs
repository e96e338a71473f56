//! The game's own link to some clues: how it is written, and how it is found in a message.

use super::{liar, plain::unescaped};
use crate::{Lies, ShownClues};

const PARAMETER: &str = "clues=";

/// The value of `clues=`. It has `_` for `?`, which ends a link for some apps. A lie is announced
/// within it, so that a release which knows of none refuses the clues instead of trusting them all.
pub fn link_value(shown: &ShownClues) -> String {
    let liar = (shown.lies != Lies::None).then(|| liar::WORD.to_owned());
    let rows = shown.rows.iter().map(|it| it.to_string().replace('?', "_"));
    Vec::from_iter(liar.into_iter().chain(rows)).join("+")
}

/// The `name=value` pairs of a query. A tracker may append its own with a second question mark,
/// which among clues may also stand for something hidden.
pub fn parameters(query: &str) -> impl Iterator<Item = &str> {
    let starts_a_name = |rest: &str| match rest.as_bytes() {
        [first, next, ..] => {
            first.is_ascii_alphabetic() && (next.is_ascii_alphanumeric() || b"=_".contains(next))
        }
        _ => false,
    };
    let parts = query.split('&').flat_map(move |part| {
        let clues = part.to_ascii_lowercase().find(PARAMETER).unwrap_or(part.len());
        let mut at = 0;
        part.split(move |next: char| {
            at += next.len_utf8();
            next == '?' && (at <= clues || starts_a_name(&part[at..]))
        })
    });
    parts.filter(|pair| !pair.is_empty())
}

/// The query of the first link in `text` that has `clues=`.
pub fn link_query(text: &str) -> Option<&str> {
    let at = text.to_ascii_lowercase().find(PARAMETER)?;
    let (before, rest) = text.split_at(at);
    let start = before.trim_end_matches(|it: char| it != '?' && !it.is_whitespace()).len();
    // A link's clues may have spaces, but its other parameters end at one.
    let line = rest.split(['\r', '\n', '#']).next()?;
    let others = line.find('&').unwrap_or(line.len());
    let end = line[others..].find(char::is_whitespace).map_or(line.len(), |it| others + it);
    let is_name = !before.ends_with(char::is_alphanumeric);
    let has_value = line[PARAMETER.len()..].starts_with(|it: char| !it.is_whitespace());
    (is_name && has_value).then(|| &text[start..at + end])
}

pub(super) fn clues(text: &str) -> Option<String> {
    let query = link_query(text)?;
    let value = |name: &str| {
        parameters(query)
            .find_map(|it| Some(&it[it.to_ascii_lowercase().find(name)? + name.len()..]))
    };
    let clues = unescaped(value(PARAMETER)?).replace('+', " ");
    let has_lie = value("liar=").is_some_and(|it| it.starts_with('1'));
    Some(if has_lie { format!("{}. {clues}", liar::WORD) } else { clues })
}
