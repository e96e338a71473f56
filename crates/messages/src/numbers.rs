//! Groups the digits of large numbers.

use fluent_bundle::FluentValue;

/// Stands for the language's own separator, which Fluent's formatter cannot be given.
pub const GROUP: char = '\u{e300}';

/// Four digits stay together, as a year must.
const SMALLEST: f64 = 10_000.0;

pub fn grouped(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut digits = (number.value >= SMALLEST).then(|| (number.value as u64).to_string())?;
    for at in (1..=digits.len() - 3).rev().step_by(3) {
        digits.insert(at, GROUP);
    }
    Some(digits)
}

#[cfg(test)]
mod tests {
    use crate::{Language, t};

    #[test]
    fn each_language_has_its_own_separator() {
        let written = |tag, number: u32| Language::from_tag(tag).during(|| t!("number", number));
        assert_eq!(written("en", 1_000_000), "1,000,000");
        assert_eq!(written("de", 32_768), "32.768");
        assert_eq!(written("ru", 151_200), "151\u{a0}200");
        assert_eq!(written("de", 2026), "2026");
    }
}
