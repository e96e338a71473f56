use crate::{Code, Piece};

/// The two numbers that answer a guess. Nothing tells which pieces scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer {
    /// Pieces in the right place.
    pub exact: u8,
    /// Pieces that belong in another position.
    pub misplaced: u8,
}

/// A guess with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was played.
    pub guess: Code,
    /// What it scored.
    pub answer: Answer,
}

impl Clue {
    /// The guess with the answer that this code gives it.
    pub fn of(code: Code, guess: Code) -> Self {
        Self { guess, answer: score(code, guess) }
    }

    /// Whether `code` would have given this answer.
    pub fn allows(&self, code: Code) -> bool {
        score(code, self.guess) == self.answer
    }
}

/// Answers a guess. Pieces in the right place count first; then each remaining piece of the code
/// answers for at most one remaining piece of the guess.
///
/// If the lengths differ, only the positions that both have are compared.
pub fn score(code: Code, guess: Code) -> Answer {
    let mut exact = 0;
    let mut left_in_code = [0u8; Piece::KINDS];
    let mut left_in_guess = [0u8; Piece::KINDS];
    for (hidden, played) in code.pieces().iter().zip(guess.pieces()) {
        if hidden == played {
            exact += 1;
        } else {
            left_in_code[hidden.index()] += 1;
            left_in_guess[played.index()] += 1;
        }
    }
    let misplaced = left_in_code.into_iter().zip(left_in_guess).map(|(a, b)| a.min(b)).sum();
    Answer { exact, misplaced }
}
