//! Plays sounds on a thread of its own, so that neither synthesis nor a slow or missing device ever
//! holds up a frame.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;

use super::mixer::{Mixer, Order};
use crate::{
    frame::FrameSet,
    sound::{Bed, Sound},
};

/// After this long without a sound, the device is let go and the next sound looks for one anew.
const PAUSE: Duration = Duration::from_secs(90);
/// A device that has just opened drops its first samples, which would click.
const WARM_UP: Duration = Duration::from_millis(80);

enum Request {
    Sound(Sound),
    Bed(Bed),
}

#[derive(Resource)]
struct Player(Sender<Request>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    thread::spawn(move || play_all(&receiver));
    app.insert_resource(Player(sender)).add_systems(Update, forward.in_set(FrameSet::Output));
}

fn forward(mut sounds: MessageReader<Sound>, mut beds: MessageReader<Bed>, player: Res<Player>) {
    let sounds = sounds.read().copied().map(Request::Sound);
    for request in sounds.chain(beds.read().copied().map(Request::Bed)) {
        // If the player has died, the game goes on in silence.
        _ = player.0.send(request);
    }
}

fn play_all(requests: &Receiver<Request>) {
    let until_a_pause = || std::iter::from_fn(|| requests.recv_timeout(PAUSE).ok());
    let needs_device = |it: &Request| !matches!(it, Request::Bed(bed) if bed.is_silent());
    for first in requests.iter().filter(needs_device) {
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
            until_a_pause().for_each(drop);
            continue;
        };
        device.log_on_drop(false);
        let (mixer, orders) = channel();
        device.mixer().add(Mixer::new(orders));
        thread::sleep(WARM_UP);
        for request in [first].into_iter().chain(until_a_pause()) {
            _ = mixer.send(match request {
                Request::Sound(sound) => Order::from(sound),
                Request::Bed(bed) => Order::from(bed),
            });
        }
    }
}
