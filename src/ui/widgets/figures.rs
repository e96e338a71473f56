//! Numbers on drums, each over its name.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{
    Block, GAP, Passages, Widget, cards,
    room::{cells, roominess},
    said,
};
use crate::prelude::*;

const ABREAST: usize = 3;

struct Figures(Vec<(Phrase, Phrase)>);

struct Counters {
    counters: Vec<(Emblem, usize, Phrase)>,
    spoken: Phrase,
}

impl Block {
    /// Each as its value and its name.
    pub fn figures(figures: Vec<(Phrase, Phrase)>) -> Self {
        Self::of(Figures(figures))
    }

    /// How many of each thing there are to gain, each on a plate under its picture.
    pub fn counters(counters: Vec<(Emblem, usize, Phrase)>, spoken: Phrase) -> Self {
        Self::of(Counters { counters, spoken })
    }
}

impl Widget for Figures {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        self.0.len().div_ceil(ABREAST) as f32 * 74.0 * canvas.viewport.text_scale
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        for ((value, name), cell) in self.0.iter().zip(cells(rect, self.0.len(), ABREAST, 0.0)) {
            figure(canvas, value, name, cell.shrink(2.0));
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&spoken::figures(&self.0))
    }
}

impl Widget for Counters {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        let picture = 48.0 + 22.0 * roominess(canvas);
        self.counters.len().div_ceil(2) as f32 * (picture + 76.0 * canvas.viewport.text_scale + GAP)
            - GAP
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let counters = &self.counters;
        for ((emblem, count, name), cell) in
            counters.iter().zip(cells(rect, counters.len(), 2, GAP))
        {
            canvas.plate(cell, 16.0);
            let inside = cell.shrink(6.0);
            let (upper, lower) =
                inside.split_top_bottom_at_y(inside.bottom() - 66.0 * canvas.viewport.text_scale);
            cards::picture(canvas, Drawing::Emblem(*emblem), upper.shrink(4.0), 1.0);
            let value = if *count == 0 { count.to_string() } else { format!("+{count}") };
            figure(canvas, &value, name, lower);
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.spoken)
    }
}

/// A number on a drum, over its name.
fn figure(canvas: &Canvas, value: &str, name: &Phrase, cell: Rect) {
    let (upper, lower) = cell.split_top_bottom_at_fraction(0.68);
    let size = upper.size().min(vec2(96.0, 46.0) * canvas.viewport.text_scale);
    let window = Rect::from_center_size(upper.center(), size);
    canvas.window(window, 11.0);
    canvas.drum(window.shrink(4.0), 7.0);
    canvas.gold_text_in(value, 25.0, window.shrink2(vec2(10.0, 6.0)), Align2::CENTER_CENTER);
    canvas.text_in(name, Text::plain(14.0, canvas.theme.soft_text), lower, Align2::CENTER_CENTER);
}
