//! The text of How to play.

use code_breaker_core::Rules;

use super::{Phrase, t};
use crate::navigation::Topic;

/// Headings with their paragraphs.
pub type Sections = Vec<(Phrase, Phrase)>;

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

pub fn rules() -> Sections {
    vec![
        (t!("rules-goal-title"), t!("rules-goal")),
        (t!("rules-guess-title"), t!("rules-guess")),
        (t!("rules-green-title"), t!("rules-green")),
        (t!("rules-yellow-title"), t!("rules-yellow")),
        (t!("rules-catch-title"), t!("rules-catch")),
    ]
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

pub fn levels() -> Sections {
    vec![(t!("levels-all-title"), t!("levels-all"))]
}

pub fn two_players() -> Sections {
    vec![
        (t!("duo-hide-title"), t!("duo-hide")),
        (t!("duo-hand-over-title"), t!("duo-hand-over")),
        (t!("duo-score-title"), t!("duo-score")),
        (t!("duo-swap-title"), t!("duo-swap")),
    ]
}

pub fn questions() -> Sections {
    vec![
        (t!("question-which-title"), t!("question-which")),
        (t!("question-twice-title"), t!("question-twice")),
        (t!("question-empty-title"), t!("question-empty")),
        (t!("question-last-try-title"), t!("question-last-try")),
        (t!("question-stop-title"), t!("question-stop")),
        (t!("question-help-title"), t!("question-help")),
        (t!("question-probe-title"), t!("question-probe")),
    ]
}

pub fn tips() -> Sections {
    vec![
        (t!("tip-sum-title"), t!("tip-sum")),
        (t!("tip-open-title"), t!("tip-open")),
        (t!("tip-zero-title"), t!("tip-zero")),
        (t!("tip-count-title"), t!("tip-count")),
        (t!("tip-cross-off-title"), t!("tip-cross-off")),
        (t!("tip-order-title"), t!("tip-order")),
        (t!("tip-change-title"), t!("tip-change")),
        (t!("tip-check-title"), t!("tip-check")),
    ]
}

#[cfg(test)]
mod tests;
