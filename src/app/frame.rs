//! The order of a frame.

use bevy::prelude::*;

/// Writers run before readers, so an input shows in the frame that reads it. The states change
/// between `Follow` and `Think`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Devices queue what the player did.
    Listen,
    /// The queue becomes actions.
    Route,
    /// Each plugin carries out its actions, which may ask for a move or a new match.
    Act,
    /// Matches start, and moves are made.
    Play,
    /// What follows at once from the match as it now stands.
    Follow,
    /// The solver works on what is on screen.
    Think,
    /// Work for later gets the time that is left, so that it holds up nothing on screen.
    Prepare,
    /// Comes before anything is told, so that a narrated try is never lost.
    Save,
    /// Board, sound and narration react.
    React,
    /// The platform speaks, plays and rumbles.
    Output,
}

pub(super) fn plugin(app: &mut App) {
    use FrameSet::*;
    let before_states = (Listen, Route, Act, Play, Follow).chain();
    app.configure_sets(PreUpdate, before_states.after(bevy::input::InputSystems))
        .configure_sets(Update, (Think, Prepare, Save, React, Output).chain());
}
