//! Rows of pegs on a page: a board's slots and pieces, an example, or a code to press.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use code_breaker_core::{Answer, Clue, Code, Piece, Rules, ShownClue};

use super::{
    Block, Growth, Passages, Widget,
    room::{is_spacious, roominess},
    said,
};
use crate::prelude::*;

struct Level(Rules);

struct Example(ShownClue);

struct CodeButton(Code, Button);

impl Block {
    pub fn level(rules: Rules) -> Self {
        Self::of(Level(rules))
    }

    /// A guess with its answer.
    pub fn example(clue: impl Into<ShownClue>) -> Self {
        Self::of(Example(clue.into()))
    }

    pub fn code(pegs: Code, button: Button) -> Self {
        Self::of(CodeButton(pegs, button))
    }
}

impl Widget for Level {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        76.0 + 40.0 * roominess(canvas)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        level(canvas, rect, self.0);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }
}

impl Widget for Example {
    fn height(&self, _: &Canvas, _: f32) -> f32 {
        52.0
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.plate(rect, 14.0);
        clue_row(canvas, rect.shrink(4.0), self.0);
    }

    fn passages(&self, style: PieceStyle) -> Passages {
        said(&spoken::clue(self.0, style))
    }
}

impl Widget for CodeButton {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        48.0 + 18.0 * f32::from(is_spacious(canvas))
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self(pegs, button) = self;
        let attention = canvas.list(rect, button);
        let (face, ink) = canvas.button_face(rect, button.look, attention);
        let arrow = pos2(face.right() - 20.0, face.center().y);
        seated(canvas, face.shrink2(vec2(6.0, 2.5)).with_max_x(arrow.x - 14.0), &in_view(*pegs));
        canvas.icon(Icon::Forward, arrow, Vec2::splat(7.5), ink);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

/// A drum for each slot, over the pieces.
pub fn level(canvas: &Canvas, rect: Rect, rules: Rules) {
    let scale = (rect.height() / 116.0).min(rect.width() / 250.0);
    let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), 116.0 * scale));
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.54);
    let in_line = |row: Rect, count: usize, widest: f32, index: usize| {
        let pitch = ((row.width() - 12.0) / count as f32).min(widest);
        (row.center() + vec2(pitch * (index as f32 - (count - 1) as f32 / 2.0), 0.0), pitch)
    };
    let drums: Vec<_> = (0..rules.positions())
        .map(|slot| in_line(upper, rules.positions(), 50.0 * scale, slot))
        .collect();
    let window = vec2(drums[0].1 * drums.len() as f32 + 10.0, 58.0 * scale);
    canvas.window(Rect::from_center_size(upper.center(), window), 12.0);
    for (centre, pitch) in drums {
        canvas.drum(Rect::from_center_size(centre, vec2(pitch - 4.0, 46.0 * scale)), 7.0);
        canvas.peg(None, centre, Vec2::splat(19.0 * scale));
    }
    for piece in rules.pieces() {
        let (centre, pitch) = in_line(lower, rules.piece_count(), 48.0 * scale, piece.index());
        canvas.peg(Some(piece), centre, Vec2::splat(pitch * 0.44));
    }
}

fn in_view(pegs: Code) -> Vec<Option<Piece>> {
    pegs.pieces().iter().copied().map(Some).collect()
}

/// Pegs in their sockets, spread over `rect`. `None` is a covered one.
fn seated(canvas: &Canvas, rect: Rect, pieces: &[Option<Piece>]) {
    let pitch = (rect.width() / pieces.len() as f32).min(rect.height() * 1.3);
    let radius = pitch.min(rect.height()) / 2.0;
    for (slot, &piece) in pieces.iter().enumerate() {
        let along = slot as f32 - (pieces.len() - 1) as f32 / 2.0;
        let centre = rect.center() + vec2(pitch * along, 0.0);
        canvas.hole(centre, radius * 0.98);
        match piece {
            Some(_) => canvas.peg(piece, centre, Vec2::splat(radius * 0.88)),
            None => canvas.covered_peg(centre, radius * 0.88),
        }
    }
}

/// A guess with its answer, or the code beside an open padlock.
pub fn row(canvas: &Canvas, rect: Rect, pegs: Code, answer: Option<Answer>) {
    if let Some(answer) = answer {
        return clue_row(canvas, rect, Clue { guess: pegs, answer }.into());
    }
    canvas.window(rect, 12.0);
    let (left, right) = split(rect, 4.0);
    seated(canvas, left, &in_view(pegs));
    canvas.padlock(right.center() + vec2(0.0, 2.0), rect.height() * 0.5, 1.0);
}

fn clue_row(canvas: &Canvas, rect: Rect, clue: ShownClue) {
    let (left, right) = split(rect, 1.0);
    seated(canvas, left, &Vec::from_iter(clue.pieces()));
    canvas.shown_answer(right, clue.answer(), f32::INFINITY, clue.slots());
}

/// The room for a row's pegs, and that beside them.
fn split(rect: Rect, margin: f32) -> (Rect, Rect) {
    let inside = rect.shrink2(vec2(4.0, margin));
    let (left, right) =
        inside.split_left_right_at_x(inside.right() - (rect.width() * 0.34).max(72.0));
    (left.with_max_x(left.right() - 4.0), right)
}
