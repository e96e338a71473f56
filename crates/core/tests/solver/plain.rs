//! Slow and obvious versions of what the solver does, and positions to try them on.

use std::collections::{BTreeMap, HashMap};

use code_breaker_core::{Answer, Clue, Code, Position, Rules, score};

pub fn board(positions: usize, pieces: usize) -> Rules {
    Rules::new(positions, pieces, true, 10).unwrap()
}

pub fn code(digits: &str) -> Code {
    digits.parse().unwrap()
}

pub fn clue(guess: &str, exact: u8, misplaced: u8) -> Clue {
    Clue { guess: code(guess), answer: Answer { exact, misplaced } }
}

pub fn position(rules: Rules, clues: &[Clue]) -> Position {
    Position::new(rules, clues).unwrap()
}

pub fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}

pub fn all_guesses(rules: Rules) -> Vec<Code> {
    board(rules.positions(), rules.piece_count()).codes().collect()
}

/// The clues of random guesses against one code. Some seeds use few pieces, which leaves symmetry.
pub fn random_clues(rules: Rules, seed: u64, count: usize) -> Vec<Clue> {
    let secret = rules.code_for_seed(seed);
    let pieces = if seed.is_multiple_of(3) { 2 } else { rules.piece_count() };
    (1..=count as u64)
        .map(|turn| board(rules.positions(), pieces).code_for_seed(seed + (turn << 32)))
        .map(|guess| Clue { guess, answer: score(secret, guess) })
        .collect()
}

/// The first clues of [`random_clues`] that leave at most `most` codes, if any do.
pub fn narrowed(rules: Rules, seed: u64, most: usize) -> Option<(Vec<Clue>, Vec<Code>)> {
    let clues = random_clues(rules, seed, 8);
    (0..=clues.len())
        .map(|count| (clues[..count].to_vec(), fitting(rules, &clues[..count])))
        .find(|(_, set)| set.len() <= most)
}

pub fn split(set: &[Code], guess: Code) -> BTreeMap<Answer, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    set.iter().for_each(|&code| parts.entry(score(code, guess)).or_default().push(code));
    parts
}

/// Checks that the games are one strategy, which sees only answers, and gives its total.
pub fn replay(set: &[Code], games: &[Vec<Code>]) -> usize {
    assert_eq!(games.len(), set.len());
    let mut guess_after = HashMap::new();
    for (&secret, game) in set.iter().zip(games) {
        assert_eq!(game.iter().position(|&guess| guess == secret), Some(game.len() - 1));
        let mut answers = Vec::new();
        for &guess in game {
            assert_eq!(*guess_after.entry(answers.clone()).or_insert(guess), guess, "{secret}");
            answers.push(score(secret, guess));
        }
    }
    games.iter().map(Vec::len).sum()
}

/// Tries every guess on every set, with no bounds and no symmetry.
pub struct Exhaustive {
    /// `None` for strict play.
    guesses: Option<Vec<Code>>,
    known: HashMap<Vec<Code>, usize>,
}

impl Exhaustive {
    pub fn new(rules: Rules, strict: bool) -> Self {
        Self { guesses: (!strict).then(|| all_guesses(rules)), known: HashMap::new() }
    }

    pub fn total(&mut self, set: &[Code]) -> usize {
        if set.len() <= 2 {
            return 2 * set.len() - 1;
        }
        if let Some(&total) = self.known.get(set) {
            return total;
        }
        let mut guesses = self.guesses.clone().unwrap_or_else(|| set.to_vec());
        guesses.retain(|&guess| set.iter().any(|&code| score(code, guess) != score(set[0], guess)));
        let total = guesses.into_iter().map(|guess| self.total_after(set, guess)).min().unwrap();
        self.known.insert(set.to_vec(), total);
        total
    }

    pub fn total_after(&mut self, set: &[Code], guess: Code) -> usize {
        let open_parts = split(set, guess).into_values().filter(|part| part != &[guess]);
        set.len() + open_parts.map(|part| self.total(&part)).sum::<usize>()
    }
}
