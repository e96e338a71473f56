//! The title: a safe's dial spins to its number and the padlock springs open, over the name and a
//! row of pieces.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, Vec2, emath::easing, vec2};

use crate::{
    level::Level,
    ui::{Canvas, Text},
    words,
};

/// How long it moves.
pub const SECONDS: f32 = 1.3;
/// The size that the numbers below are for.
const FULL: Vec2 = vec2(420.0, 290.0);
const TICKS: u8 = 40;

pub fn paint(canvas: &Canvas, area: Rect) {
    let scale = (area.size() / FULL).min_elem().min(1.1);
    let at = |x: f32, y: f32| area.center() + vec2(x, y) * scale;
    let phase =
        |from: f32, seconds: f32| ((canvas.controls.view_age() - from) / seconds).clamp(0.0, 1.0);
    dial(canvas, at(0.0, -62.0), 78.0 * scale, 2.4 * (1.0 - easing::cubic_out(phase(0.0, 0.9))));
    canvas.padlock(at(0.0, -58.0), 62.0 * scale, 0.8 * easing::back_out(phase(0.75, 0.3)));
    let name = Text::bold(58.0 * scale, canvas.theme.text).fixed();
    canvas.text(words::TITLE, name, at(0.0, 56.0), Align2::CENTER_CENTER);
    let pieces = Level::Hard.rules().pieces();
    let middle = (pieces.clone().count() - 1) as f32 / 2.0;
    for piece in pieces {
        let place = piece.index() as f32;
        let hop = (phase(0.7 + 0.04 * place, 0.3) * PI).sin();
        canvas.peg(
            Some(piece),
            at((place - middle) * 50.0, 120.0 - 12.0 * hop),
            Vec2::splat(21.0 * scale),
        );
    }
}

fn dial(canvas: &Canvas, centre: Pos2, radius: f32, turned: f32) {
    let theme = canvas.theme;
    let radii = |share: f32| Vec2::splat(radius * share);
    canvas.disc(centre + vec2(0.0, radius * 0.05), radii(1.0), theme.shadow, theme.shadow);
    canvas.disc(centre, radii(1.0), theme.lock, theme.lock.lerp_to_gamma(theme.ink, 0.4));
    canvas.disc(centre, radii(0.94), theme.raised, theme.panel);
    canvas.hole(centre, radius * 0.64);
    for tick in 0..TICKS {
        let direction = Vec2::angled(turned + TAU * f32::from(tick) / f32::from(TICKS));
        let (inner, width, colour) = if tick.is_multiple_of(5) {
            (0.71, 0.032, theme.accent)
        } else {
            (0.8, 0.018, theme.soft_text)
        };
        let ends = [inner, 0.88].map(|share| centre + direction * radius * share);
        canvas.painter.line_segment(ends, Stroke::new(radius * width, colour));
    }
}
