//! Where the notes go: a grid with a column for each piece and a row for each slot.

use bevy_egui::egui::{Rect, Vec2, vec2};
use code_breaker_core::{Piece, Rules};

use super::{Layout, MARGIN, Situation, centred};
use crate::ui::TARGET;

const PADDING: f32 = 6.0;
/// Left of the cells, for the slots' numbers.
const GUTTER: f32 = 26.0;
/// The height of a row of notes, as a share of a played row's.
const SHARE: f32 = 0.84;
/// The padlock row and the current one.
const FIXED_ROWS: f32 = 2.0 * TARGET + 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub plate: Rect,
    /// Above the cells, where the plate has room for a title.
    pub heading: Option<Rect>,
    /// Then each cell is a target, and a first row stands for the whole code.
    pub is_edited: bool,
    cells: Rect,
    size: Vec2,
}

impl Grid {
    pub fn new(plate: Rect, rules: Rules, is_edited: bool) -> Self {
        let counts = counts(rules, is_edited);
        let least = if is_edited { TARGET } else { 30.0 };
        let mut room = plate.shrink2(vec2(0.0, PADDING));
        let heading = (room.height() - counts.y * least >= 30.0 && room.height() > 180.0)
            .then(|| room.shrink2(vec2(18.0, 0.0)).with_max_y(room.top() + 34.0));
        room.min.y = heading.map_or(room.top(), |it| it.bottom() - 4.0);
        let spare = (room.width() - counts.x * least).clamp(0.0, GUTTER + PADDING);
        room.min.x += spare * GUTTER / (GUTTER + PADDING);
        room.max.x -= spare * PADDING / (GUTTER + PADDING);
        // Columns far apart would not read as a grid.
        let widest = (room.height() / counts.y * 1.8).clamp(least, 64.0);
        let cells = centred(room, counts.x * widest, counts.y * 64.0);
        Self { plate, heading, is_edited, cells, size: cells.size() / counts }
    }

    /// The smallest plate on which it can be edited.
    pub fn least_to_edit(rules: Rules) -> Vec2 {
        counts(rules, true) * TARGET + vec2(0.0, 2.0 * PADDING)
    }

    /// The width at which it also has room for the slots' numbers.
    pub fn width_to_edit(rules: Rules) -> f32 {
        Self::least_to_edit(rules).x + GUTTER + PADDING
    }

    /// `None` is the whole code.
    pub fn row(&self, slot: Option<usize>) -> Rect {
        let index = slot.map_or(0, |slot| slot + usize::from(self.is_edited));
        let top = self.cells.top() + self.size.y * index as f32;
        self.cells.with_min_y(top).with_max_y(top + self.size.y)
    }

    /// A piece's cells for all the slots.
    pub fn column(&self, piece: Piece) -> Rect {
        let left = self.cells.left() + self.size.x * piece.index() as f32;
        self.cells
            .with_min_x(left)
            .with_max_x(left + self.size.x)
            .with_min_y(self.row(Some(0)).top())
    }

    pub fn cell(&self, slot: Option<usize>, piece: Piece) -> Rect {
        Rect::from_x_y_ranges(self.column(piece).x_range(), self.row(slot).y_range())
    }

    /// Where a row's number goes: beside it, or else in its corner.
    pub fn label(&self, slot: Option<usize>) -> Rect {
        let row = self.row(slot);
        match row.left() - self.plate.left() >= 14.0 {
            true => row
                .with_min_x((row.left() - GUTTER).max(self.plate.left()) + 4.0)
                .with_max_x(row.left()),
            false => Rect::from_min_size(row.min + vec2(1.0, 0.0), vec2(11.0, 15.0)),
        }
    }

    pub fn peg_radius(&self) -> f32 {
        let side = self.size.min_elem();
        if self.is_edited { side * 0.38 } else { (side * 0.42).max((side / 2.0 - 0.8).min(11.0)) }
    }
}

fn counts(rules: Rules, is_edited: bool) -> Vec2 {
    vec2(rules.piece_count() as f32, (rules.positions() + usize::from(is_edited)) as f32)
}

impl Layout {
    /// Gives the notes the space of the unplayed rows, for as long as the played ones stay large.
    pub fn grid_under_rows(&mut self, situation: Situation) {
        let slots = self.rules.positions() as f32 * SHARE;
        let room = self.case.height() - 2.0 * (self.steel + PADDING) - FIXED_ROWS - MARGIN;
        let row = (room / (situation.played as f32 + slots)).min(48.0);
        if row >= 26.0 {
            let plate = self.case.with_min_y(self.case.bottom() - row * slots - 2.0 * PADDING);
            self.case.max.y = plate.top() - MARGIN;
            self.grid = Some(Grid::new(plate, self.rules, false));
        }
    }

    /// Puts the editor at the bottom of `room` and in the tray's place, if its targets fit.
    pub fn edit_grid_in(&mut self, room: Rect, tallest: f32) -> Option<Rect> {
        let least = Grid::least_to_edit(self.rules);
        if room.width() < least.x || room.height() < least.y {
            return None;
        }
        let plate = room.with_min_y(room.bottom() - tallest.clamp(least.y, room.height()));
        (self.grid, self.shows_tray) = (Some(Grid::new(plate, self.rules, true)), false);
        Some(plate)
    }
}
