//! The codemaker who has no code. What a seed means here is pinned by golden tests.

use std::collections::BTreeMap;

use crate::{Answer, Code, Match, score, solver::pick};

/// The answer that leaves the most codes. It concedes only if the guess is the last code left.
pub(crate) fn answer(round: &Match, guess: Code, seed: u64) -> Answer {
    let mut sizes = BTreeMap::<Answer, usize>::new();
    for code in fitting(round).into_iter().filter(|&code| code != guess) {
        *sizes.entry(score(code, guess)).or_default() += 1;
    }
    let most = sizes.values().max().copied();
    let ties: Vec<Answer> =
        sizes.into_iter().filter(|&(_, size)| Some(size) == most).map(|it| it.0).collect();
    pick(&ties, seed, round.clues().len()).unwrap_or_else(|| score(guess, guess))
}

/// A code that fits every answer.
pub(crate) fn code(round: &Match, seed: u64) -> Option<Code> {
    pick(&fitting(round), seed, round.clues().len())
}

fn fitting(round: &Match) -> Vec<Code> {
    round.position().codes(usize::MAX).finish()
}
