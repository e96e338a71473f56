//! Bars, a trend, and a bar of progress.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect};

use super::{Block, Growth, Passages, Widget, cards, room::PLATE_PADDING, said};
use crate::{prelude::*, ui::Bar};

struct Bars {
    bars: Vec<Bar>,
    spoken: Phrase,
}

struct Trend {
    points: Vec<f32>,
    scale: [Phrase; 2],
    ends: [Phrase; 2],
    spoken: Phrase,
}

struct Progress {
    share: f32,
    text: Phrase,
}

impl Block {
    pub fn bars(bars: Vec<Bar>, spoken: Phrase) -> Self {
        Self::of(Bars { bars, spoken })
    }

    /// A line through points from 0 to 1, with labels for its scale and its ends.
    pub fn trend(points: Vec<f32>, scale: [Phrase; 2], ends: [Phrase; 2], spoken: Phrase) -> Self {
        Self::of(Trend { points, scale, ends, spoken })
    }

    /// A bar that is filled from 0 to 1.
    pub fn progress(share: f32, text: Phrase) -> Self {
        Self::of(Progress { share, text })
    }
}

impl Widget for Bars {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        chart_height(canvas)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.bars(rect, &self.bars);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.spoken)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }
}

impl Widget for Trend {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        chart_height(canvas)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self { points, scale: [low, high], ends: [first, last], .. } = self;
        canvas.trend(rect, points, [low, high], [first, last]);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.spoken)
    }
}

impl Progress {
    fn label(&self, canvas: &Canvas, width: f32) -> Arc<Galley> {
        canvas.paragraph(&self.text, Text::bold(15.0, canvas.theme.accent), width * 0.7)
    }
}

impl Widget for Progress {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        self.label(canvas, width).size().y
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let label = self.label(canvas, rect.width());
        let label = canvas.place(label, rect.right_center(), Align2::RIGHT_CENTER);
        cards::bar(canvas, rect.with_max_x(label.left() - PLATE_PADDING), self.share);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&spoken::label(self.text.clone()))
    }
}

fn chart_height(canvas: &Canvas) -> f32 {
    (canvas.viewport.rect.height() * 0.34 - 156.0).clamp(46.0, 130.0)
        + 36.0 * canvas.viewport.text_scale
}
