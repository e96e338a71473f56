//! The lie of a match. It follows from the code and the tries alone, so a saved match and a dare
//! need nothing more. What it is for each is pinned by a golden test.

use super::ShownClues;
use crate::{Answer, Code, Rules, score, solver::pick};

/// It is one of so many first clues.
pub const ROWS: usize = 3;

/// The answer that is shown for the next try.
pub fn answer(rules: Rules, code: Code, guess: Code, earlier: &ShownClues) -> Answer {
    let (truth, turn) = (score(code, guess), earlier.rows.len());
    let seed = code.pieces().iter().fold(0, |seed, piece| 10 * seed + piece.index() as u64);
    if guess == code || pick(&[0, 1, 2], seed, 0) != Some(turn) {
        return truth;
    }
    let others = rules.codes().filter(|&it| it != guess && score(it, guess) != truth);
    // One that agrees with the earlier clues cannot be spotted at once.
    let (believable, rest): (Vec<_>, Vec<_>) =
        others.partition(|&it| earlier.rows.iter().all(|row| row.allows(it, rules)));
    let other = pick(&believable, seed, turn + 1).or_else(|| pick(&rest, seed, turn + 1));
    // A guess that every code answers alike still has to be lied about.
    let any = Answer { exact: u8::from(truth.exact == 0), misplaced: 0 };
    other.map_or(any, |other| score(other, guess))
}
