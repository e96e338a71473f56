//! Turns mouse and finger movements into presses and scrolling.

use bevy_egui::egui::Pos2;

use super::Controls;
use crate::action::Action;

/// How far a pointer moves before it is scrolling, not tapping.
const SLOP: f32 = 10.0;
const DOUBLE_TAP_SECONDS: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Default)]
pub struct Presses {
    pub hover: Option<Pos2>,
    /// Several at once, because two thumbs overlap.
    held: Vec<Press>,
    last_tap: Option<Tap>,
}

struct Press {
    pointer: PointerId,
    control: Option<usize>,
    start: Pos2,
    at: Pos2,
    scrolling: bool,
}

struct Tap {
    at: Pos2,
    time: f64,
    left_its_view: bool,
}

impl Presses {
    pub fn change_view(&mut self) {
        self.hover = None;
        self.held.clear();
        if let Some(tap) = &mut self.last_tap {
            tap.left_its_view = true;
        }
    }
}

impl Controls {
    pub(crate) fn pointer_down(&mut self, pointer: PointerId, at: Pos2, time: f64) {
        // The second half of a double tap must not press whatever the first half brought up.
        let is_echo = self.presses.last_tap.take().is_some_and(|tap| {
            tap.left_its_view && time - tap.time < DOUBLE_TAP_SECONDS && tap.at.distance(at) < SLOP
        });
        if is_echo {
            return;
        }
        self.presses.last_tap = Some(Tap { at, time, left_its_view: false });
        self.presses.held.retain(|press| press.pointer != pointer);
        let control = (0..self.list.len()).find(|&index| self.is_hit(index, at));
        self.presses.held.push(Press { pointer, control, start: at, at, scrolling: false });
    }

    pub(crate) fn pointer_moved(&mut self, pointer: PointerId, at: Pos2) {
        if pointer == PointerId::Mouse {
            self.presses.hover = Some(at);
        }
        let Some(press) = self.presses.held.iter_mut().find(|press| press.pointer == pointer)
        else {
            return;
        };
        if self.scroll.is_needed() && (at.y - press.start.y).abs() > SLOP {
            (press.scrolling, press.control) = (true, None);
        }
        if press.scrolling {
            self.scroll.drag(press.at.y - at.y);
        }
        press.at = at;
    }

    pub(crate) fn pointer_up(&mut self, pointer: PointerId, at: Pos2) -> Option<Action> {
        let held = self.presses.held.iter().position(|press| press.pointer == pointer)?;
        let press = self.presses.held.remove(held);
        // A finger that rolls just over the edge still meant the control that it landed on.
        let index = press
            .control
            .filter(|&index| self.is_hit(index, at) || at.distance(press.start) < SLOP)?;
        self.list.get(index).map(|control| control.action)
    }

    pub(crate) fn pointer_gone(&mut self, pointer: PointerId) {
        self.presses.hover = None;
        self.presses.held.retain(|press| press.pointer != pointer);
    }

    pub(super) fn is_hit(&self, index: usize, at: Pos2) -> bool {
        self.list.get(index).is_some_and(|control| {
            control.rect.contains(at) && (!control.scrolls || self.scroll.shows(at))
        })
    }

    pub(super) fn is_held(&self, index: usize) -> bool {
        self.presses
            .held
            .iter()
            .any(|press| press.control == Some(index) && self.is_hit(index, press.at))
    }
}
