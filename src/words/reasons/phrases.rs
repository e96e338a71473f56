//! Lists and numbers.

use code_breaker_core::Piece;

use super::peg;

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>, and: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {and} {last}", items.join(", ")) }
}

pub fn pegs(pieces: &[Piece]) -> String {
    list(pieces.iter().map(|&piece| peg(piece).into()), "and")
}

/// "slot 1", "slots 1 and 3".
pub fn slots(slots: &[usize]) -> String {
    let numbers = list(slots.iter().map(|slot| (slot + 1).to_string()), "and");
    format!("{} {numbers}", plural(slots.len(), "slot", "slots"))
}

pub fn try_number(row: usize) -> String {
    format!("try {}", row + 1)
}

pub fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// "1 green", "2 greens".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count, "", "s"))
}

pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// "second X", for a copy counted from 1.
pub fn nth(copy: usize, piece: Piece) -> String {
    let ordinals = ["first", "second", "third", "fourth", "fifth", "sixth"];
    format!("{} {}", ordinals.get(copy.wrapping_sub(1)).unwrap_or(&"further"), peg(piece))
}
