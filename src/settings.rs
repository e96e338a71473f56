//! The player's choices.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::level::Level;

pub const MAX_VOLUME: u8 = 10;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The level of the next match.
    pub level: Level,
    pub count_codes: bool,
    pub classic_pegs: bool,
    pub volume: u8,
    pub muted: bool,
    pub fullscreen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            count_codes: false,
            classic_pegs: false,
            volume: 7,
            muted: false,
            fullscreen: false,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    CountCodes,
    ClassicPegs,
    Mute,
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Level(Level),
    Flip(Switch),
    Quieter,
    Louder,
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::CountCodes => self.count_codes,
            Switch::ClassicPegs => self.classic_pegs,
            Switch::Mute => self.muted,
            Switch::Fullscreen => self.fullscreen,
        }
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Level(level) => self.level = level,
            Change::Flip(Switch::CountCodes) => self.count_codes ^= true,
            Change::Flip(Switch::ClassicPegs) => self.classic_pegs ^= true,
            Change::Flip(Switch::Mute) => self.muted ^= true,
            Change::Flip(Switch::Fullscreen) => self.fullscreen ^= true,
            Change::Quieter => self.volume = self.volume.saturating_sub(1),
            Change::Louder => self.volume = (self.volume + 1).min(MAX_VOLUME),
        }
    }

    /// The factor for sound samples. Squared, so that the steps sound even.
    pub(crate) fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume) / f32::from(MAX_VOLUME)).powi(2) }
    }
}
