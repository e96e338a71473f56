//! A pure function from the window, the rules and the current try to rectangles.

mod rows;

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};
use code_breaker_core::Rules;

use crate::ui::{TARGET, Viewport};

const MARGIN: f32 = 6.0;
const GAP: f32 = 8.0;

pub const THINNEST_ROW: f32 = 12.0;

/// Keeps a played peg at 22 pixels or more.
const THINNEST_PLAYED_ROW: f32 = 24.0;
/// The padlock row, the current row and two more.
const SHORTEST_CASE: f32 = 190.0;

/// How far the match has come, as far as the layout cares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub played: usize,
    /// Whether the row after the played ones is being built.
    pub guessing: bool,
    pub aside: Aside,
}

/// What needs room beside the rows, since nothing may cover them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aside {
    Nothing,
    /// A few lines, with the dock still in use.
    Card,
    /// A page, in place of the dock and the header.
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// Header, board and dock from top to bottom.
    Portrait,
    /// The board, and everything else on its right.
    Landscape,
    /// Status, board and dock side by side.
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub rect: Rect,
    pub peg_radius: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// The panel that holds the rows.
    pub case: Rect,
    pub code: Row,
    pub rows: Vec<Row>,
    /// Where the played rows scroll, when they do not all fit. They are laid out unscrolled.
    pub history: Option<Rect>,
    pub leave: Rect,
    pub help: Rect,
    pub menu: Rect,
    pub title: Rect,
    /// The line under the title.
    pub detail: Rect,
    /// The card of possible codes, where there is room for one.
    pub count: Option<Rect>,
    /// The tray with its buttons, and later the result.
    pub dock: Rect,
    pub tray: Rect,
    pub erase: Rect,
    pub hint: Rect,
    /// The card or the page.
    pub aside: Rect,
    pub submit: Rect,
    label_width: f32,
    pitch: f32,
    text_scale: f32,
    rules: Rules,
}

impl Layout {
    pub fn new(viewport: &Viewport, rules: Rules, progress: Progress) -> Self {
        let none = Rect::NOTHING;
        let mut layout = Self {
            arrangement: Arrangement::Portrait,
            case: none,
            code: Row { rect: none, peg_radius: 0.0 },
            rows: Vec::new(),
            leave: none,
            help: none,
            menu: none,
            title: none,
            detail: none,
            history: None,
            text_scale: viewport.text_scale,
            count: None,
            dock: none,
            tray: none,
            erase: none,
            hint: none,
            aside: none,
            submit: none,
            label_width: 0.0,
            pitch: 0.0,
            rules,
        };
        let window = viewport.rect;
        if viewport.is_portrait() {
            layout.portrait(window.shrink(MARGIN), progress);
        } else if viewport.text_scale == 1.0 && window.width() >= 1040.0 && window.height() >= 600.0
        {
            layout.wide(window.shrink(24.0), progress.aside);
        } else {
            layout.landscape(window.shrink(MARGIN), progress.aside);
        }
        layout.fill_case(progress);
        layout
    }

    fn portrait(&mut self, window: Rect, progress: Progress) {
        let area = centred(window, 540.0, window.height());
        let header = area.with_max_y(area.top() + TARGET);
        self.icon_buttons(header);
        let between =
            header.with_min_x(self.leave.right() + 10.0).with_max_x(self.help.left() - GAP);
        (self.title, self.detail) = if self.text_scale == 1.0 {
            between.split_top_bottom_at_fraction(0.56)
        } else {
            (
                between,
                Rect::from_min_size(
                    header.left_bottom() + vec2(0.0, 2.0),
                    vec2(area.width(), 17.0 * self.text_scale),
                ),
            )
        };
        self.compact_dock(area, ((area.height() - 380.0) / 5.0).clamp(47.0, 68.0));
        self.case = area.with_min_y(self.detail.bottom() + MARGIN);
        match progress.aside {
            Aside::Nothing => {}
            Aside::Card => {
                self.shorten_tray(47.0);
                // Large text gives up some of its size before the rows that it is about have to scroll.
                let usual = (area.height() * 0.15).max(94.0);
                let rows = 106.0 + THINNEST_PLAYED_ROW * progress.played as f32;
                let spare = self.dock.top() - self.case.top() - 2.0 * MARGIN - rows;
                let least = (usual * self.text_scale.sqrt())
                    .min(spare + rows - SHORTEST_CASE)
                    .max(2.0 * TARGET);
                self.aside =
                    above(self.dock, MARGIN, spare.min(usual * self.text_scale).max(least));
            }
            Aside::Page => {
                // While rows are being added, the page stays where it is, under the finger.
                let rows = match progress.guessing {
                    true => f32::INFINITY,
                    false => 56.0 + (area.height() * 0.05).min(42.0) * progress.played as f32,
                };
                self.case = area;
                self.aside = area.with_min_y(area.top() + rows.min(area.height() * 0.49) + MARGIN);
            }
        }
        let below = if progress.aside == Aside::Nothing { self.dock } else { self.aside };
        self.case.max.y = below.top() - MARGIN;
    }

