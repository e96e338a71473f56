//! A tablet held upright: a phone's order, with the door and the key beside the case and the tray in
//! one line.

use bevy_egui::egui::{Rect, Vec2};

use super::{Aside, GAP, Layout, MARGIN, Situation};
use crate::ui::Viewport;

/// In points, which grow with the window: wider than any phone.
const NARROWEST: f32 = 480.0;
const TRAY: f32 = 104.0;
/// Under this height the key's lines would be too small.
const SHORTEST_KEY: f32 = 230.0;

pub fn suits(viewport: &Viewport, situation: Situation) -> bool {
    let size = viewport.rect.size();
    let is_large = size.y > 700.0 && size.x >= NARROWEST && size.x * viewport.zoom >= 560.0;
    let is_playing = situation.guessing && situation.aside != Aside::Page;
    is_large && is_playing && viewport.is_portrait() && viewport.text_scale <= 1.25
}

impl Layout {
    pub fn tablet(&mut self, window: Rect, situation: Situation) {
        self.steel = 10.0;
        self.header(window, situation);
        self.compact_dock(window, 62.0);
        self.tray = self.tray.with_min_y(self.tray.bottom() - TRAY);
        (self.tray_rows, self.dock.min.y) = (1, self.tray.top());
        let body = window.with_min_y(self.detail.bottom() + MARGIN);
        let below = self.card_under_case(body, situation).top() - GAP;
        let width = (body.width() - 400.0).clamp(130.0, 250.0);
        let side = body.with_max_y(below).with_min_x(body.right() - width);
        self.case = body.with_max_y(below).with_max_x(side.left() - GAP);
        self.door = Rect::from_min_size(side.min, Vec2::splat(width)).shrink(4.0);
        let key = side.with_min_y(side.top() + width + GAP);
        self.info = Some(key).filter(|key| key.height() >= SHORTEST_KEY);
    }
}
