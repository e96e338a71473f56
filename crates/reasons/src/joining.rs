//! Lists and numbers, as the language writes them.

use code_breaker_messages::{Phrase, t};

/// "1", "1 and 2", "1, 2 and 3".
pub fn listed(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    let mut items = Vec::from_iter(items.into_iter().map(Into::into));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-and", others = commas(items), last) }
}

/// "1", "1 or 2", "1, 2 or 3".
pub(crate) fn either(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-or", others = commas(items), last) }
}

/// Items that each stand alone, such as the facts about a match.
pub fn commas(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::join(items, &separator())
}

pub fn separator() -> Phrase {
    t!("list-separator")
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::join(sentences, &Phrase::fixed(" "))
}

/// Rows or slots, which are counted from 0 and named from 1.
pub fn numbered(indices: &[usize]) -> Phrase {
    listed(indices.iter().map(|index| (index + 1).to_string()))
}

pub fn decimal(number: f64, places: usize) -> Phrase {
    let digits = format!("{number:.places$}");
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
    t!("decimal", whole = whole.to_owned(), fraction = fraction.to_owned())
}

pub fn number(number: usize) -> Phrase {
    t!("number", number)
}
