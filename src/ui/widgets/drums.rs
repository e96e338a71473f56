//! A challenge's characters, each on a drum. The first empty drum is lit.

use bevy_egui::egui::{Align2, Rect};

use super::{Block, Passages, Widget, room::cells, said};
use crate::prelude::*;

/// How many characters stand together.
const GROUP: usize = 4;

struct Drums {
    text: String,
    length: usize,
    spoken: Phrase,
}

impl Block {
    pub fn drums(text: String, length: usize, spoken: Phrase) -> Self {
        Self::of(Drums { text, length, spoken })
    }
}

impl Widget for Drums {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let lines = self.length.div_ceil(GROUP) / groups_abreast(canvas, self.length, width);
        lines as f32 * (if canvas.viewport.is_low() { 60.0 } else { 68.0 } + 4.0) - 4.0
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (letters, columns) =
            (Vec::from_iter(self.text.chars()), groups_abreast(canvas, self.length, rect.width()));
        for (group, window) in cells(rect, self.length.div_ceil(GROUP), columns, 4.0).enumerate() {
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

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.spoken)
    }
}

/// Large text gives each group a line of its own.
fn groups_abreast(canvas: &Canvas, length: usize, width: f32) -> usize {
    let fits = width / length as f32 >= 19.0 * canvas.viewport.text_scale;
    if fits { length.div_ceil(GROUP) } else { 1 }
}
