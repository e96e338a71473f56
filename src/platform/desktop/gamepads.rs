//! Rumbles gamepads, and lets them wake the sleeping game.

use std::{thread, time::Duration};

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};
use gilrs::GilrsBuilder;

use crate::{
    app::{FrameSet, Waker},
    output::Rumble,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(Update, rumble.in_set(FrameSet::Output));
}

/// Bevy polls gamepads only during a frame, so a second listener waits on its own thread.
fn listen(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        let Ok(mut gamepads) = GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                waker.wake();
            } else {
                // It also returns without an event, and must not spin if it keeps doing so.
                thread::sleep(Duration::from_millis(8));
            }
        }
    });
}

fn rumble(
    mut rumbles: MessageReader<Rumble>,
    pads: Query<Entity, With<Gamepad>>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for rumble in rumbles.read() {
        let (intensity, duration) = (
            GamepadRumbleIntensity::weak_motor(rumble.strength),
            Duration::from_secs_f32(rumble.seconds),
        );
        requests.write_batch(pads.iter().map(|gamepad| GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration,
        }));
    }
}
