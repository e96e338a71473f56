//! What the illustrated widgets have in common: a tinted card, a lit picture and a bar.

use bevy_egui::egui::{Color32, Rect, vec2};
use code_breaker_core::Strength;

use super::room::roominess;
use crate::{
    prelude::*,
    ui::art::{black, lighter, rgb},
};

pub const RADIUS: f32 = 18.0;

/// The colour of a character's card, wherever it appears.
pub fn tint_of(character: Character) -> Tint {
    match character {
        Character::Computer(Strength::Forgetful) => Tint::Purple,
        Character::Computer(Strength::Careful) => Tint::Green,
        Character::Computer(Strength::Best) => Tint::Blue,
        Character::Shifty => Tint::Orange,
    }
}

pub fn card(canvas: &Canvas, rect: Rect, tint: Tint, is_lit: bool) {
    let [light, dark] = tint.colours();
    let light = lighter(light, if is_lit { 0.06 } else { 0.0 });
    let face = if canvas.theme.is_flat {
        Color32::BLACK.into()
    } else {
        Paint::slanted(0.9, &[(0.0, light), (1.0, dark)])
    };
    canvas.shadow(rect, RADIUS);
    canvas.surface(
        rect,
        RADIUS,
        Paint::down(lighter(light, 0.45), black(1.0).lerp_to_gamma(dark, 0.5)),
        face,
    );
}

/// A card that is one control. Returns its face, which sinks when pressed, and how much its picture
/// swells.
pub fn pressable(canvas: &mut Canvas, rect: Rect, button: &Button, tint: Tint) -> (Rect, f32) {
    let attention = canvas.list(rect, button);
    let is_lit = attention.hovered || attention.focused;
    let face = rect.translate(vec2(0.0, if attention.pressed { 2.0 } else { 0.0 }));
    card(canvas, face, tint, is_lit);
    if attention.focused {
        canvas.focus_ring(rect, RADIUS);
    }
    (face, if is_lit { 1.06 } else { 1.0 })
}

/// The square that a featured picture stands in.
pub fn featured_side(canvas: &Canvas) -> f32 {
    let side = 92.0 + 36.0 * roominess(canvas);
    if canvas.viewport.is_portrait() { side / canvas.viewport.text_scale.sqrt() } else { side }
}

pub fn picture(canvas: &Canvas, drawing: Drawing, place: Rect, swell: f32) {
    let radius = place.size().min_elem().max(0.0) / 2.0;
    canvas.glow(place.center(), radius * 1.35, rgb(0xffe2a8).gamma_multiply(0.42));
    canvas.draw(drawing, place.center(), radius * swell);
}

pub fn groove(canvas: &Canvas) -> Color32 {
    if canvas.theme.is_flat { Color32::from_gray(70) } else { black(0.42) }
}

/// Filled from 0 to 1.
pub fn bar(canvas: &Canvas, strip: Rect, share: f32) {
    let bar = Rect::from_center_size(strip.center(), vec2(strip.width(), 10.0));
    canvas.fill(bar, 5.0, groove(canvas));
    let filled = bar.with_max_x(bar.left() + 10.0 + (bar.width() - 10.0) * share);
    canvas.surface(filled, 5.0, Paint::gold(), Paint::gold());
}
