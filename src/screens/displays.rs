//! The safe's own parts on a page: drums, counters and rows of pegs.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};
use code_breaker_core::{Answer, Code, Rules};

use super::{blocks::GAP, tiles};
use crate::{
    art::{Drawing, Emblem},
    ui::{Button, Canvas, Counting, Icon, Text},
    words::Phrase,
};

const FIGURES_ABREAST: usize = 3;
/// How many characters of a challenge stand together.
const GROUP: usize = 4;

/// The cells of a grid that fills `rect`, with `gap` between them.
pub fn cells(rect: Rect, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = (rect.size() + Vec2::splat(gap)) / grid;
    (0..count).map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(rect.min + pitch * place, pitch - Vec2::splat(gap))
    })
}

/// A number on a drum, over its name.
fn figure(canvas: &Canvas, value: &str, name: &Phrase, cell: Rect) {
    let (upper, lower) = cell.split_top_bottom_at_fraction(0.68);
    let size = upper.size().min(vec2(96.0, 46.0) * canvas.viewport.text_scale);
    let window = Rect::from_center_size(upper.center(), size);
    canvas.window(window, 11.0);
    canvas.drum(window.shrink(4.0), 7.0);
    canvas.gold_text_in(value, 25.0, window.shrink(6.0), Align2::CENTER_CENTER);
    canvas.text_in(name, Text::plain(14.0, canvas.theme.soft_text), lower, Align2::CENTER_CENTER);
}

pub fn figures_height(canvas: &Canvas, count: usize) -> f32 {
    count.div_ceil(FIGURES_ABREAST) as f32 * 74.0 * canvas.viewport.text_scale
}

pub fn figures(canvas: &Canvas, figures: &[(Phrase, Phrase)], rect: Rect) {
    for ((value, name), cell) in
        figures.iter().zip(cells(rect, figures.len(), FIGURES_ABREAST, 0.0))
    {
        figure(canvas, value, name, cell.shrink(2.0));
    }
}

pub fn counters_height(canvas: &Canvas, count: usize) -> f32 {
    let picture = 48.0 + 22.0 * tiles::roominess(canvas);
    count.div_ceil(2) as f32 * (picture + 76.0 * canvas.viewport.text_scale + GAP) - GAP
}

/// Each on a plate of its own, under its picture.
pub fn counters(canvas: &Canvas, counters: &[(Emblem, usize, Phrase)], rect: Rect) {
    for ((emblem, count, name), cell) in counters.iter().zip(cells(rect, counters.len(), 2, GAP)) {
        canvas.plate(cell, 16.0);
        let inside = cell.shrink(6.0);
        let (upper, lower) =
            inside.split_top_bottom_at_y(inside.bottom() - 66.0 * canvas.viewport.text_scale);
        tiles::picture(canvas, Drawing::Emblem(*emblem), upper.shrink(4.0), 1.0);
        let value = if *count == 0 { count.to_string() } else { format!("+{count}") };
        figure(canvas, &value, name, lower);
    }
}

/// Large text gives each group a line of its own.
fn groups_abreast(canvas: &Canvas, length: usize, width: f32) -> usize {
    let fits = width / length as f32 >= 19.0 * canvas.viewport.text_scale;
    if fits { length.div_ceil(GROUP) } else { 1 }
}

pub fn drums_height(canvas: &Canvas, length: usize, width: f32) -> f32 {
    let lines = length.div_ceil(GROUP) / groups_abreast(canvas, length, width);
    lines as f32 * (if canvas.viewport.is_low() { 60.0 } else { 68.0 } + 4.0) - 4.0
}

/// A drum for each of `length` characters. The first empty one is lit.
pub fn drums(canvas: &Canvas, text: &str, length: usize, rect: Rect) {
    let (letters, columns) =
        (Vec::from_iter(text.chars()), groups_abreast(canvas, length, rect.width()));
    for (group, window) in cells(rect, length.div_ceil(GROUP), columns, 4.0).enumerate() {
        canvas.window(window, 10.0);
        for (drum, index) in cells(window.shrink(4.5), GROUP, GROUP, 1.0).zip(group * GROUP..) {
            canvas.drum(drum, 5.0);
            if let Some(letter) = letters.get(index) {
                // Every letter has the size at which the widest fits.
                let size = (drum.width() * 0.98).min(drum.height() * 0.7);
                let style = Text::bold(size, canvas.theme.text).fixed();
                let letter = canvas.paragraph(&letter.to_string(), style, f32::INFINITY);
                canvas.place_in_gold(letter, drum.center(), Align2::CENTER_CENTER);
            } else if index == letters.len() {
                canvas.outline(drum, 5.0, 2.0, canvas.theme.text);
            } else {
                canvas.painter.circle_filled(drum.center(), 2.0, canvas.theme.soft_text);
            }
        }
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

/// Pegs in their sockets, spread over `rect`.
fn seated(canvas: &Canvas, rect: Rect, pegs: Code) {
    let pieces = pegs.pieces();
    let pitch = (rect.width() / pieces.len() as f32).min(rect.height() * 1.3);
    let radius = pitch.min(rect.height()) / 2.0;
    for (slot, &piece) in pieces.iter().enumerate() {
        let along = slot as f32 - (pieces.len() - 1) as f32 / 2.0;
        let centre = rect.center() + vec2(pitch * along, 0.0);
        canvas.hole(centre, radius * 0.98);
        canvas.peg(Some(piece), centre, Vec2::splat(radius * 0.88));
    }
}

/// A guess with its answer, or the code beside an open padlock.
pub fn row(canvas: &Canvas, rect: Rect, pegs: Code, answer: Option<Answer>, classic_pegs: bool) {
    if answer.is_none() {
        canvas.window(rect, 12.0);
    }
    let inside = rect.shrink2(vec2(4.0, if answer.is_none() { 4.0 } else { 1.0 }));
    let (left, right) =
        inside.split_left_right_at_x(inside.right() - (rect.width() * 0.34).max(72.0));
    seated(canvas, left.with_max_x(left.right() - 4.0), pegs);
    match answer {
        Some(answer) => {
            canvas.answer(right, Counting::done(answer), pegs.pieces().len(), classic_pegs)
        }
        None => canvas.padlock(right.center() + vec2(0.0, 2.0), rect.height() * 0.5, 1.0),
    }
}

/// A code that a press places.
pub fn code(canvas: &mut Canvas, rect: Rect, pegs: Code, button: &Button) {
    let attention = canvas.list(rect, button);
    let (face, ink) = canvas.button_face(rect, button.look, attention);
    let arrow = pos2(face.right() - 20.0, face.center().y);
    seated(canvas, face.shrink2(vec2(6.0, 2.5)).with_max_x(arrow.x - 14.0), pegs);
    canvas.icon(Icon::Forward, arrow, Vec2::splat(7.5), ink);
}
