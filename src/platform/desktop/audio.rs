//! Plays sounds on a thread of its own, so that a slow or missing device never holds up a frame.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;

use super::mixer::Mixer;
use crate::{frame::FrameSet, sound::Sound};

/// After this long without a sound, the device is let go and the next sound looks for one anew.
const PAUSE: Duration = Duration::from_secs(90);
/// A device that has just opened drops its first samples, which would click.
const WARM_UP: Duration = Duration::from_millis(80);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    thread::spawn(move || play_all(&receiver));
    app.add_systems(
        Update,
        (move |mut sounds: MessageReader<Sound>| forward(&mut sounds, &sender))
            .in_set(FrameSet::Output),
    );
}

fn forward(sounds: &mut MessageReader<Sound>, player: &Sender<Sound>) {
    // If the player has died, the game goes on in silence.
    sounds.read().for_each(|&sound| _ = player.send(sound));
}

fn play_all(sounds: &Receiver<Sound>) {
    let until_a_pause = || std::iter::from_fn(|| sounds.recv_timeout(PAUSE).ok());
    for first in sounds {
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
            until_a_pause().for_each(drop);
            continue;
        };
        device.log_on_drop(false);
        let (mixer, incoming) = channel();
        device.mixer().add(Mixer::new(incoming));
        thread::sleep(WARM_UP);
        for sound in [first].into_iter().chain(until_a_pause()) {
            _ = mixer
                .send(sound.cue.samples().into_iter().map(|sample| sample * sound.gain).collect());
        }
    }
}
