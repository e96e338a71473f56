//! Players side by side, each on a plate: a name, a result and the rows that led to it.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};
use code_breaker_core::ShownClue;

use super::{Block, GAP, Passages, Widget, cards, room::cells};
use crate::prelude::*;

const PADDING: f32 = 7.0;
const RADIUS: f32 = 16.0;
const WIDEST: f32 = 270.0;

pub struct Column {
    pub name: Phrase,
    pub result: Phrase,
    /// It has its room while it is still empty, so that the rows do not move.
    pub detail: Option<Phrase>,
    pub clues: Vec<ShownClue>,
    pub is_ahead: bool,
}

impl Column {
    fn passages(&self, style: PieceStyle) -> Passages {
        let head = spoken::label(commas([self.name.clone(), self.result.clone()]));
        let detail = self.detail.clone().filter(|it| !it.is_empty()).map(spoken::label);
        let rows = self.clues.iter().enumerate();
        let rows =
            rows.map(|(row, &clue)| (Role::Row, spoken::row_of(&self.name, row, clue, style)));
        [head].into_iter().chain(detail).map(|text| (Role::Text, text)).chain(rows).collect()
    }
}

/// The heights of the name, the result and the detail.
fn head(canvas: &Canvas, columns: &[Column]) -> [f32; 3] {
    let has_detail = columns.iter().any(|column| column.detail.is_some());
    [26.0, 32.0, 20.0 * f32::from(has_detail)].map(|it| it * canvas.viewport.text_scale.powf(0.7))
}

fn column_width(columns: &[Column], width: f32) -> f32 {
    ((width + GAP) / columns.len() as f32 - GAP).min(WIDEST)
}

fn pitch(columns: &[Column], width: f32) -> f32 {
    let slots = columns.iter().flat_map(|it| it.clues.first()).map(|it| it.slots());
    let room = column_width(columns, width) - 2.0 * PADDING;
    slots.max().map_or(0.0, |slots| (room / (slots as f32 + 2.5)).min(36.0))
}

struct Comparison(Vec<Column>);

impl Block {
    pub fn comparison(columns: Vec<Column>) -> Self {
        Self::of(Comparison(columns))
    }
}

impl Widget for Comparison {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let Self(columns) = self;
        let rows = columns.iter().map(|column| column.clues.len()).max().unwrap_or(0) as f32;
        let rows = rows * (pitch(columns, width).max(20.0) + 4.0) + rows.min(1.0) * 2.0 * PADDING;
        head(canvas, columns).iter().sum::<f32>() + rows + 2.0 * PADDING
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self(columns) = self;
        let (theme, pitch, count) = (canvas.theme, pitch(columns, rect.width()), columns.len());
        let width = (column_width(columns, rect.width()) + GAP) * count as f32 - GAP;
        let rect = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        for (column, plate) in columns.iter().zip(cells(rect, count, count, GAP)) {
            canvas.plate(plate, RADIUS);
            if column.is_ahead {
                canvas.rim(plate, RADIUS, 2.5, Paint::brass());
            }
            let mut room = plate.shrink(PADDING);
            let [name, result, detail] = head(canvas, columns).map(|height| {
                room.min.y += height;
                room.with_min_y(room.top() - height).with_max_y(room.top())
            });
            paint_name(canvas, column, name);
            let middle = Align2::CENTER_CENTER;
            match column.is_ahead {
                true => canvas.gold_text_in(&column.result, 25.0, result, middle),
                false => {
                    canvas.text_in(&column.result, Text::heavy(22.0, theme.text), result, middle)
                }
            };
            if let Some(text) = &column.detail {
                canvas.text_in(text, Text::plain(14.0, theme.soft_text), detail, middle);
            }
            if !column.clues.is_empty() {
                let well = room.expand2(vec2(3.0, 0.0)).with_min_y(room.top() + 4.0);
                canvas.well(well.with_max_y(well.bottom() + 3.0), RADIUS - 4.0);
                rows(canvas, &column.clues, room.with_min_y(well.top() + PADDING), pitch);
            }
        }
    }

    fn passages(&self, style: PieceStyle) -> Passages {
        self.0.iter().flat_map(|column| column.passages(style)).collect()
    }
}

fn paint_name(canvas: &Canvas, column: &Column, rect: Rect) {
    let cup = rect.height() * f32::from(column.is_ahead);
    let room = rect.size() - vec2(cup + 4.0, 0.0);
    let name = canvas.fitted(&column.name, Text::bold(17.0, canvas.theme.text), room);
    let name = canvas.place(name, rect.center() + vec2(cup / 2.0, 0.0), Align2::CENTER_CENTER);
    if column.is_ahead {
        let centre = name.left_center() - vec2(cup * 0.6, 0.0);
        let place = Rect::from_center_size(centre, Vec2::splat(cup * 0.9));
        cards::picture(canvas, Drawing::Emblem(Emblem::Cup), place, 1.0);
    }
}

fn rows(canvas: &Canvas, clues: &[ShownClue], room: Rect, pitch: f32) {
    let height = pitch.max(20.0);
    for (index, clue) in clues.iter().enumerate() {
        let (slots, top) = (clue.slots(), room.top() + index as f32 * (height + 4.0));
        for (slot, piece) in clue.pieces().enumerate() {
            let centre = pos2(room.left() + pitch * (slot as f32 + 0.5), top + height / 2.0);
            canvas.peg(piece, centre, Vec2::splat(pitch * 0.48));
        }
        let left = room.right() - (room.width() - pitch * slots as f32 - 2.0).min(92.0);
        let answer = Rect::from_x_y_ranges(left..=room.right(), top..=top + height);
        canvas.shown_answer(answer, clue.answer(), f32::INFINITY, slots);
    }
}
