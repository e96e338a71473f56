//! The scroll position of the open page.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::Control;

const EASING_PER_SECOND: f32 = 18.0;
const ROOM_AROUND_FOCUS: f32 = 40.0;
/// How far beside the arrow a finger still means it.
const AROUND_THE_ARROW: Vec2 = vec2(12.0, 6.0);
/// The share of the window that a tap on the arrow moves on, so that the last lines stay in view.
const PAGE: f32 = 0.7;

pub struct Scroll {
    window: Rect,
    range: f32,
    offset: f32,
    goal: f32,
    /// Where the page was when another covered it.
    left_at: Option<f32>,
    /// Whether the page changed its height, which may have pushed the focus out of view.
    pub(super) reflowed: bool,
    pub arrow: Option<Rect>,
    /// How much of the top and of the bottom is painted over, where content passes under the edge.
    pub covered: [f32; 2],
}

impl Default for Scroll {
    fn default() -> Self {
        Self {
            window: Rect::NOTHING,
            range: 0.0,
            offset: 0.0,
            goal: 0.0,
            left_at: None,
            reflowed: false,
            arrow: None,
            covered: [0.0; 2],
        }
    }
}

impl Scroll {
    /// Tells where the page shows and how tall it is. Returns how far it is scrolled.
    pub fn fit(&mut self, window: Rect, content_height: f32) -> f32 {
        (self.window, self.arrow, self.covered) = (window, None, [0.0; 2]);
        let range = (content_height - window.height()).max(0.0);
        self.reflowed = std::mem::replace(&mut self.range, range) != range;
        self.by(0.0);
        self.offset = self.offset.min(self.range);
        self.offset
    }

    /// For a page that comes back into view.
    pub(super) fn resuming(left_at: Option<f32>) -> Self {
        Self { left_at, ..Self::default() }
    }

    pub(super) fn offset(&self) -> f32 {
        self.offset
    }

    /// Whether the page has yet to be fitted.
    pub fn is_new(&self) -> bool {
        self.window == Rect::NOTHING
    }

    /// Centres that part of the page, unless the player has been on it and left it elsewhere.
    pub fn open_at(&mut self, middle: f32) -> f32 {
        self.jump_to(self.left_at.unwrap_or(middle - self.window.height() / 2.0));
        self.offset
    }

    /// Like `fit`, for a list that grows at its end and should then show that end.
    pub fn fit_to_end(&mut self, window: Rect, content_height: f32) -> f32 {
        self.fit(window, content_height);
        if self.reflowed {
            self.drag(self.range);
        }
        self.offset
    }

    pub fn jump_to(&mut self, offset: f32) {
        self.drag(offset - self.goal);
    }

    pub fn is_needed(&self) -> bool {
        self.range > 0.5
    }

    pub fn by(&mut self, points: f32) {
        if points.is_finite() {
            self.goal = (self.goal + points).clamp(0.0, self.range);
        }
    }

    /// Scrolls without easing, to stay under the finger.
    pub(super) fn drag(&mut self, points: f32) {
        self.by(points);
        self.offset = self.goal;
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let left = (self.goal - self.offset) * (-EASING_PER_SECOND * seconds).exp();
        self.offset = self.goal - if left.abs() < 0.5 { 0.0 } else { left };
    }

    pub(super) fn can_move(&self, sign: f32) -> bool {
        if sign > 0.0 { self.goal < self.range } else { self.goal > 0.0 }
    }

    pub(super) fn shows(&self, at: Pos2) -> bool {
        self.window.contains(at)
    }

    pub(super) fn has_arrow_at(&self, at: Pos2) -> bool {
        self.arrow.is_some_and(|arrow| arrow.expand2(AROUND_THE_ARROW).contains(at))
    }

    pub(super) fn turn_page(&mut self) {
        self.by(PAGE * self.window.height());
    }

    /// The part of a control that can be seen.
    pub(super) fn in_view(&self, control: &Control) -> Rect {
        let (top, bottom) =
            (self.window.top() + self.covered[0], self.window.bottom() - self.covered[1]);
        let seen = self.window.with_min_y(top).with_max_y(bottom);
        if control.scrolls { control.rect.intersect(seen) } else { control.rect }
    }

    /// The part that is in view, or else the nearest edge.
    pub(super) fn clamp(&self, rect: Rect) -> Rect {
        let inside = |at: Pos2| at.max(self.window.min).min(self.window.max);
        if self.window.is_positive() {
            Rect::from_min_max(inside(rect.min), inside(rect.max))
        } else {
            rect
        }
    }

    /// Where a control would be with the page at its top.
    pub(super) fn unscrolled(&self, control: &Control) -> Rect {
        control.rect.translate(vec2(0.0, if control.scrolls { self.offset } else { 0.0 }))
    }

    /// The same, with what stands under the window after all that scrolls in it.
    pub(super) fn in_order(&self, control: &Control) -> Rect {
        let is_under = !control.scrolls && control.rect.top() >= self.window.bottom();
        self.unscrolled(control).translate(vec2(0.0, if is_under { self.range } else { 0.0 }))
    }

    pub(super) fn is_above_view(&self, control: &Control) -> bool {
        control.scrolls && self.unscrolled(control).top() - self.goal < self.window.top() - 1.0
    }

    /// Whether revealing it would jump over text that has not been shown.
    pub(super) fn is_far_out_of_view(&self, control: &Control) -> bool {
        let rect = self.unscrolled(control).translate(vec2(0.0, -self.goal));
        control.scrolls && !self.window.expand(ROOM_AROUND_FOCUS + 24.0).intersects(rect)
    }

    pub(super) fn reveal(&mut self, control: &Control) {
        if control.scrolls {
            let rect = self.unscrolled(control).expand(ROOM_AROUND_FOCUS);
            self.goal = self
                .goal
                .max(rect.bottom() - self.window.bottom())
                .min(rect.top() - self.window.top());
            self.by(0.0);
        }
    }
}
