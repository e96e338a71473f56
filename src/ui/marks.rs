//! The signs of the notes. The player and the coach use the same ones.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Stroke, Vec2, vec2};
use code_breaker_core::{Piece, RowMark};

use super::{Canvas, Icon};

/// From a peg's centre, in its radii.
const PLACE: Vec2 = vec2(0.76, -0.64);

impl Canvas<'_> {
    /// On the shoulder of a peg. A ghost is only supposed.
    pub fn mark(&self, mark: RowMark, peg: Pos2, peg_radius: f32, is_ghost: bool) {
        let (centre, radius) = (peg + PLACE * peg_radius, (peg_radius * 0.42).clamp(7.0, 13.0));
        if is_ghost {
            self.painter.circle_filled(centre, radius + 4.5, self.theme.panel);
            self.dotted_ring(centre, radius + 3.0);
        }
        self.sign(mark, centre, radius);
    }

    pub fn sign(&self, mark: RowMark, centre: Pos2, radius: f32) {
        let theme = self.theme;
        let (icon, colour) = match mark {
            RowMark::NotHere => (Icon::Minus, theme.wrong),
            RowMark::Missed => (Icon::Cross, Color32::LIGHT_GRAY),
            RowMark::Misplaced => (Icon::Arrows, theme.misplaced),
            RowMark::Exact => (Icon::Check, theme.exact),
            RowMark::Scored => return self.scored(centre, radius, theme.misplaced),
        };
        self.painter.circle(centre, radius, colour, Stroke::new(1.5, theme.ink));
        self.icon(icon, centre, Vec2::splat(radius * 0.58), theme.ink);
    }

    /// It marks what is only supposed.
    pub fn dotted_ring(&self, centre: Pos2, radius: f32) {
        let dots = (radius * 0.8).clamp(10.0, 20.0) as u8;
        for dot in 0..dots {
            let at = centre + Vec2::angled(f32::from(dot) * TAU / f32::from(dots)) * radius;
            self.painter.circle_filled(at, (radius * 0.06).max(1.1), self.theme.text);
        }
    }

    pub fn ghost_peg(&self, piece: Piece, centre: Pos2, radius: f32) {
        self.peg(Some(piece), centre, Vec2::splat(radius * 0.88));
        self.painter.circle_filled(centre, radius * 0.88, Color32::WHITE.gamma_multiply(0.25));
        self.dotted_ring(centre, radius + 1.5);
    }

    /// Over a peg that can be left out of account.
    pub fn fade(&self, centre: Pos2, radius: f32) {
        self.painter.circle_filled(
            centre,
            radius * 1.04 + 0.5,
            self.theme.panel.gamma_multiply(0.7),
        );
    }
}
