//! A switch's track and its knob.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::{Canvas, Icon, Paint, art::darker};

pub const SWITCH: Vec2 = vec2(52.0, 30.0);

impl Canvas<'_> {
    /// At the right end of `face`.
    pub fn switch(&self, face: Rect, on: bool) {
        let theme = self.theme;
        let track =
            Align2::RIGHT_CENTER.align_size_within_rect(SWITCH, face.shrink2(vec2(14.0, 0.0)));
        if on {
            let lit = Paint::down(darker(theme.exact, 0.2), theme.exact);
            self.surface(track, SWITCH.y, darker(theme.exact, 0.45), lit);
        } else {
            self.well(track, SWITCH.y);
        }
        let centre = track.lerp_inside(vec2(if on { 0.71 } else { 0.29 }, 0.5));
        let knob = Rect::from_center_size(centre, Vec2::splat(25.0));
        let metal = if on { Paint::gold() } else { Paint::lit(darker(theme.lock, 0.3)) };
        self.surface(knob, 13.0, darker(theme.lock, 0.5), metal);
        if on {
            self.icon(Icon::Check, centre, Vec2::splat(5.5), theme.ink);
        }
    }
}
