//! Mouse and touch.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui::Pos2;

use super::Intent;
use crate::ui::{Device, PointerId, Viewport};

const POINTS_PER_LINE: f32 = 48.0;

#[derive(Default)]
pub struct Pointer {
    /// A button event carries no position.
    mouse: Option<Pos2>,
}

impl Pointer {
    pub fn read(&mut self, event: &WindowEvent, viewport: &Viewport) -> Option<(Device, Intent)> {
        let intent = match event {
            WindowEvent::TouchInput(touch) => {
                let (finger, at) =
                    (PointerId::Finger(touch.id), viewport.to_points(touch.position));
                let intent = match touch.phase {
                    TouchPhase::Started => Intent::PointerDown(finger, at),
                    TouchPhase::Moved => Intent::PointerMoved(finger, at),
                    TouchPhase::Ended => Intent::PointerUp(finger, at),
                    TouchPhase::Canceled => Intent::PointerGone(finger),
                };
                return Some((Device::Touch, intent));
            }
            WindowEvent::CursorMoved(moved) => Intent::PointerMoved(
                PointerId::Mouse,
                *self.mouse.insert(viewport.to_points(moved.position)),
            ),
            WindowEvent::CursorLeft(_) => Intent::PointerGone(PointerId::Mouse),
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, true) => Intent::PointerDown(PointerId::Mouse, self.mouse?),
                    (MouseButton::Left, false) => Intent::PointerUp(PointerId::Mouse, self.mouse?),
                    _ => return None,
                }
            }
            WindowEvent::MouseWheel(wheel) => Intent::Scroll(match wheel.unit {
                MouseScrollUnit::Line => -wheel.y * POINTS_PER_LINE,
                MouseScrollUnit::Pixel => -wheel.y / viewport.pixels_per_point,
            }),
            _ => return None,
        };
        Some((Device::Mouse, intent))
    }
}
