//! A light rumble on a check and a win, for a player who is using the gamepad.

use bevy::prelude::*;
use code_breaker_core::Event;

use crate::{
    frame::FrameSet,
    happened::Happened,
    modes::{Game, Outcome},
    play::Shown,
    settings::{Change, Settings, Switch},
    ui::{Controls, Device},
};

const CHECK: Rumble = Rumble { strength: 0.25, seconds: 0.08 };
const WIN: Rumble = Rumble { strength: 0.45, seconds: 0.45 };

pub fn plugin(app: &mut App) {
    app.add_message::<Rumble>().add_systems(Update, choose_rumbles.in_set(FrameSet::React));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// From 0 to 1.
    pub strength: f32,
    pub seconds: f32,
}

fn choose_rumbles(
    mut happened: MessageReader<Happened>,
    shown: Shown,
    settings: Res<Settings>,
    controls: Res<Controls>,
    mut rumbles: MessageWriter<Rumble>,
) {
    let won = shown.game().and_then(Game::outcome) == Some(Outcome::Win);
    for happening in happened.read() {
        let rumble = match happening {
            Happened::Moved { event: Event::Scored(_), .. } if won => WIN,
            Happened::Moved { event: Event::Scored(_), .. }
            | Happened::Changed(Change::Flip(Switch::Rumble)) => CHECK,
            _ => continue,
        };
        if settings.rumble && controls.device() == Device::Gamepad {
            rumbles.write(rumble);
        }
    }
}
