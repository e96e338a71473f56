//! What the twists are called, and their rules.

use code_breaker_core::Twist;

use super::{Badge, Phrase, t};

pub fn twist_name(twist: Twist) -> Phrase {
    t!("twist-name", twist = twist.name())
}

/// In one line.
pub fn twist_rule(twist: Twist) -> Phrase {
    let (exact, misplaced) = (Badge::Exact.bare(), Badge::Misplaced.bare());
    t!("twist-rule", twist = twist.name(), exact, misplaced)
}

/// The same for a match, whose liar has fewer clues to choose from.
pub fn match_rule(twist: Twist) -> Phrase {
    if twist == Twist::Liar { t!("twist-rule-early-lie") } else { twist_rule(twist) }
}
