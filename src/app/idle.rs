//! Lets the game sleep while nothing moves. Window events and the [`Waker`] wake it.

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

use super::{FramesDrawn, Happened, Notice, PlatformReply};

/// Longer than any motion that does not keep the game awake by itself.
const LINGER_SECONDS: f32 = 0.6;
/// On a slow machine the seconds may pass within one frame.
const LINGER_FRAMES: u8 = 3;

pub fn sleep_when_idle(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep })
        .init_resource::<Activity>()
        .add_systems(PreStartup, add_waker)
        .add_systems(Last, ask_for_the_next_frame);
}

#[derive(Resource, Default)]
pub struct Activity {
    moved: bool,
    working: bool,
    seconds_left: f32,
    frames_left: u8,
}

impl Activity {
    /// Keeps frames coming for a little longer.
    pub(crate) fn keep_awake(&mut self) {
        self.moved = true;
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
pub struct Waker {
    event_loop: EventLoopProxy<WinitUserEvent>,
    woken: Arc<AtomicBool>,
}

impl Waker {
    pub fn wake(&self) {
        if !self.woken.swap(true, Ordering::Relaxed) {
            // It fails only once the game has ended.
            _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn add_waker(mut commands: Commands, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if let Some(event_loop) = event_loop {
        commands.insert_resource(Waker { event_loop: (**event_loop).clone(), woken: default() });
    }
}

fn ask_for_the_next_frame(
    mut activity: ResMut<Activity>,
    mut happened: MessageReader<Happened>,
    mut notices: MessageReader<Notice>,
    mut replies: MessageReader<PlatformReply>,
    waker: Option<Res<Waker>>,
    frames: Res<FramesDrawn>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let woken = waker.is_some_and(|waker| waker.woken.swap(false, Ordering::Relaxed));
    let news = happened.read().count() + notices.read().count() + replies.read().count() > 0;
    let working = std::mem::take(&mut activity.working);
    // Sleeping before the pipelines are ready would leave the window blank.
    if activity.moved || woken || news || !frames.is_shown() {
        *activity =
            Activity { seconds_left: LINGER_SECONDS, frames_left: LINGER_FRAMES, ..default() };
    } else {
        activity.seconds_left -= time.delta_secs();
        activity.frames_left = activity.frames_left.saturating_sub(1);
    }
    if working || !activity.is_resting() {
        redraw.write(RequestRedraw);
    }
}
