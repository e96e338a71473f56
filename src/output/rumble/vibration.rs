//! Patterns for a phone's motor, in time with the picture.

use bevy::prelude::*;
use code_breaker_core::Event;

use crate::{
    app::timing::{Count, opening},
    prelude::*,
    ui::Device,
};

// In milliseconds. A motor has one strength, so a longer pulse stands for a heavier thing.
const TOUCH: u32 = 12;
const BOLT: u32 = 28;
const LATCH: u32 = 140;

/// Milliseconds on and off in turn. It replaces the pattern before it.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Vibration(pub Vec<u32>);

impl Vibration {
    /// From pulses in their order, each as its start in seconds and its length.
    fn of(pulses: impl IntoIterator<Item = (f32, u32)>) -> Self {
        let mut pattern = Vec::new();
        for (start, length) in pulses {
            let wait = ((start * 1000.0).round() as u32).saturating_sub(pattern.iter().sum());
            match (pattern.is_empty(), wait) {
                (true, 0) => pattern.push(length),
                (true, _) => pattern.extend([0, wait, length]),
                (false, _) => pattern.extend([wait, length]),
            }
        }
        Self(pattern)
    }

    fn check(count: Count, opens: bool) -> Self {
        let bolts = (0..count.answer.exact).map(|point| (count.at(point), BOLT));
        let latch = opens.then(|| (count.end() + opening::SWING.start, LATCH));
        Self::of([(0.0, TOUCH)].into_iter().chain(bolts).chain(latch))
    }
}

pub fn choose(
    mut happened: MessageReader<Happened>,
    shown: Shown,
    settings: Res<Settings>,
    controls: Res<Controls>,
    mut vibrations: MessageWriter<Vibration>,
) {
    let slots = shown.game().map_or(0, |game| game.state.rules().positions());
    let won = shown.game().is_some_and(|game| game.outcome() == Some(Outcome::Win));
    let is_still = settings.reduces_motion();
    let pulse = |start, length| Vibration::of([(if is_still { 0.0 } else { start }, length)]);
    for &happening in happened.read() {
        let vibration = match happening {
            Happened::Moved { event, dropped, .. } => match event {
                Event::Placed { .. } | Event::Filled(_) if dropped => pulse(0.0, TOUCH),
                Event::Placed { .. } | Event::Filled(_) => pulse(timing::FLIGHT, TOUCH),
                Event::Hidden => pulse(timing::LATCH, BOLT),
                Event::Scored(_) if won && is_still => pulse(0.0, LATCH),
                Event::Scored(clue) => Vibration::check(Count { answer: clue.answer, slots }, won),
                _ => continue,
            },
            Happened::OpeningFinished | Happened::Changed(Change::Flip(Switch::Rumble)) => {
                pulse(0.0, BOLT)
            }
            _ => continue,
        };
        if settings.rumble && controls.device() == Device::Touch {
            vibrations.write(vibration);
        }
    }
}
