//! What the computer says while it guesses.

use code_breaker_core::{Answer, Code, Explanation, Match, Rules, Strength};

use super::{DialNames, coach, peg, pegs};

pub const CONFLICT: &str = "No code fits your answers.";
pub const GREEN: DialNames =
    DialNames { name: "In the right place", less: "Fewer green", more: "More green" };
pub const YELLOW: DialNames =
    DialNames { name: "In another position", less: "Fewer yellow", more: "More yellow" };
pub const TYPE_THEM: &str = "You can also type the green number, the yellow one and Enter.";

pub fn think_of_one(rules: Rules) -> String {
    let pieces: String = rules.pieces().map(peg).collect();
    format!(
        "Think of a code, and keep it to yourself: {}. Choose from {pieces}.",
        super::rules(rules)
    )
}

pub fn plays(guess: Code, asks: bool) -> String {
    format!("I play {}.{}", pegs(guess), if asks { " What does it score?" } else { "" })
}

pub fn why(guess: Code, round: &Match, strength: Strength, count: usize) -> String {
    let could_win =
        Match::new(round.rules(), guess).is_ok() && round.clues().iter().all(|it| it.allows(guess));
    match (strength, count, could_win) {
        _ if round.clues().is_empty() => format!("You could have chosen any of {count} codes."),
        (Strength::Forgetful, ..) => {
            format!(
                "It fits what I remember, but I only keep {} answers in mind.",
                Strength::MEMORY
            )
        }
        (_, 1, _) => "It is the only code that still fits.".into(),
        (_, _, true) => format!("It is one of {count} codes that still fit."),
        (_, _, false) => format!(
            "It is a probe: it cannot win, but it sorts out the {count} codes that still fit."
        ),
    }
}

pub fn reasons(explanation: &Explanation, round: &Match, classic_pegs: bool) -> Vec<String> {
    explanation.steps.iter().map(|step| coach::reason(step, round, classic_pegs)).collect()
}

pub fn conflict(rows: &[usize]) -> String {
    match rows {
        [_] => format!("The answer to {} cannot be right on this level.", coach::rows(rows)),
        _ => format!(
            "One of the answers to {} must be wrong. Check them against your code.",
            coach::rows(rows)
        ),
    }
}

pub fn change(row: usize) -> String {
    format!("Change try {}", row + 1)
}

pub fn rescore(guess: Code) -> String {
    format!("What does {} score?", pegs(guess))
}

pub fn answer_set(answer: Answer) -> String {
    format!("{} green, {} yellow.", answer.exact, answer.misplaced)
}
