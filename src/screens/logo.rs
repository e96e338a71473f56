//! The title: a padlock over the name and a row of pieces.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use crate::{
    level::Level,
    ui::{Canvas, Text},
    words::label,
};

/// The size that the numbers below are for.
const FULL: Vec2 = vec2(420.0, 250.0);

pub fn paint(canvas: &Canvas, area: Rect) {
    let theme = canvas.theme;
    let scale = (area.size() / FULL).min_elem().min(1.1);
    let at = |x: f32, y: f32| area.center() + vec2(x, y) * scale;
    let age = canvas.controls.view_age();
    let shut = ((age - 0.55) / 0.25).clamp(0.0, 1.0).powi(3);
    canvas.padlock(at(0.0, -76.0), 84.0 * scale, 0.7 * (1.0 - shut));
    canvas.text(
        label::TITLE,
        Text::bold(58.0 * scale, theme.text),
        at(0.0, 8.0),
        Align2::CENTER_CENTER,
    );
    let pieces = Level::Hard.rules().pieces();
    let middle = (pieces.clone().count() - 1) as f32 / 2.0;
    for piece in pieces {
        let place = piece.index() as f32;
        let hop = (((age - 0.05 * place) / 0.3).clamp(0.0, 1.0) * PI).sin();
        canvas.peg(
            Some(piece),
            at((place - middle) * 50.0, 80.0 - 12.0 * hop),
            Vec2::splat(21.0 * scale),
        );
    }
}
