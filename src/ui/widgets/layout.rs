//! Measures a page's blocks once, and gives each its place.

use bevy_egui::egui::Rect;

use super::{
    Block,
    blocks::{self, GAP},
};
use crate::ui::Canvas;

/// The width at which blocks stand side by side, at normal text size.
const TWO_COLUMNS: f32 = 560.0;

/// Rows, one under another.
pub struct Layout<'a> {
    rows: Vec<Row<'a>>,
}

enum Row<'a> {
    /// With the least height that it needs.
    One(&'a Block, f32),
    /// With the left one's width.
    Two([Layout<'a>; 2], f32),
}

impl<'a> Layout<'a> {
    pub fn new(canvas: &Canvas, blocks: &'a [Block], width: f32) -> Self {
        let is_wide = width >= TWO_COLUMNS * canvas.viewport.text_scale;
        let under = |blocks| Self::new(canvas, blocks, width).rows;
        let beside = |left, right, share: f32| {
            let left_width = (width - GAP) * share;
            let right = Self::new(canvas, right, width - GAP - left_width);
            Row::Two([Self::new(canvas, left, left_width), right], left_width)
        };
        let mut rows = Vec::new();
        for block in blocks {
            match block {
                Block::Columns { left, right, share } if is_wide => {
                    rows.push(beside(left, right, *share))
                }
                Block::Columns { left, right, .. } => {
                    rows.extend(under(left).into_iter().chain(under(right)))
                }
                Block::Flow(blocks) if is_wide => {
                    let pairs = blocks.chunks_exact(2);
                    let last = under(pairs.remainder());
                    rows.extend(pairs.map(|pair| beside(&pair[..1], &pair[1..], 0.5)).chain(last));
                }
                Block::Flow(blocks) => rows.extend(under(blocks)),
                _ => rows.push(Row::One(block, blocks::height(canvas, block, width))),
            }
        }
        Self { rows }
    }

    /// The least that it needs.
    pub fn height(&self) -> f32 {
        self.rows.iter().map(|row| row.height() + GAP).sum::<f32>() - GAP
    }

    /// Pictures share the room that is left over.
    pub fn place(&self, rect: Rect, visit: &mut impl FnMut(&Block, Rect)) {
        self.place_growing(rect, Block::is_a_picture, visit);
    }

    fn has(&self, is_wanted: fn(&Block) -> bool) -> bool {
        self.rows.iter().any(|row| row.has(is_wanted))
    }

    fn place_growing(
        &self,
        mut rect: Rect,
        grows: fn(&Block) -> bool,
        visit: &mut impl FnMut(&Block, Rect),
    ) {
        let growing = self.rows.iter().filter(|row| row.has(grows)).count().max(1);
        let growth = (rect.height() - self.height()).max(0.0) / growing as f32;
        for row in &self.rows {
            rect.set_height(row.height() + if row.has(grows) { growth } else { 0.0 });
            match row {
                Row::One(block, _) => visit(block, rect),
                Row::Two(columns, left_width) => {
                    let (left, right) = rect.split_left_right_at_x(rect.left() + left_width);
                    let places = [left, right.with_min_x(right.left() + GAP)];
                    for (column, place) in columns.iter().zip(places) {
                        // Both columns end on one line, so without a picture the keys grow.
                        let has_picture = column.has(Block::is_a_picture);
                        let grows = if has_picture { Block::is_a_picture } else { Block::is_a_key };
                        column.place_growing(place, grows, visit);
                    }
                }
            }
            rect.min.y = rect.bottom() + GAP;
        }
    }
}

impl Row<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::One(_, height) => *height,
            Self::Two([left, right], _) => left.height().max(right.height()),
        }
    }

    fn has(&self, is_wanted: fn(&Block) -> bool) -> bool {
        match self {
            Self::One(block, _) => is_wanted(block),
            Self::Two(columns, _) => columns.iter().any(|column| column.has(is_wanted)),
        }
    }
}
