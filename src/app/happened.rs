//! What actions did, for the board, the sound and the narration.

use bevy::prelude::*;
use code_breaker_core::{Event, Mark, Piece, Refusal, ShownAnswer, Twist};

use super::Change;
use crate::play::Undone;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    /// A new or a resumed match came on screen.
    Opened,
    /// A move was made. While `hiding`, nothing may tell which piece it was.
    /// A `dropped` piece was dragged to its slot.
    Moved {
        event: Event,
        hiding: bool,
        dropped: bool,
    },
    Refused(Refusal),
    Changed(Change),
    /// The hint or the notes opened, went on or closed.
    CardChanged,
    Noted(Noted),
    /// The count of a large board came in, after its try.
    Counted,
    /// The answer that a person is about to give the computer changed.
    AnswerSet(ShownAnswer),
    /// The challenge or the name being typed changed.
    Typed,
    /// The winner of a series was named.
    Crowned,
    /// A press cut the opening of the door short.
    OpeningFinished,
    /// The player went to another panel or screen.
    Navigated,
    /// The result of a heist came up at its end, with whether every lock was opened.
    HeistOver(bool),
    /// The player asked to hear the screen again.
    Read,
}

/// What became of a press on the notes, or on Undo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noted {
    /// A piece's note for a slot or, with none, for the whole code.
    Piece {
        slot: Option<usize>,
        piece: Piece,
        mark: Option<Mark>,
    },
    /// The mark on a played piece.
    Played {
        row: usize,
        slot: usize,
    },
    /// The mask was put on this row's clue, or taken off it.
    Mask {
        row: usize,
        is_on: bool,
    },
    /// The mask stays where it is, since hints have shown whether this row's clue lies.
    Settled(usize),
    /// The board now says this twist's rule.
    Rule(Twist),
    /// The note stays, since a hint or the automatic notes prove it.
    Proven {
        slot: Option<usize>,
        piece: Piece,
        mark: Mark,
    },
    /// The note stays, since it follows from another.
    Follows,
    Supposed,
    Kept,
    TakenBack,
    Undone(Undone),
    NothingToUndo,
    /// The player is told, once, that played pieces take marks.
    Tip,
}

impl Noted {
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::Proven { .. } | Self::Settled(_) | Self::Follows | Self::NothingToUndo)
    }
}
