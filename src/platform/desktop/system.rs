//! The clock, and the window's icon.

use bevy::prelude::*;
use chrono::Datelike;
use code_breaker_core::Date;

use crate::app::Clock;

pub fn clock() -> Clock {
    let now = chrono::Local::now();
    let today = Date::new(now.year(), now.month() as u8, now.day() as u8);
    Clock::new(today, now.timestamp_millis().try_into().unwrap_or(0))
}

pub fn follow_clock(mut known: ResMut<Clock>) {
    *known = clock();
}

/// Windows does not give a window its program's icon. Only the archive's program has one.
#[cfg(windows)]
pub fn show_icon(_: bevy::ecs::system::NonSendMarker) {
    use winit::{platform::windows::IconExtWindows, window::Icon};
    bevy::winit::WINIT_WINDOWS.with_borrow(|open| {
        for window in open.windows.values() {
            window.set_window_icon(Icon::from_resource_name("MAINICON", None).ok());
        }
    });
}
