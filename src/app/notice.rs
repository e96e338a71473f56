//! What the player should know, shown and narrated without getting in the way.
//! `ui/words/notice.rs` chooses the sentences.

use bevy::prelude::*;
use code_breaker_core::{ChallengeError, Piece, RulesError};
use code_breaker_history::Lost;
use code_breaker_links::LinkError;

use super::FileProblem;

#[derive(Message, Clone, Debug)]
pub enum Notice {
    BadLink(BadOption),
    BadChallenge(ChallengeError),
    /// With whether the code opened all the same.
    BadDare(LinkError, bool),
    PlayedBefore,
    OwnLink,
    ImpossibleBoard(RulesError),
    TooLargeForATwist,

    LanguageNotLoaded,
    FutureDay,
    Skipped,
    NothingPasted,
    TooManyToList {
        most: usize,
    },
    CannotSave(SaveProblem),
    ChangedElsewhere,
    Damaged(Damage),
    /// A record is well formed, but breaks the rules.
    ImpossibleRecord,
    /// With the name that it was moved aside under.
    DamagedStore(String),
    /// Where a file went, or why it could not be written.
    FileSaved(Result<String, FileProblem>),
    FileSent(String),
    FileOffered(String),
    FileUnreadable(FileProblem),
    FileRefused(BadFile),
    Imported,
    ImportNotStored {
        has_no_room: bool,
    },
    /// The save here could not be read whole.
    ImportNotRead,
    ExportNotRead,
    TooLongForALink,
}

/// What the damaged part of a save held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Damage {
    pub history: Lost,
    /// How many modes' matches.
    pub games: usize,
    pub has_settings: bool,
}

/// Why the start options start nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadOption {
    Level,
    Players,
    Seed,
    /// The option of this name takes only 0 or 1.
    Switch(&'static str),
    /// With the option's name.
    Day(&'static str),
    Grade,
    Puzzle,
    Journey,
    Shape,
    Tries,
    Board(RulesError),
    Challenge(ChallengeError),
    Clues(BadClues),
    DigitsAlone,
    TooLargeForATwist,
    SeveralModes,
}

/// Why some clues cannot be opened. The first number is the clue's, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadClues {
    Unreadable(usize),
    Ambiguous(usize),
    SeveralCovered(usize),
    /// With the length of its row, and that of the board's.
    Length(usize, usize, usize),
    Piece(usize, Piece),
    Answer(usize),
    AfterTheCode(usize),
    TooMany {
        most: usize,
    },
}

/// Why the game plays without saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    #[cfg(not(target_arch = "wasm32"))]
    InUse,
    Denied,
    /// A write failed. The next change tries again.
    Full,
    Newer,
    Unreadable,
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq)]
pub enum BadFile {
    TooLarge {
        most_bytes: usize,
    },
    Empty,
    NotASave,
    Newer,
    Damaged {
        line: usize,
    },
    /// It is well formed, but holds a board, a code or a date that cannot be.
    BreaksRules {
        line: usize,
    },
    Unplayable,
    ImpossibleFigures,
}
