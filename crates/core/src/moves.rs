//! The words of a match: its phases, its moves, and what they do.

use crate::{Answer, Clue, Code, Misfit, Piece, ShownClue};

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A person is building the code in the draft.
    Hiding,
    /// The code is hidden, and the device is changing hands.
    HandOver,
    /// The draft is the next guess.
    Guessing,
    /// No code fits the answers that a person gave, until one is corrected.
    Conflict,
    /// The last guess was the code.
    Won,
    /// No try is left.
    OutOfTries,
    /// The guesser gave up.
    GaveUp,
}

/// Something a player does. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Puts a piece in the picked slot, which ends the pick, else in the first empty one.
    Place(Piece),
    /// Picks a slot, or clears it if it is the picked one.
    Tap(usize),
    /// Moves or ends the pick, and never clears.
    Pick(Option<usize>),
    /// Removes the rightmost piece, and ends the pick. Pinned pieces go last.
    Erase,
    /// Puts a piece in a given slot.
    Put(usize, Piece),
    /// Replaces the whole row. A pin stays only where the piece does.
    Enter(Code),
    /// Swaps what two slots hold. A pin moves with its piece.
    Swap(usize, usize),
    /// Starts a swap from [`Draft::subject`](crate::Draft::subject). A tap on another slot finishes it, and so does
    /// lifting again after moving the pick.
    Lift,
    /// Fills the empty slots with the piece of [`Draft::subject`](crate::Draft::subject).
    Fill,
    /// Copies the last try around the pinned slots. Each repeat goes further back.
    Copy,
    /// Pins or unpins [`Draft::subject`](crate::Draft::subject). A pinned piece carries into the next row.
    /// Putting another piece in its place ends the pin.
    Pin,
    /// Hides the code, ends the hand-over or checks the guess, depending on the phase.
    Submit,
    /// Answers the full draft, in a match whose code is in a person's head.
    Answer(Answer),
    /// Replaces that person's answer to an earlier try, counted from 0.
    Correct(usize, Answer),
    /// Ends the match as lost.
    GiveUp,
    /// Removes a try, counted from 0, that a person answered. Its row becomes the draft, unless the
    /// other answers still conflict.
    TakeBack(usize),
    /// Replaces a try, counted from 0, that a person answered, or adds the next. It may be twisted.
    Tell(usize, ShownClue),
}

/// What a move did. [`Match::phase`](crate::Match::phase) tells whether it also ended the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece went into the draft.
    Placed {
        /// Where it went.
        slot: usize,
        /// Which piece.
        piece: Piece,
    },
    /// A piece left the draft.
    Cleared {
        /// Where it was.
        slot: usize,
    },
    /// The pick moved or ended.
    Picked(Option<usize>),
    /// A slot waits for another to swap with.
    Lifted(usize),
    /// Two slots swapped.
    Swapped(usize, usize),
    /// The empty slots got this piece.
    Filled(Piece),
    /// The whole row was replaced.
    Entered,
    /// An earlier try was copied.
    Copied {
        /// Which one, counted from 0.
        row: usize,
    },
    /// A slot was pinned or unpinned.
    Pinned {
        /// Which one.
        slot: usize,
        /// Whether it is pinned now.
        pinned: bool,
    },
    /// The draft became the hidden code.
    Hidden,
    /// The guesser has the device.
    HandedOver,
    /// A guess got its answer. It is as in [`Match::clues`](crate::Match::clues).
    Scored(Clue),
    /// An earlier answer was replaced.
    Corrected {
        /// Which one, counted from 0.
        row: usize,
    },
    /// The guesser gave up.
    GaveUp,
    /// An earlier try was removed.
    TakenBack {
        /// Which one, counted from 0.
        row: usize,
    },
}

/// Why a move or a code was refused. A refusal changes nothing and names no piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No slot is empty or picked.
    #[error("the row is full")]
    RowFull,
    /// Only a full row can be submitted.
    #[error("the row is not full")]
    RowNotFull,
    /// There is nothing to erase.
    #[error("the row is empty")]
    RowEmpty,
    /// A shortcut needs a piece to act on.
    #[error("there is no piece to act on")]
    NoPiece,
    /// No try has been played yet.
    #[error("there is no earlier try")]
    NothingToCopy,
    /// The board lacks that piece.
    #[error("the board has no such piece")]
    NoSuchPiece,
    /// The board lacks that slot.
    #[error("the board has no such slot")]
    NoSuchSlot,
    /// The code does not have one piece for each position.
    #[error("the code has the wrong length")]
    WrongLength,
    /// The rules allow no repeat in the code.
    #[error("the code may not repeat a piece")]
    RepeatInCode,
    /// In a strict match, an earlier try rules the guess out. [`crate::Match::disagreement`] tells which.
    #[error("the guess does not fit an earlier try")]
    Disagrees,
    /// No two rows of this length score like that.
    #[error("that answer is impossible")]
    ImpossibleAnswer,
    /// The move does not belong to this phase.
    #[error("that move is not possible now")]
    NotNow,
}

impl From<Misfit> for Refusal {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::Length { .. } => Self::WrongLength,
            Misfit::Piece(_) => Self::NoSuchPiece,
            Misfit::Answer { .. } => Self::ImpossibleAnswer,
        }
    }
}
