//! Everything on screen that can be pressed. Painting lists the controls; input looks them up.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;

use super::{focus::Focus, presses::Presses, scroll::Scroll};
use crate::{action::Action, navigation::View};

/// How long a control looks pressed after a key or a gamepad button did its action.
const FLASH: f32 = 0.11;
/// The first frame after a rest can be minutes long.
const LONGEST_STEP: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    /// What the narration says when it gets the focus.
    pub spoken: String,
    pub action: Action,
    pub rect: Rect,
    /// Whether it moves with the page's scrolling.
    pub scrolls: bool,
}

/// The device used last, which decides the prompts and whether the focus shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

/// How a control should look right now.
#[derive(Clone, Copy, Default)]
pub struct Attention {
    pub hovered: bool,
    pub focused: bool,
    pub pressed: bool,
}

#[derive(Resource, Default)]
pub struct Controls {
    pub(super) list: Vec<Control>,
    pub(super) view: View,
    pub(super) device: Device,
    pub(super) focus: Focus,
    pub(super) presses: Presses,
    pub(crate) scroll: Scroll,
    flashes: Vec<(Action, f32)>,
    view_age: f32,
}

impl Controls {
    pub fn list(&self) -> &[Control] {
        &self.list
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    /// Seconds since this set of controls came on screen.
    pub(crate) fn view_age(&self) -> f32 {
        self.view_age
    }

    pub(crate) fn belong_to(&self, view: View) -> bool {
        self.view == view && !self.list.is_empty()
    }

    pub(crate) fn use_device(&mut self, device: Device) {
        if device != Device::Mouse {
            self.presses.hover = None;
        }
        if device != Device::Keyboard {
            self.stop_tabbing();
        }
        self.device = device;
    }

    pub(crate) fn flash(&mut self, action: Action) {
        self.flashes.push((action, FLASH));
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.view_age += seconds;
        // A flash is drawn at least once, however slow the frames are.
        self.flashes.retain_mut(|(_, left)| {
            std::mem::replace(left, *left - seconds.min(FLASH / 2.0)) > 0.0
        });
        if let Some(control) = self.focused().filter(|_| self.scroll.reflowed).cloned() {
            self.scroll.reveal(&control);
        }
        self.scroll.advance(seconds.min(LONGEST_STEP));
    }

    /// Skips to the end of every motion.
    pub(super) fn settle(&mut self) {
        self.view_age = f32::INFINITY;
        self.scroll.advance(f32::INFINITY);
    }

    /// Moves on to another view. No highlight carries over, since it could give a code away.
    pub(super) fn show(&mut self, view: View) {
        if view == self.view {
            return;
        }
        let turned_a_page = view.depth > 0 && view.depth == self.view.depth;
        if !turned_a_page {
            self.view_age = 0.0;
        }
        self.focus.change_view(self.view, view);
        self.presses.change_view();
        self.scroll = Scroll::default();
        self.flashes.clear();
        self.list.clear();
        self.view = view;
    }

    pub(super) fn clear(&mut self) {
        // The focused control may have closed itself. The preferred one then takes over.
        let count = self.list.len();
        self.focus.index.take_if(|index| count > 0 && *index >= count);
        self.list.clear();
        self.presses.grips.clear();
    }

    /// Lists a control. The first `preferred` one of a view starts with the focus.
    pub(super) fn add(&mut self, control: Control, preferred: bool) -> Attention {
        let index = self.list.len();
        if preferred {
            self.focus.index.get_or_insert(index);
        }
        let flashing = self.flashes.iter().any(|(action, _)| *action == control.action);
        self.list.push(control);
        Attention {
            hovered: self.presses.hover.is_some_and(|at| self.is_hit(index, at)),
            focused: self.shown_focus() == Some(index),
            pressed: flashing || self.is_held(index),
        }
    }
}
