use crate::{Answer, Piece};

/// Why a guess or an answer cannot occur on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// The guess is too short or too long.
    #[error("the guess has {found} pieces, and the board has {positions} positions")]
    Length {
        /// The length of the guess.
        found: usize,
        /// The length of the code.
        positions: usize,
    },
    /// The guess holds a piece that is not in play.
    #[error("the board has no piece {}", .0.digit())]
    Piece(Piece),
    /// No two codes of this length score like that.
    #[error(
        "{} exact and {} misplaced is an impossible answer on {positions} positions",
        answer.exact, answer.misplaced
    )]
    Answer {
        /// What was answered.
        answer: Answer,
        /// The length of the code.
        positions: usize,
    },
}

/// A clue that does not belong on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("clue {}: {cause}", index + 1)]
#[non_exhaustive]
pub struct ClueError {
    /// Which clue, counted from 0.
    pub index: usize,
    /// What is wrong with it.
    pub cause: Misfit,
}

/// Why the solver has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No code fits. Holds the indices of a smallest set of clues that no code fits, in order.
    #[error("no code fits the clues")]
    Conflict(Vec<usize>),
    /// An exact search would take too long.
    #[error("an exact search on this board takes up to {most} possible codes, not {codes}")]
    TooLarge {
        /// How many codes fit the clues.
        codes: usize,
        /// How many the search takes.
        most: usize,
    },
    /// Only plain clues are reviewed.
    #[error("a match with twisted clues has no review")]
    Twisted,
    /// The guess to appraise does not belong on the board.
    #[error(transparent)]
    Guess(Misfit),
}
