//! How to play, and Controls.

pub mod controls;
pub mod pages;
mod wording;

use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Rules,
    Example,
    Levels,
    TwoPlayers,
    Questions,
    Tips,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Rules, Self::Example, Self::Levels, Self::TwoPlayers, Self::Questions, Self::Tips];
}

/// A tab of Controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Inputs {
    Pointer,
    Keyboard,
    Gamepad,
}
