//! What the game asks of its platform, and what comes back.

use std::io::{self, ErrorKind};

use bevy::prelude::*;

/// Which buttons make sense here.
#[derive(Resource)]
pub struct Abilities {
    pub quit: bool,
    pub fullscreen: bool,
    /// Whether the system has a sheet for sharing to other apps.
    pub sheet: bool,
    /// Whether the system can speak the current language, once that has been asked.
    pub voice: Option<bool>,
    pub file_drop: bool,
    pub persistence: Persistence,
    /// The address that links lead to, if one is known.
    pub site: Option<String>,
}

/// How long the platform keeps the save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Persistence {
    Lasting,
    /// Safari erases it after a week without a visit, unless the game is on the home screen.
    ForAWeek,
    /// In a portal's frame it does not outlast the browser.
    ForAVisit,
}

impl Abilities {
    /// The address that was given when the game was built.
    pub fn site_of_build() -> Option<String> {
        option_env!("CODE_BREAKER_SITE").filter(|it| !it.is_empty()).map(String::from)
    }
}

/// Something that only the platform can do. It answers with a [`PlatformReply`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    Copy(String),
    /// Only where there is a share sheet.
    Send(String),
    Paste,
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    /// Lets the player pick an exported save.
    Choose,
    /// One of the files that were found.
    Open(String),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformReply {
    Copied(bool),
    /// The share sheet has taken it.
    Sent,
    Pasted(Option<String>),
    /// A progress link was opened.
    Link(String),
    /// The share sheet has taken the file of this name.
    FileSent(String),
    /// A browser was asked to download it, but is of a kind that may silently refuse.
    FileOffered(String),
    /// Where the file went, or why it could not be written.
    Saved(Result<String, FileProblem>),
    /// The exports to pick from, where the platform has no dialog of its own.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Found {
        folder: String,
        names: Vec<String>,
    },
    /// A file's bytes, or why it could not be read.
    Opened(Result<Vec<u8>, FileProblem>),
}

/// Why a file could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileProblem {
    NotFound,
    Denied,
    Full,
    NotAFile,
    Other,
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            ErrorKind::IsADirectory => Self::NotAFile,
            _ => Self::Other,
        }
    }
}
