//! What a player can ask for, whichever device they used.

use bevy::prelude::*;
use code_breaker_core::Move;

use super::{Aid, Mode, Panel, Post, Reply, Setup};
use crate::settings::Change;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    Aid(Aid),
    Reply(Reply),
    Post(Post),
    Transfer(TransferStep),
    /// Starts a match, but asks first if that would replace one with progress.
    Start(Setup),
    /// Starts a match after the player agreed to lose the old one.
    Replace(Setup),
    Continue(Mode),
    /// After a result: the next match, or the next round of a two-player game.
    Again,
    /// Goes on after an explanation in the guided match.
    Next,
    /// Narrates the screen again.
    Read,
    Leave,
    Open(Panel),
    Back,
    Set(Change),
    Quit,
}

/// A step of exporting or importing the save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TransferStep {
    Export,
    Choose,
    /// One of the files that were found.
    Open(usize),
    Import {
        with_settings: bool,
    },
}

impl Action {
    /// Whether the controls on screen stay valid after it.
    pub fn only_edits_the_row(self) -> bool {
        matches!(self, Self::Play(played) if !matches!(played, Move::Submit | Move::GiveUp))
    }
}
