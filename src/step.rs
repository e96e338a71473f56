//! The order of a frame.

use bevy::prelude::*;

/// Writers run before readers, so an input shows in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Devices queue what the player did.
    Listen,
    /// The queue becomes actions.
    Route,
    /// Actions change the session and the settings.
    Play,
    /// Comes before anything is told, so that a narrated try is never lost.
    Save,
    /// Board, sound and narration react.
    React,
    /// The platform speaks, plays and rumbles.
    Output,
}