    fn landscape(&mut self, window: Rect, aside: Aside) {
        self.arrangement = Arrangement::Landscape;
        let area = centred(window, 860.0 * self.text_scale, window.height());
        let side_width = (area.width() * 0.39).clamp(224.0, 340.0 * self.text_scale);
        let side = area.with_min_x(area.right() - side_width);
        self.case = area.with_max_x(side.left() - 10.0);
        self.icon_buttons(side.with_max_y(side.top() + TARGET));
        self.compact_dock(side, ((side.height() - 190.0) / 2.4).clamp(50.0, 92.0));
        let status =
            side.with_min_y(self.leave.bottom() + GAP).with_max_y(self.dock.top() - MARGIN);
        (self.title, self.detail) =
            centred(status, side_width, (status.height() * 0.5).max(48.0 * self.text_scale))
                .split_top_bottom_at_fraction(0.58);
        match aside {
            Aside::Nothing => {}
            Aside::Card => {
                if status.height() < 150.0 * self.text_scale {
                    self.shorten_tray(TARGET);
                }
                self.aside = status.with_max_y(self.dock.top() - MARGIN);
            }
            Aside::Page => self.aside = side,
        }
    }

    fn wide(&mut self, window: Rect, aside: Aside) {
        self.arrangement = Arrangement::Wide;
        let area = centred(window, 1360.0, 860.0);
        self.case = centred(area, (area.width() * 0.39).min(500.0), area.height());
        let left = area.with_max_x(self.case.left() - 32.0);
        let right = area.with_min_x(self.case.right() + 32.0);
        self.leave = Rect::from_min_size(left.min, vec2(140.0, 48.0));
        self.menu = Align2::RIGHT_TOP.align_size_within_rect(vec2(100.0, 48.0), right);
        self.help = Rect::from_min_size(self.menu.min - vec2(152.0, 0.0), vec2(140.0, 48.0));
        let status =
            left.with_min_x(left.left() + 20.0).with_min_y(left.top() + left.height() * 0.2);
        (self.title, self.detail) = status.split_top_bottom_at_y(status.top() + 52.0);
        self.submit = right.with_min_y(right.bottom() - 62.0);
        let buttons = above(self.submit, 12.0, 52.0);
        self.erase = buttons.with_max_x(buttons.center().x - 6.0);
        self.hint = buttons.with_min_x(buttons.center().x + 6.0);
        self.tray = above(buttons, 16.0, (area.height() * 0.41).min(300.0));
        self.dock = self.tray.union(self.submit);
        let room = self.tray.top() - self.menu.bottom() - 32.0;
        self.count = Some(above(self.tray, 16.0, room.min(150.0)));
        self.aside = match aside {
            Aside::Nothing => Rect::NOTHING,
            Aside::Card => left.with_min_y(left.bottom() - (left.height() * 0.36).min(250.0)),
            Aside::Page => right,
        };
    }

    fn icon_buttons(&mut self, header: Rect) {
        let square = Vec2::splat(TARGET);
        self.leave = Rect::from_min_size(header.min, square);
        self.menu = Align2::RIGHT_TOP.align_size_within_rect(square, header);
        self.help = self.menu.translate(vec2(-TARGET - MARGIN, 0.0));
    }

    /// Two rows of pieces over one row of buttons, at the bottom of `area`.
    fn compact_dock(&mut self, area: Rect, cell_height: f32) {
        let buttons = area
            .with_min_y(area.bottom() - (cell_height * 0.9).clamp(48.0, 58.0 * self.text_scale));
        self.erase = buttons.with_max_x(buttons.left() + buttons.width() * 0.24);
        self.hint = self.erase.translate(vec2(self.erase.width() + MARGIN, 0.0));
        self.submit = buttons.with_min_x(self.hint.right() + MARGIN);
        self.tray = above(buttons, MARGIN, 2.0 * cell_height);
        self.dock = self.tray.union(buttons);
    }

    /// The buttons stay where they are, since a finger is on one.
    fn shorten_tray(&mut self, cell_height: f32) {
        self.tray.min.y = self.tray.bottom() - 2.0 * cell_height;
        self.dock.min.y = self.tray.top();
    }

    /// The target of a piece in the tray.
    pub fn tray_cell(&self, piece: usize) -> Rect {
        let rows = if self.rules.piece_count() > 4 { 2 } else { 1 };
        let columns = self.rules.piece_count().div_ceil(rows);
        let padding = if self.arrangement == Arrangement::Wide { 12.0 } else { 0.0 };
        let grid = centred(
            self.tray.shrink(padding),
            columns as f32 * 108.0,
            self.tray.height() * [0.6, 1.0][rows - 1],
        );
        let size = grid.size() / vec2(columns as f32, rows as f32);
        Rect::from_min_size(
            grid.min + size * vec2((piece % columns) as f32, (piece / columns) as f32),
            size,
        )
    }

    /// The centre and the radius of a piece in the tray. Tall cells leave room for its key below.
    pub fn tray_peg(&self, piece: usize) -> (Pos2, f32) {
        let cell = self.tray_cell(piece);
        let room = if cell.height() > 80.0 { cell.with_max_y(cell.bottom() - 22.0) } else { cell };
        (room.center(), (room.height() * 0.44).min(room.width() * 0.41))
    }
}

/// The middle of `area`, no larger than the given size.
fn centred(area: Rect, width: f32, height: f32) -> Rect {
    Rect::from_center_size(area.center(), area.size().min(vec2(width, height)))
}

fn above(rect: Rect, gap: f32, height: f32) -> Rect {
    rect.with_max_y(rect.top() - gap).with_min_y(rect.top() - gap - height)
}

#[cfg(test)]
mod tests;
