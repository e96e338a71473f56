//! Enamel pegs set in brass, and the sockets that hold them.

use bevy_egui::egui::{Color32, Vec2};
use code_breaker_core::Piece;

use super::{CENTRE, Paint, Sketch, black, darker, white};
use crate::theme::Theme;

pub fn peg(sketch: &mut Sketch, theme: &Theme, piece: Piece) {
    sketch.halo((3.0, 12.0), 84.0, 112.0, black(if theme.rim.is_opaque() { 0.4 } else { 0.7 }));
    if theme.rim.is_opaque() {
        sketch.ring(CENTRE, 104.0, 94.0, theme.rim);
    }
    if theme.is_flat {
        sketch.disc(CENTRE, 96.0, theme.piece(piece));
    } else {
        sketch.ring(CENTRE, 100.0, 84.0, Paint::brass());
        if sketch.shows(5.0) {
            sketch.ring(CENTRE, 91.0, 82.0, Paint::bevel());
        }
        sketch.disc(CENTRE, 86.5, Paint::dome(theme.piece(piece)));
    }
    let size = if theme.is_flat { 100.0 } else { 92.0 };
    let contours = code_breaker_symbols::contours(piece);
    let symbol = |drop: f32| -> Vec<Vec<Vec2>> {
        let point = |&[x, y]: &[f32; 2]| Vec2::new(x * size, y * size + drop);
        contours.iter().map(|contour| contour.iter().map(point).collect()).collect()
    };
    if sketch.shows(4.0) {
        // The lower edge of a symbol that is pressed in catches the light.
        sketch.fill(&symbol(4.5), white(0.55));
    }
    sketch.fill(&symbol(0.0), theme.ink);
    sketch.shape(
        "M-70-28A76 76 0 0 1 34-68C-12-72-50-58-70-28Z",
        Paint::down(white(0.85), white(0.2)),
    );
}

pub fn socket(sketch: &mut Sketch, theme: &Theme) {
    let lip =
        Paint::down(darker(theme.hole, if theme.rim.is_opaque() { 0.4 } else { 0.9 }), theme.lip);
    let floor = Paint::down(
        darker(theme.hole, if theme.rim.is_opaque() { 0.2 } else { 0.7 }),
        theme.hole.lerp_to_gamma(Color32::WHITE, 0.04),
    );
    let width = if sketch.shows(7.0) { 7.0 } else { 15.0 };
    sketch.ring(CENTRE, 100.0, 96.0 - width, if theme.is_flat { theme.edge.into() } else { lip });
    sketch.disc(CENTRE, 100.0 - width, if theme.is_flat { theme.hole.into() } else { floor });
}

pub fn unknown(sketch: &mut Sketch, theme: &Theme) {
    let paint = if theme.rim.is_opaque() { theme.accent.into() } else { Paint::gold() };
    sketch.line("M-25-25C-25-58 26-58 26-26C26-4 0-8 0 16", 19.0, paint);
    sketch.disc((0.0, 46.0), 12.0, paint.at(Vec2::Y * 0.8));
}
