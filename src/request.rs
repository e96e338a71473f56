//! What the game asks of its platform, and what comes back.

use bevy::prelude::*;

/// Which buttons make sense here.
#[derive(Resource)]
pub struct Abilities {
    pub quit: bool,
    pub fullscreen: bool,
    /// The address that challenge links lead to, if one is known.
    pub site: Option<String>,
}

/// Something that only the platform can do. It answers with an [`PlatformReply`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    Copy(String),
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
    Pasted(Option<String>),
    /// Where the file went, or why it could not be written.
    Saved(Result<String, String>),
    /// The exports to pick from, where the platform has no dialog of its own.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Found {
        folder: String,
        names: Vec<String>,
    },
    /// A file's bytes, or why it could not be read.
    Opened(Result<Vec<u8>, String>),
}
