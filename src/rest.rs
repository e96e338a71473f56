//! Lets the game sleep while nothing moves. Window events and the [`Alarm`] wake it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{engine::Picture, errand::Outcome, notice::Notice};

/// Longer than any motion that does not stir by itself.
const LINGER_SECONDS: f32 = 0.6;
/// On a slow machine the seconds may pass within one frame.
const LINGER_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep })
        .init_resource::<Awake>()
        .add_systems(PreStartup, set_alarm)
        .add_systems(Last, ask_for_the_next_frame);
}

#[derive(Resource, Default)]
pub struct Awake {
    stirred: bool,
    working: bool,
    seconds_left: f32,
    frames_left: u8,
}

impl Awake {
    /// Keeps frames coming for a little longer.
    pub(crate) fn stir(&mut self) {
        self.stirred = true;
    }

    /// Asks for one more frame, for work that moves nothing.
    pub(crate) fn keep_working(&mut self) {
        self.working = true;
    }

    /// Whether nothing has moved for a while.
    pub fn is_resting(&self) -> bool {
        self.seconds_left <= 0.0 && self.frames_left == 0
    }
}

/// Wakes the game from outside its loop, for what the window is not told about.
#[derive(Resource, Clone)]
pub struct Alarm {
    event_loop: EventLoopProxy<WinitUserEvent>,
    rang: Arc<AtomicBool>,
}

impl Alarm {
    pub fn ring(&self) {
        if !self.rang.swap(true, Ordering::Relaxed) {
            // It fails only once the game has ended.
            _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn set_alarm(mut commands: Commands, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if let Some(event_loop) = event_loop {
        commands.insert_resource(Alarm { event_loop: (**event_loop).clone(), rang: default() });
    }
}

fn ask_for_the_next_frame(
    mut awake: ResMut<Awake>,
    mut notices: MessageReader<Notice>,
    mut outcomes: MessageReader<Outcome>,
    alarm: Option<Res<Alarm>>,
    picture: Res<Picture>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let rang = alarm.is_some_and(|alarm| alarm.rang.swap(false, Ordering::Relaxed));
    let news = notices.read().count() + outcomes.read().count() > 0;
    let working = std::mem::take(&mut awake.working);
    // Sleeping before the pipelines are ready would leave the window blank.
    if awake.stirred || rang || news || !picture.is_drawn() {
        *awake = Awake { seconds_left: LINGER_SECONDS, frames_left: LINGER_FRAMES, ..default() };
    } else {
        awake.seconds_left -= time.delta_secs();
        awake.frames_left = awake.frames_left.saturating_sub(1);
    }
    if working || !awake.is_resting() {
        redraw.write(RequestRedraw);
    }
}
