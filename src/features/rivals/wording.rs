//! What the computer says while it guesses.

use code_breaker_core::{Code, Explanation, Match, Rules, Strength};

use crate::features::prelude::*;

pub fn think_of_one(rules: Rules, style: PieceStyle) -> Phrase {
    let pegs: String = rules.pieces().map(|piece| style.peg(piece)).collect();
    t!("computer-think-of-one", rules = crate::ui::words::rules(rules), pegs)
}

pub fn plays(guess: Code, asks: bool, style: PieceStyle) -> Phrase {
    t!("computer-plays", pegs = style.pegs(guess), asks)
}

pub fn why(guess: Code, state: &Match, strength: Strength, count: usize) -> Phrase {
    let could_win =
        Match::new(state.rules(), guess).is_ok() && state.clues().iter().all(|it| it.allows(guess));
    match (strength, count, could_win) {
        _ if state.clues().is_empty() => t!("computer-opens", count),
        (Strength::Forgetful, ..) => t!("computer-forgets", count = Strength::MEMORY),
        (_, 1, _) => t!("computer-knows"),
        (_, _, true) => t!("computer-fits", count),
        (_, _, false) => t!("computer-probes", count),
    }
}

/// A paragraph for each step.
pub fn reasons(explanation: &Explanation, game: &Game) -> Vec<Phrase> {
    let (state, wording) = (&game.state, game.style.wording());
    explanation
        .steps
        .iter()
        .map(|it| wording.paragraph(it, state.rules(), &state.shown().rows))
        .collect()
}
