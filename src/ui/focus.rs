//! The focus that the keyboard and the gamepad move.

use bevy_egui::egui::Rect;

use super::{Control, ControlId, Controls, Device};
use crate::{app::View, features::Action};

const SCROLL_STEP: f32 = 90.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Default)]
pub struct Focus {
    /// The control, and where in the list it was last seen.
    pub on: Option<(ControlId, usize)>,
    /// On the board the keyboard types pieces, and has a focus only after Tab.
    tabbing: bool,
    /// Where the focus was in each view that a panel covers.
    covered: Vec<(View, Option<(ControlId, usize)>)>,
}

impl Focus {
    pub fn change_view(&mut self, old: View, new: View) {
        self.covered.push((old, self.on));
        self.on = self.covered.iter().find(|(view, _)| *view == new).and_then(|(_, on)| *on);
        self.covered.retain(|(view, _)| view.depth < new.depth);
        self.tabbing = false;
    }
}

impl Controls {
    /// The control with a visible focus.
    pub fn focused(&self) -> Option<&Control> {
        self.list.get(self.focus_index().filter(|_| self.is_focus_shown())?)
    }

    /// The control that the narration names. Off the board that needs no key press first.
    pub(crate) fn spoken_focus(&self) -> Option<&Control> {
        self.list
            .get(self.focus_index().filter(|_| self.is_focus_shown() || !self.view.is_building)?)
    }

    pub(super) fn is_focus_shown(&self) -> bool {
        match self.device {
            Device::Gamepad => true,
            Device::Keyboard => self.focus.tabbing || !self.view.is_building,
            Device::Mouse | Device::Touch => false,
        }
    }

    /// A control that has gone leaves the focus to the one that took its place.
    fn focus_index(&self) -> Option<usize> {
        let (id, place) = self.focus.on?;
        let found = self.list.iter().position(|control| control.id == id);
        found.or(Some(place).filter(|&place| place < self.list.len()))
    }

    /// Before the list is painted anew. With no control left to hold it, the preferred one will.
    pub(super) fn keep_focus(&mut self) {
        if !self.list.is_empty() {
            self.focus.on = self.focus_index().map(|index| (self.list[index].id, index));
        }
    }

    pub(crate) fn press_focused(&self) -> Option<Action> {
        self.focused().map(|control| control.action)
    }

    pub(crate) fn is_tabbing(&self) -> bool {
        self.focus.tabbing
    }

    pub(crate) fn stop_tabbing(&mut self) {
        self.focus.tabbing = false;
    }

    pub(crate) fn tab(&mut self, direction: Direction) {
        let was_shown = self.focused().is_some();
        self.focus.tabbing = true;
        if was_shown {
            self.go(direction);
        }
    }

    pub(crate) fn tab_to(&mut self, id: ControlId) {
        if let Some(index) = self.list.iter().position(|control| control.id == id) {
            (self.focus.on, self.focus.tabbing) = (Some((id, index)), true);
            self.scroll.reveal(&self.list[index]);
        }
    }

    /// Left and right follow the list, so they reach every control. Up and down follow the
    /// picture, and scroll through any text that lies between the focus and the next control.
    pub(crate) fn go(&mut self, direction: Direction) {
        let count = self.list.len();
        let from = self.focus_index().unwrap_or(0);
        let to = match direction {
            Direction::Left => (from + count - 1) % count,
            Direction::Right => (from + 1) % count,
            Direction::Up | Direction::Down => {
                let sign = if direction == Direction::Down { 1.0 } else { -1.0 };
                let next = self.nearest(from, sign, false);
                let reading_upwards = sign < 0.0 && self.scroll.is_above_view(&self.list[from]);
                let reading_on =
                    next.is_none_or(|next| self.scroll.is_far_out_of_view(&self.list[next]));
                if reading_upwards || (reading_on && self.scroll.can_move(sign)) {
                    return self.scroll.by(sign * SCROLL_STEP);
                }
                let wraps = !self.scroll.is_needed();
                next.or_else(|| self.nearest(from, sign, true).filter(|_| wraps)).unwrap_or(from)
            }
        };
        self.focus.on = Some((self.list[to].id, to));
        self.scroll.reveal(&self.list[to]);
    }

    /// The closest control below (`sign` 1) or above (-1), or with `wrap` from the opposite edge.
    fn nearest(&self, from: usize, sign: f32, wrap: bool) -> Option<usize> {
        let place = |index: usize| self.scroll.in_order(&self.list[index]);
        let start = place(from);
        let ahead = |rect: Rect| sign * (rect.center().y - start.center().y);
        let cost = |rect: Rect| {
            let gap = (rect.left() - start.right()).max(start.left() - rect.right()).max(0.0);
            ahead(rect) + 3.0 * gap + 0.05 * (rect.center().x - start.center().x).abs()
        };
        (0..self.list.len())
            .filter(
                |&index| {
                    if wrap { index != from } else { ahead(place(index)) > start.height() / 2.0 }
                },
            )
            .min_by(|&a, &b| cost(place(a)).total_cmp(&cost(place(b))))
    }
}
