//! What the hands feel: a rumble in the gamepad or a vibration in the phone, whichever is in use.

mod vibration;

use bevy::prelude::*;
use code_breaker_core::Event;

pub use self::vibration::Vibration;
use crate::{
    app::timing::{Count, opening},
    prelude::*,
    ui::Device,
};

const CHECK: Rumble = Rumble { strength: 0.25, seconds: 0.08 };
const LATCH: Rumble = Rumble { strength: 0.45, seconds: 0.45 };

pub fn plugin(app: &mut App) {
    app.add_message::<Rumble>()
        .add_message::<Vibration>()
        .add_systems(Update, (choose_rumbles, vibration::choose).in_set(FrameSet::React));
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
    clock: Res<Clock>,
    mut rumbles: MessageWriter<Rumble>,
    // By the clock. The opening keeps frames coming until then.
    mut latch_at: Local<Option<u64>>,
) {
    let won = shown.game().filter(|game| game.outcome() == Some(Outcome::Win));
    let mut rumble = |rumble| {
        if settings.rumble && controls.device() == Device::Gamepad {
            rumbles.write(rumble);
        }
    };
    for &happening in happened.read() {
        match (happening, won) {
            (Happened::Moved { event: Event::Scored(_), .. }, Some(_))
                if settings.reduces_motion() =>
            {
                rumble(LATCH);
            }
            (Happened::Moved { event: Event::Scored(clue), .. }, _) => {
                rumble(CHECK);
                *latch_at = won.map(|game| {
                    let count =
                        Count { answer: clue.answer, slots: game.state.rules().positions() };
                    clock.now + ((count.end() + opening::SWING.start) * 1000.0) as u64
                });
            }
            (Happened::Changed(Change::Flip(Switch::Rumble)), _) => rumble(CHECK),
            (Happened::OpeningFinished, _) => *latch_at = latch_at.map(|_| clock.now),
            _ => {}
        }
    }
    if latch_at.take_if(|at| *at <= clock.now).is_some() && won.is_some() {
        rumble(LATCH);
    }
}
