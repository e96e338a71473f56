//! Plays sounds on a thread of its own, so that neither synthesis nor a slow or missing device ever
//! holds up a frame.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::mixer::{Mixer, Order};
use crate::{
    app::FrameSet,
    output::{Ambience, Sound},
};

/// After this long without a sound, the device is let go.
const PAUSE: Duration = Duration::from_secs(90);
/// How often the device is checked while it is open, or looked for while there is none.
const CHECK: Duration = Duration::from_secs(1);
/// A device that has just opened drops its first samples, which would click.
const WARM_UP: Duration = Duration::from_millis(80);

#[derive(Clone, Copy)]
enum Request {
    Sound(Sound),
    Ambience(Ambience),
}

#[derive(Resource)]
struct Player(Sender<Request>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    thread::spawn(move || play_all(&receiver, CHECK, Speaker::open));
    app.insert_resource(Player(sender)).add_systems(Update, forward.in_set(FrameSet::Output));
}

fn forward(
    mut sounds: MessageReader<Sound>,
    mut ambiences: MessageReader<Ambience>,
    player: Res<Player>,
) {
    let sounds = sounds.read().copied().map(Request::Sound);
    for request in sounds.chain(ambiences.read().copied().map(Request::Ambience)) {
        // If the player has died, the game goes on in silence.
        _ = player.0.send(request);
    }
}

trait Output {
    fn play(&self, request: Request);
    /// Whether it works, and is still the one that the system has chosen.
    fn is_current(&self) -> bool;
}

fn play_all<T: Output>(
    requests: &Receiver<Request>,
    check: Duration,
    mut open: impl FnMut() -> Option<T>,
) {
    let (mut output, mut checked, mut heard) = (None::<T>, None::<Instant>, None::<Instant>);
    loop {
        let request =
            match requests.recv_timeout(if output.is_some() { check } else { Duration::MAX }) {
                Err(RecvTimeoutError::Disconnected) => return,
                other => other.ok(),
            };
        if request
            .is_some_and(|it| !matches!(it, Request::Ambience(ambience) if ambience.is_silent()))
        {
            heard = Some(Instant::now());
        }
        if heard.is_none_or(|it| it.elapsed() > PAUSE) {
            output = None;
        } else if checked.is_none_or(|it| it.elapsed() >= check) {
            // The old one closes first, since some devices open only once.
            output = output.filter(Output::is_current).or_else(&mut open);
            checked = Some(Instant::now());
        }
        output.as_ref().zip(request).into_iter().for_each(|(output, request)| output.play(request));
    }
}

struct Speaker {
    _sink: MixerDeviceSink,
    mixer: Sender<Order>,
    /// The system's choice when it was opened.
    default: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Speaker {
    fn open() -> Option<Self> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failed = has_failed.clone();
        let on_error = move |error: StreamError| {
            if !matches!(error, StreamError::BufferUnderrun) {
                failed.store(true, Ordering::Relaxed);
                // ALSA's stream tries again at once, and would take a whole core.
                thread::sleep(WARM_UP);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
        let (mut sink, (mixer, orders)) = (builder.open_sink_or_fallback().ok()?, channel());
        sink.log_on_drop(false);
        sink.mixer().add(Mixer::new(orders));
        thread::sleep(WARM_UP);
        Some(Self { _sink: sink, mixer, default: default_device(), has_failed })
    }
}

fn default_device() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

impl Output for Speaker {
    fn play(&self, request: Request) {
        _ = self.mixer.send(match request {
            Request::Sound(sound) => Order::from(sound),
            Request::Ambience(ambience) => Order::from(ambience),
        });
    }

    fn is_current(&self) -> bool {
        !self.has_failed.load(Ordering::Relaxed) && self.default == default_device()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::output::Cue;

    const SOUND: Sound =
        Sound { cue: Cue::Clear, delay: 0.0, gain: 1.0, take: 0, interrupts: false };

    /// The name of the device that is plugged in, if any.
    type Socket = Arc<Mutex<Option<&'static str>>>;

    struct StandIn(&'static str, Socket, Sender<&'static str>);

    impl Output for StandIn {
        fn play(&self, _: Request) {
            self.2.send(self.0).unwrap();
        }

        fn is_current(&self) -> bool {
            *self.1.lock().unwrap() == Some(self.0)
        }
    }

    #[test]
    fn each_sound_goes_to_the_device_that_the_system_has_now() {
        let (socket, (player, requests), (played, heard)) =
            (Socket::default(), channel(), channel());
        let seen = socket.clone();
        let open =
            move || seen.lock().unwrap().map(|name| StandIn(name, seen.clone(), played.clone()));
        thread::spawn(move || play_all(&requests, Duration::ZERO, open));
        for device in ["speakers", "headphones", "speakers"] {
            *socket.lock().unwrap() = Some(device);
            player.send(Request::Sound(SOUND)).unwrap();
            assert_eq!(heard.recv(), Ok(device));
            *socket.lock().unwrap() = None;
        }
    }
}
