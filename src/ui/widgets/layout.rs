//! Measures a page's blocks once, and paints each in its place.

use bevy_egui::egui::Rect;

use super::{Block, GAP, Growth, Widget};
use crate::ui::Canvas;

/// The width at which blocks stand side by side, at normal text size.
const TWO_COLUMNS: f32 = 560.0;

/// Bands, one under another.
pub struct Layout<'a> {
    bands: Vec<Band<'a>>,
}

enum Band<'a> {
    /// With the least height that it needs.
    One(&'a dyn Widget, f32),
    /// With the left one's width.
    Two([Layout<'a>; 2], f32),
}

impl<'a> Layout<'a> {
    pub fn new(canvas: &Canvas, blocks: &'a [Block], width: f32) -> Self {
        let is_wide = width >= TWO_COLUMNS * canvas.viewport.text_scale;
        let under = |blocks| Self::new(canvas, blocks, width).bands;
        let beside = |left, right, share: f32| {
            let left_width = (width - GAP) * share;
            let right = Self::new(canvas, right, width - GAP - left_width);
            Band::Two([Self::new(canvas, left, left_width), right], left_width)
        };
        let mut bands = Vec::new();
        for block in blocks {
            match block {
                Block::Columns { left, right, share } if is_wide => {
                    bands.push(beside(left, right, *share))
                }
                Block::Columns { left, right, .. } => {
                    bands.extend(under(left).into_iter().chain(under(right)))
                }
                Block::Flow(blocks) if is_wide => {
                    let pairs = blocks.chunks_exact(2);
                    let last = under(pairs.remainder());
                    bands.extend(pairs.map(|pair| beside(&pair[..1], &pair[1..], 0.5)).chain(last));
                }
                Block::Flow(blocks) => bands.extend(under(blocks)),
                Block::One(widget) => {
                    bands.push(Band::One(&**widget, widget.height(canvas, width)))
                }
            }
        }
        Self { bands }
    }

    /// The least that it needs.
    pub fn height(&self) -> f32 {
        self.bands.iter().map(|band| band.height() + GAP).sum::<f32>() - GAP
    }

    /// How far down the page should open, if a widget cares.
    pub fn opens_at(&self, canvas: &Canvas, width: f32) -> Option<f32> {
        let mut top = 0.0;
        self.bands.iter().find_map(|band| {
            let above = top;
            top += band.height() + GAP;
            let Band::One(widget, _) = band else { return None };
            Some(above + widget.opens_at(canvas, width)?)
        })
    }

    /// Pictures share the room that is left over.
    pub fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        self.paint_growing(canvas, rect, Growth::Picture);
    }

    fn has(&self, growth: Growth) -> bool {
        self.bands.iter().any(|band| band.has(growth))
    }

    fn paint_growing(&self, canvas: &mut Canvas, mut rect: Rect, grows: Growth) {
        let growing = self.bands.iter().filter(|band| band.has(grows)).count().max(1);
        let growth = (rect.height() - self.height()).max(0.0) / growing as f32;
        for band in &self.bands {
            rect.set_height(band.height() + if band.has(grows) { growth } else { 0.0 });
            match band {
                Band::One(widget, _) => {
                    if canvas.controls.has_reader {
                        for (role, text) in widget.passages(canvas.piece_style) {
                            canvas.describe(role, rect, || text);
                        }
                    }
                    widget.paint(canvas, rect);
                }
                Band::Two(columns, left_width) => {
                    let (left, right) = rect.split_left_right_at_x(rect.left() + left_width);
                    let places = [left, right.with_min_x(right.left() + GAP)];
                    for (column, place) in columns.iter().zip(places) {
                        // Both columns end on one line, so without a picture the keys grow.
                        let has_picture = column.has(Growth::Picture);
                        let grows = if has_picture { Growth::Picture } else { Growth::Key };
                        column.paint_growing(canvas, place, grows);
                    }
                }
            }
            rect.min.y = rect.bottom() + GAP;
        }
    }
}

impl Band<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::One(_, height) => *height,
            Self::Two([left, right], _) => left.height().max(right.height()),
        }
    }

    fn has(&self, growth: Growth) -> bool {
        match self {
            Self::One(widget, _) => widget.growth() == Some(growth),
            Self::Two(columns, _) => columns.iter().any(|column| column.has(growth)),
        }
    }
}
