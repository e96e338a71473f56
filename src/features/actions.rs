//! What a player can ask for, whichever device they used. Each plugin carries out its own.

use bevy::prelude::*;
use code_breaker_core::{Answer, Move, Piece, journey::Lock};
use code_breaker_links::{Key, Name};

use super::{Mode, Panel, Setup, Shareable};
use crate::app::Change;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    Assist(Assist),
    Reply(Reply),
    Share(Share),
    Name(Naming),
    Print(Sheet),
    Transfer(Transfer),
    /// Starts a match, but asks first if that would replace one with work in it.
    Start(Setup),
    /// Starts a match after the player agreed to lose the old one.
    Replace(Setup),
    Continue(Mode),
    /// Plays the dare of an exchange, or else shows how it stands.
    Resume(Key),
    /// Says whether the dare that a stray reply answers was the player's own.
    Claim(bool),
    /// After a result: the next match, or the next round of a two-player game.
    Again,
    AgainWithCoach,
    SkipLesson,
    /// Asks first if that would lose a match with work in it.
    SkipLock(Lock),
    SkipLockAnyway(Lock),
    /// Goes on after an explanation in the guided match.
    Next,
    /// Narrates the screen again.
    Read,
    Leave,
    Open(Panel),
    Back,
    Set(Change),
    /// Changes a setting, and opens the page that goes on from it.
    Choose(Change, Panel),
    FinishOpening,
    SkipPrimer,
    Quit,
}

/// Something that the player asks of the coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assist {
    /// Opens the hint, or goes to its next beat.
    Hint,
    /// Skips the rest of a reason.
    AnotherReason,
    /// Suggests a guess, or places the one on show.
    Suggest,
    /// Starts or stops taking notes.
    Notes,
    /// Changes a piece's note for the picked slot, or with none picked for the whole code.
    Mark(Piece),
    /// Changes a cell of the notes' grid.
    MarkIn(Option<usize>, Piece),
    CloseCard,
    ListCodes,
    /// Reviews the match on screen, or a numbered one of the history.
    Review(Option<u64>),
    EarlierStep,
    LaterStep,
    /// The next beat of the reason that a reviewed try ignored.
    Why,
}

/// A person answering a guess, or correcting an earlier answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Set(Answer),
    /// The first digit typed is the number in the right place, and the next the other one.
    Digit(u8),
    Send,
    Change(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    /// Shows it, and hands it to the share sheet, or where there is none to the clipboard.
    Send(Shareable),
    /// The same, straight to the clipboard.
    Copy(Shareable),
    Paste,
    /// A character of a challenge.
    Type(char),
    Erase,
    OpenChallenge,
}

/// A change to the name whose page is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    Type(char),
    /// A letter from a key without Shift: a capital only where a word begins.
    Letter(char),
    Erase,
    Set(Name),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Puzzles,
    Boards,
}

/// A step of exporting or importing the save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    Export,
    Choose,
    /// One of the files that were found.
    Open(usize),
    /// Which match to keep, where this device and the file each have one with work in it.
    Prefer {
        mode: Mode,
        the_files: bool,
    },
    Import {
        with_settings: bool,
    },
}

impl Action {
    /// Whether the controls on screen stay valid after it.
    pub fn only_edits_the_row(self) -> bool {
        matches!(self, Self::Play(played) if !matches!(played, Move::Submit | Move::GiveUp | Move::TakeBack(_)))
    }

    pub fn saves_a_file(self) -> bool {
        matches!(self, Self::Print(_) | Self::Transfer(Transfer::Export))
    }
}
