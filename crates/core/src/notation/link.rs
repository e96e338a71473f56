//! Finds the game's own link to some clues in a message.

use super::plain::unescaped;

const PARAMETER: &str = "clues=";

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
    let value = &query[query.to_ascii_lowercase().find(PARAMETER)? + PARAMETER.len()..];
    Some(unescaped(value.split('&').next()?).replace('+', " "))
}
