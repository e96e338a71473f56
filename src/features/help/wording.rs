//! The text of How to play.

use code_breaker_core::Rules;

use super::Topic;
use crate::features::prelude::*;

pub fn topic(topic: Topic) -> Phrase {
    match topic {
        Topic::Rules => t!("topic-rules"),
        Topic::Example => t!("topic-example"),
        Topic::Levels => t!("topic-levels"),
        Topic::TwoPlayers => t!("two-players"),
        Topic::Questions => t!("topic-questions"),
        Topic::Tips => t!("topic-tips"),
    }
}

pub const EXAMPLE_CODE: &str = "1214";

pub fn example_guesses() -> [(&'static str, Phrase); 3] {
    [("1111", t!("example-1111")), ("4422", t!("example-4422")), ("1123", t!("example-1123"))]
}

pub fn level(rules: Rules) -> Phrase {
    t!(
        "levels-one",
        repeats = rules.repeats(),
        positions = rules.positions(),
        pieces = rules.piece_count(),
        codes = rules.code_count()
    )
}

#[cfg(test)]
mod tests;
