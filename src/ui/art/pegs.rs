//! Pegs, and the sockets that hold them.

use bevy_egui::egui::{Color32, Vec2};
use code_breaker_core::Piece;

use super::{CENTRE, Paint, black, darker, lighter, sets, sketch::Sketch, white};
use crate::app::{PieceSet, PieceStyle, Theme};

/// The pen's path for the digits 0 to 9. It is lifted at each corner, which rounds it.
const DIGITS: [&str; 10] = [
    "M0-45C21-45 30-24 30 0C30 24 21 45 0 45C-21 45-30 24-30 0C-30-24-21-45 0-45",
    "M-20-26L8-45M8-45V45",
    "M-27-23C-25-53 27-53 27-19C27 2-8 22-27 45M-27 45H29",
    "M-25-30C-16-53 26-50 25-23C25-10 13-3-3-3M-3-3C16-3 29 5 29 20C29 51-19 53-28 28",
    "M14-45L-35 21M-35 21H33M14-45V45",
    "M24-45H-19M-19-45L-24-3M-24-3C-6-17 29-12 29 16C29 51-17 53-27 29",
    "M19-41C-7-54-30-32-30 8C-30 32-18 45 0 45C19 45 30 32 30 17C30 1 18-11 1-11C-15-11-28-1-29 16",
    "M-28-45H29M29-45L-10 45",
    "M0-4A25 20.5 0 1 1 0-45A25 20.5 0 1 1 0-4M0-4A30 24.5 0 1 1 0 45A30 24.5 0 1 1 0-4",
    "M-19 41C7 54 30 32 30-8C30-32 18-45 0-45C-19-45-30-32-30-17C-30-1-18 11-1 11C15 11 28 1 29-16",
];

pub fn peg(sketch: &mut Sketch, theme: &Theme, piece: Piece, style: PieceStyle, set: PieceSet) {
    sketch.halo((3.0, 12.0), 84.0, 112.0, black(if theme.rim.is_opaque() { 0.4 } else { 0.7 }));
    if theme.rim.is_opaque() {
        sketch.ring(CENTRE, 104.0, 94.0, theme.rim);
    }
    sets::body(sketch, theme, set, theme.piece(piece));
    match style {
        PieceStyle::Symbols => symbol(sketch, theme, piece),
        PieceStyle::Digits => {
            if sketch.shows(4.0) && !theme.is_flat {
                let lit_edge = lighter(theme.piece(piece), 0.55);
                sketch.part((0.0, 4.5), 1.0, 0.0, |it| digit(it, piece.digit(), lit_edge));
            }
            digit(sketch, piece.digit(), theme.ink);
        }
    }
    sets::gloss(sketch, set);
}

fn symbol(sketch: &mut Sketch, theme: &Theme, piece: Piece) {
    let size = if theme.is_flat { 100.0 } else { 92.0 };
    if sketch.shows(4.0) {
        // The lower edge of a symbol that is pressed in catches the light.
        sketch.fill(&outline(piece, size, 4.5), white(0.55));
    }
    sketch.fill(&outline(piece, size, 0.0), theme.ink);
}

fn outline(piece: Piece, size: f32, drop: f32) -> Vec<Vec<Vec2>> {
    let point = |&[x, y]: &[f32; 2]| Vec2::new(x * size, y * size + drop);
    let contours = code_breaker_symbols::contours(piece);
    contours.iter().map(|contour| contour.iter().map(point).collect()).collect()
}

pub fn glyph(sketch: &mut Sketch, theme: &Theme, piece: Piece, style: PieceStyle) {
    // A pale drum needs a deeper colour, and a dark one a brighter.
    let share = if theme.rim.is_opaque() { 0.45 } else { 0.12 };
    glyph_in(sketch, piece, style, theme.piece(piece).lerp_to_gamma(theme.text, share));
}

pub fn glyph_in(sketch: &mut Sketch, piece: Piece, style: PieceStyle, colour: Color32) {
    match style {
        PieceStyle::Symbols => sketch.fill(&outline(piece, 150.0, 0.0), colour),
        PieceStyle::Digits => sketch.part(CENTRE, 1.45, 0.0, |it| digit(it, piece.digit(), colour)),
    }
}

pub fn digit(sketch: &mut Sketch, digit: char, colour: Color32) {
    if let Some(value) = digit.to_digit(10) {
        sketch.line(DIGITS[value as usize], 20.0, colour);
    }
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
    question_mark(sketch, paint);
}

pub fn question_mark(sketch: &mut Sketch, paint: Paint) {
    sketch.line("M-25-25C-25-58 26-58 26-26C26-4 0-8 0 16", 19.0, paint);
    sketch.disc((0.0, 46.0), 12.0, paint.at(Vec2::Y * 0.8));
}
