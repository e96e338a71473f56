//! The positions that the native and the browser benchmark both time.

use std::collections::BTreeSet;

use code_breaker_core::{Advice, Clue, Code, Position, Rules, SolveError, score};

pub struct Case {
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

impl Case {
    pub fn position(&self) -> Position {
        Position::new(self.rules, &self.clues).expect("the clues come from real games")
    }
}

pub fn board(positions: usize, pieces: usize) -> Rules {
    Rules::new(positions, pieces, true, 10).expect("a benchmark's board is playable")
}

/// Every answer to every pattern of opening on Hard, and then this many games in progress.
pub fn hard(games: u64) -> Vec<Case> {
    let openings = ["11111", "11112", "11122", "11123", "11223", "11234", "12345"];
    cases(board(5, 8), &openings, games)
}

/// The start, every answer to these openings, and then this many games in progress.
pub fn cases(rules: Rules, openings: &[&str], games: u64) -> Vec<Case> {
    let mut all = vec![Vec::new()];
    for opening in openings {
        let guess: Code = opening.parse().expect("an opening is a code");
        let answers: BTreeSet<_> = rules.codes().map(|code| score(code, guess)).collect();
        all.extend(answers.into_iter().map(|answer| vec![Clue { guess, answer }]));
    }
    all.extend((0..games).map(|seed| game_in_progress(rules, seed)));
    all.into_iter().map(|clues| Case { rules, clues }).collect()
}

/// Two to six tries by a player who is random, or uses few pieces, or is always nearly right.
/// The last two leave sets that are hard to split.
fn game_in_progress(rules: Rules, seed: u64) -> Vec<Clue> {
    let secret = rules.code_for_seed(seed);
    let guess = |turn: u64| {
        let seed = seed + (turn << 32);
        let random = rules.code_for_seed(seed);
        match seed as u32 % 4 {
            0 | 1 => random,
            2 => board(rules.positions(), 3).code_for_seed(seed),
            _ => {
                let mut pieces = secret.pieces().to_vec();
                pieces[..2].copy_from_slice(&random.pieces()[..2]);
                Code::new(&pieces).expect("the length is unchanged")
            }
        }
    };
    let tries = [2, 2, 2, 3, 3, 4, 6][seed as usize % 7];
    (1..=tries).map(guess).map(|guess| Clue { guess, answer: score(secret, guess) }).collect()
}

/// Folds a hint into a number that must be the same on every platform.
pub fn fingerprint(so_far: u32, hint: &Result<Advice, SolveError>) -> u32 {
    let text = format!("{hint:?}");
    text.bytes().fold(so_far, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
