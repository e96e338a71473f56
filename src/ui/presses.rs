//! Turns mouse and finger movements into presses, drags and scrolling.

use bevy_egui::egui::{Pos2, Rect, vec2};
use code_breaker_core::{Move, Piece};

use super::{ControlId, Controls};
use crate::features::Action;

/// How far a pointer moves before it is scrolling, not tapping.
const SLOP: f32 = 10.0;
/// How far above and below a slot a dragged piece still lands in it.
const CATCH: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

/// A piece that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// From the tray or an earlier row: dropping it places one like it.
    Source(Piece),
    /// From the current row: dropping it swaps.
    Slot(usize),
}

#[derive(Default)]
pub struct Presses {
    pub grips: Vec<(Rect, Grip)>,
    /// What is painted over the controls. A press there reaches none of them.
    pub covers: Vec<Rect>,
    was_cover_pressed: bool,
    pub hover: Option<Pos2>,
    /// Several at once, because two thumbs overlap.
    held: Vec<Press>,
}

struct Press {
    pointer: PointerId,
    /// By its id, since controls come and go while a finger is down.
    control: Option<ControlId>,
    start: Pos2,
    at: Pos2,
    grip: Option<Grip>,
    /// Whether it has left the spot where it began.
    moved: bool,
    scrolling: bool,
    is_on_the_arrow: bool,
}

/// Where a pointer would reach each control.
pub struct Targets(Vec<(ControlId, Rect)>);

impl Targets {
    pub fn at(&self, at: Pos2) -> Option<ControlId> {
        self.0.iter().find(|(_, rect)| rect.contains(at)).map(|&(id, _)| id)
    }
}

impl Presses {
    pub fn change_view(&mut self) {
        self.hover = None;
        self.held.clear();
    }
}

impl Controls {
    pub(crate) fn targets(&self) -> Targets {
        Targets(self.list.iter().map(|it| (it.id, self.scroll.in_view(it))).collect())
    }

    pub(crate) fn pointer_down(&mut self, pointer: PointerId, at: Pos2) {
        self.presses.held.retain(|press| press.pointer != pointer);
        if self.presses.covers.iter().any(|cover| cover.contains(at)) {
            self.presses.was_cover_pressed = true;
            return;
        }
        let control = (0..self.list.len())
            .find(|&index| self.is_hit(index, at))
            .map(|index| self.list[index].id);
        let grip =
            self.presses.grips.iter().find(|(rect, _)| rect.contains(at)).map(|&(_, grip)| grip);
        self.presses.held.push(Press {
            pointer,
            control,
            start: at,
            at,
            grip,
            moved: false,
            scrolling: false,
            is_on_the_arrow: control.is_none() && self.scroll.has_arrow_at(at),
        });
    }

    pub(crate) fn pointer_moved(&mut self, pointer: PointerId, at: Pos2) {
        if pointer == PointerId::Mouse {
            self.presses.hover = Some(at);
        }
        let Some(press) = self.presses.held.iter_mut().find(|press| press.pointer == pointer)
        else {
            return;
        };
        let travel = at - press.start;
        if !press.moved && travel.length() > SLOP {
            press.moved = true;
            // In a list that scrolls, a piece is taken by pulling it sideways first.
            let takes_a_piece = press.grip.is_some() && travel.x.abs() > travel.y.abs();
            if self.scroll.is_needed() && self.scroll.shows(press.start) && !takes_a_piece {
                (press.scrolling, press.control, press.grip) = (true, None, None);
            }
        }
        if press.scrolling {
            self.scroll.drag(press.at.y - at.y);
        }
        press.at = at;
    }

    pub(crate) fn pointer_up(&mut self, pointer: PointerId, at: Pos2) -> Option<Action> {
        let held = self.presses.held.iter().position(|press| press.pointer == pointer)?;
        let press = self.presses.held.remove(held);
        if press.is_on_the_arrow && !press.moved {
            self.scroll.turn_page();
        }
        match (press.grip.filter(|_| press.moved), self.slot_at(at)) {
            (Some(Grip::Source(piece)), Some(slot)) => {
                return Some(Action::Play(Move::Put(slot, piece)));
            }
            (Some(Grip::Slot(from)), Some(to)) if from != to => {
                return Some(Action::Play(Move::Swap(from, to)));
            }
            _ => {}
        }
        // A finger that rolls just over the edge still meant the control that it landed on.
        let index = self.list.iter().position(|control| Some(control.id) == press.control)?;
        (self.is_hit(index, at) || at.distance(press.start) < SLOP).then(|| self.list[index].action)
    }

    pub(crate) fn pointer_gone(&mut self, pointer: PointerId) {
        self.presses.hover = None;
        self.presses.held.retain(|press| press.pointer != pointer);
    }

    pub(crate) fn add_cover(&mut self, rect: Rect) {
        self.presses.covers.push(rect);
    }

    pub(crate) fn take_press_on_a_cover(&mut self) -> bool {
        std::mem::take(&mut self.presses.was_cover_pressed)
    }

    /// A part of a control in which every press reaches it.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn reach(&self, control: &super::Control) -> Rect {
        let rect = self.scroll.in_view(control);
        let arrow = self.scroll.arrow.filter(|it| control.scrolls && it.intersects(rect));
        arrow.map_or(rect, |arrow| rect.with_max_y(arrow.top()))
    }

    pub(crate) fn add_grip(&mut self, rect: Rect, grip: Grip) {
        self.presses.grips.push((rect, grip));
    }

    /// Each piece being dragged, and where it is.
    pub(crate) fn drags(&self) -> impl Iterator<Item = (Grip, Pos2)> {
        self.presses
            .held
            .iter()
            .filter(|press| press.moved)
            .filter_map(|press| Some((press.grip?, press.at)))
    }

    /// The slot that would catch a piece dropped here.
    pub(crate) fn slot_at(&self, at: Pos2) -> Option<usize> {
        self.list.iter().find_map(|control| match control.action {
            Action::Play(Move::Tap(slot))
                if control.rect.expand2(vec2(0.0, CATCH)).contains(at) =>
            {
                Some(slot)
            }
            _ => None,
        })
    }

    pub(super) fn is_hit(&self, index: usize, at: Pos2) -> bool {
        self.list.get(index).is_some_and(|control| {
            self.scroll.in_view(control).contains(at)
                && !(control.scrolls && self.scroll.has_arrow_at(at))
        })
    }

    pub(super) fn is_held(&self, index: usize) -> bool {
        self.presses
            .held
            .iter()
            .any(|press| press.control == Some(self.list[index].id) && self.is_hit(index, press.at))
    }
}
