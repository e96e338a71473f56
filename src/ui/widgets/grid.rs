//! Small buttons in columns: a calendar or a keypad.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::{Block, Passages, Widget};
use crate::{prelude::*, ui::TARGET};

/// The height of the headings, in rows.
const HEADINGS: f32 = 0.4;

#[allow(clippy::large_enum_variant, reason = "nearly every cell is a button")]
pub enum Cell {
    Label(Phrase),
    Button(Button),
}

struct Grid {
    columns: usize,
    headings: Vec<Phrase>,
    cells: Vec<Cell>,
}

impl Block {
    /// So many columns, or as many as fit, under a row of headings if there are any.
    pub fn grid(columns: usize, headings: Vec<Phrase>, cells: Vec<Cell>) -> Self {
        Self::of(Grid { columns, headings, cells })
    }
}

impl Widget for Grid {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let rows = self.cells.len().div_ceil(across(self.columns, width)) as f32;
        (rows + if self.headings.is_empty() { 0.0 } else { HEADINGS }) * grid_pitch(canvas)
    }

    fn paint(&self, canvas: &mut Canvas, mut rect: Rect) {
        let (Self { headings, cells, .. }, columns) = (self, across(self.columns, rect.width()));
        let pitch = vec2(rect.width() / columns as f32, grid_pitch(canvas));
        let style = Text::plain(14.0, canvas.theme.soft_text);
        for (column, heading) in headings.iter().enumerate() {
            let place = Rect::from_min_size(
                rect.min + vec2(pitch.x * column as f32, 0.0),
                pitch * vec2(1.0, HEADINGS),
            );
            canvas.text_in(heading, style, place, Align2::CENTER_CENTER);
        }
        rect.min.y += if headings.is_empty() { 0.0 } else { pitch.y * HEADINGS };
        for (index, cell) in cells.iter().enumerate() {
            let place = Rect::from_min_size(
                rect.min + pitch * vec2((index % columns) as f32, (index / columns) as f32),
                pitch,
            );
            match cell {
                Cell::Label(text) => _ = canvas.text_in(text, style, place, Align2::CENTER_CENTER),
                Cell::Button(button) => {
                    let coin = Rect::from_center_size(
                        place.center(),
                        Vec2::splat(place.size().min_elem() - 3.0),
                    );
                    canvas.button_within(
                        place,
                        if button.look == Look::Earned { coin } else { place.shrink(2.0) },
                        button,
                    );
                }
            }
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

/// Never fewer than the days of a week.
fn across(columns: usize, width: f32) -> usize {
    columns.min((width / TARGET) as usize).max(7)
}

fn grid_pitch(canvas: &Canvas) -> f32 {
    TARGET + 2.0 * f32::from(!canvas.viewport.is_low()) + 14.0 * (canvas.viewport.text_scale - 1.0)
}
