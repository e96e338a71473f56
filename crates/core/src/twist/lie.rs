//! The lie of a match. It follows from a secret seed, which a saved match and a dare carry. What
//! each seed tells is pinned by a golden test.

use super::ShownClues;
use crate::{Answer, Code, Rules, score, solver::pick};

/// It is one of so many first clues.
pub const ROWS: usize = 3;
/// As many as a challenge has room for.
pub const SEEDS: u64 = 512;
/// The most answers that a board has.
const ANSWERS: u64 = 27;

/// The answer that is shown for the next try.
pub fn answer(rules: Rules, code: Code, seed: u64, guess: Code, earlier: &ShownClues) -> Answer {
    let (truth, turn) = (score(code, guess), earlier.rows.len());
    if guess == code || seed % ROWS as u64 != turn as u64 {
        return truth;
    }
    let others =
        Vec::from_iter(rules.codes().filter(|&it| it != guess && score(it, guess) != truth));
    // The last seeds tell each false answer in each row, so that knowing this rules out no code.
    let from_the_end = (SEEDS - 1 - seed) / ROWS as u64;
    // The others agree with the earlier clues if they can, and so are not spotted at once.
    let is_believable = |it: &Code| {
        from_the_end >= ANSWERS && earlier.rows.iter().all(|row| row.allows(*it, rules))
    };
    let believable = Vec::from_iter(others.iter().copied().filter(is_believable));
    if let Some(other) = pick(&believable, seed, turn) {
        return score(other, guess);
    }
    let mut answers = Vec::from_iter(others.iter().map(|&it| score(it, guess)));
    answers.sort_unstable_by_key(|it| (it.exact, it.misplaced));
    answers.dedup();
    // A guess that every code answers alike still has to be lied about.
    let any = Answer { exact: u8::from(truth.exact == 0), misplaced: 0 };
    (from_the_end as usize).checked_rem(answers.len()).map_or(any, |index| answers[index])
}
