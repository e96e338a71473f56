//! A printed sheet in miniature.

use bevy_egui::egui::Color32;

use super::{CENTRE, INK, Paint, black, rgb, sketch::Sketch};

const PENCIL: Color32 = rgb(0x8b8f9e);
const TINT: Color32 = rgb(0xdcdde3);
const MARGIN: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paper {
    /// Otherwise it has blank boards.
    pub has_puzzles: bool,
    /// Otherwise it is A4.
    pub is_letter: bool,
    pub slots: usize,
}

impl Paper {
    pub(super) fn draw(self, sketch: &mut Sketch) {
        let (width, height) = if self.is_letter { (146.0, 188.0) } else { (141.0, 200.0) };
        let (left, top) = (MARGIN - width / 2.0, MARGIN - height / 2.0);
        sketch.block((2.5, 3.5), (width, height), 4.0, black(0.4));
        sketch.block(CENTRE, (width + 1.6, height + 1.6), 3.5, PENCIL);
        sketch.block(CENTRE, (width, height), 3.0, Paint::down(Color32::WHITE, rgb(0xf1ecdf)));
        sketch.block((left + 24.0, top + 3.0), (48.0, 6.0), 2.0, INK);
        for (y, length) in [(12.0, 120.0), (17.0, 92.0)] {
            sketch.block((left + length / 2.0, top + y), (length, 1.8), 0.8, PENCIL);
        }
        let (columns, rows) = if self.has_puzzles { (3, 2) } else { (4, 1) };
        let pitch = (-2.0 * left / columns as f32, (-2.0 * top - 23.0) / rows as f32);
        for index in 0..columns * rows {
            let x = left + pitch.0 * ((index % columns) as f32 + 0.5);
            let y = top + 23.0 + pitch.1 * ((index / columns) as f32 + 0.5);
            let size = (pitch.0 - 2.5, pitch.1 - 3.0);
            sketch.part((x, y), 1.0, 0.0, |it| self.board(it, size, index));
        }
    }

    fn board(self, sketch: &mut Sketch, (width, height): (f32, f32), number: usize) {
        sketch.block(CENTRE, (width, height), 3.0, INK);
        sketch.block(CENTRE, (width - 1.6, height - 1.6), 2.3, Color32::WHITE);
        let rows = if self.has_puzzles { 6 } else { 11 };
        let (across, down) =
            ((width - 4.0) / (self.slots as f32 + 1.3), (height - 4.0) / rows as f32);
        // A puzzle's code stands over its rows, and a board's lies on the flap under them.
        let code_row = if self.has_puzzles { 0 } else { rows - 1 };
        for row in 0..rows {
            let y = 2.0 - height / 2.0 + down * (row as f32 + 0.5);
            if row == code_row {
                sketch.block((0.0, y), (width - 3.5, down - 1.5), 2.0, TINT);
            } else {
                let answer = (width / 2.0 - 2.0 - across * 0.6, y);
                sketch.block(answer, (across, across * 0.7), across * 0.3, PENCIL);
            }
            for slot in 0..self.slots {
                let at = (2.0 - width / 2.0 + across * (slot as f32 + 0.5), y);
                let is_given = self.has_puzzles && row != code_row;
                sketch.disc(at, across * 0.45, if is_given { INK } else { PENCIL });
                sketch.disc(at, across * 0.45 - 0.7, Color32::WHITE);
                if is_given {
                    let symbols = ["M0-5L5 4H-5Z", "M-4-4H4V4H-4Z", "M0-6L4 0L0 6L-4 0Z"];
                    let symbol = symbols[(number + row + slot * (row + 1) / 2) % symbols.len()];
                    sketch.part(at, across / 22.0, 0.0, |it| it.shape(symbol, INK));
                }
            }
        }
    }
}
