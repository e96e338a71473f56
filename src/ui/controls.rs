//! Everything on screen that can be pressed. Painting lists the controls; input looks them up.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;

use super::{
    ControlId, Phrase, Role, focus::Focus, presses::Presses, scroll::Scroll, tree::Passage, words,
};
use crate::{app::View, features::Action};

/// How long a control looks pressed after a key or a gamepad button did its action.
const FLASH: f32 = 0.11;
/// The first frame after a rest can be minutes long.
const LONGEST_STEP: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub id: ControlId,
    pub role: Role,
    /// As it is written on screen.
    pub label: String,
    /// What a screen reader calls it, with more in `detail`.
    pub name: String,
    pub detail: Option<String>,
    /// Whether it is on or chosen, if it can be.
    pub state: Option<bool>,
    /// What the narration says when it gets the focus.
    pub spoken: Phrase,
    pub action: Action,
    pub rect: Rect,
    /// Whether it moves with the page's scrolling.
    pub scrolls: bool,
}

impl Control {
    pub(crate) fn new(rect: Rect, label: &Phrase, spoken: Phrase, action: Action) -> Self {
        let label = words::aloud(label).to_string();
        Self {
            id: action.id(),
            role: Role::Button,
            name: label.clone(),
            label,
            detail: None,
            state: None,
            spoken,
            action,
            rect,
            scrolls: false,
        }
    }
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
    pub(super) passages: Vec<Passage>,
    /// Whether the platform publishes the tree.
    pub(crate) has_reader: bool,
    pub(super) view: View,
    pub(super) device: Device,
    pub(super) focus: Focus,
    pub(super) presses: Presses,
    pub(crate) scroll: Scroll,
    /// How far each view that a panel covers was scrolled.
    covered: Vec<(View, f32)>,
    flashes: Vec<(Action, f32)>,
    view_age: f32,
}

impl Controls {
    pub fn list(&self) -> &[Control] {
        &self.list
    }

    pub fn find(&self, id: ControlId) -> Option<&Control> {
        self.list.iter().find(|control| control.id == id)
    }

    pub(crate) fn reveal(&mut self, id: ControlId) {
        if let Some(control) = self.find(id).cloned() {
            self.scroll.reveal(&control);
        }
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
        self.covered.push((self.view, self.scroll.offset()));
        self.scroll = Scroll::resuming(self.covered.iter().find(|it| it.0 == view).map(|it| it.1));
        self.covered.retain(|(covered, _)| covered.depth < view.depth);
        self.flashes.clear();
        self.list.clear();
        self.view = view;
    }

    pub(super) fn clear(&mut self) {
        self.keep_focus();
        self.passages.clear();
        self.list.clear();
        self.presses.grips.clear();
        self.presses.covers.clear();
    }

    /// Lists a control. The first `preferred` one of a view starts with the focus.
    pub(super) fn add(&mut self, control: Control, preferred: bool) -> Attention {
        let index = self.list.len();
        if preferred {
            self.focus.on.get_or_insert((control.id, index));
        }
        let focused =
            self.is_focus_shown() && self.focus.on.is_some_and(|(id, _)| id == control.id);
        let flashing = self.flashes.iter().any(|(action, _)| *action == control.action);
        self.list.push(control);
        Attention {
            hovered: self.presses.hover.is_some_and(|at| self.is_hit(index, at)),
            focused,
            pressed: flashing || self.is_held(index),
        }
    }
}
