//! Seeded matches, and a player who keeps asking.

use code_breaker_core::{Clue, Code, Fact, Position, Rules, Step, score};

use crate::oracle::Oracle;

/// Visits the position after each try that does not end a match. Even seeds guess at random, and
/// odd seeds among the codes that fit.
pub fn play(oracle: &mut Oracle, seed: u64, tries: usize, mut visit: impl FnMut(&mut Oracle)) {
    let rules = oracle.rules;
    let any_guess = Rules::new(rules.positions(), rules.piece_count(), true, 1).unwrap();
    let secret = rules.code_for_seed(seed);
    oracle.clear();
    for turn in 1..=tries as u64 {
        let random = any_guess.code_for_seed(seed + (turn << 32));
        let guess = match seed % 2 {
            0 => random,
            _ => {
                let fitting = oracle.fitting();
                fitting[rank(random, rules) % fitting.len()]
            }
        };
        if guess == secret {
            return;
        }
        oracle.add(Clue { guess, answer: score(secret, guess) });
        visit(oracle);
    }
}

fn rank(code: Code, rules: Rules) -> usize {
    code.pieces().iter().fold(0, |rank, piece| rank * rules.piece_count() + piece.index())
}

pub fn position(oracle: &Oracle) -> Position {
    Position::of_shown(oracle.rules, &oracle.shown).unwrap().trusting(&oracle.trusted)
}

/// Whether the steps state the fact. A placed piece is in, and a fully placed code says it all.
pub fn tells(steps: &[Step], fact: Fact, rules: Rules) -> bool {
    let told = || steps.iter().flat_map(|step| &step.facts);
    let placed = || told().filter(|fact| matches!(fact, Fact::At { .. }));
    told().any(|&told| told == fact)
        || placed().any(|placed| Fact::In(placed.piece()) == fact)
        || placed().count() == rules.positions()
}
