//! A pure function from the window, the rules and the current try to rectangles.

mod landscape;
mod portrait;
mod rows;
mod tablet;
mod wide;

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};
use code_breaker_core::Rules;

use crate::ui::{TARGET, Viewport};

const MARGIN: f32 = 6.0;
const GAP: f32 = 8.0;

/// Taller than this, a row on a phone would only be empty.
const TALLEST_ROW: f32 = 76.0;

/// Keeps a played peg at 22 pixels or more.
const THINNEST_PLAYED_ROW: f32 = 24.0;

/// The height that a twist's rule would like.
const RULE: f32 = 60.0;
/// The same for a newcomer's legend.
const LEGEND: f32 = 140.0;

/// How far the match has come, as far as the layout cares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    pub played: usize,
    /// Whether the row after the played ones is being built.
    pub guessing: bool,
    pub is_over: bool,
    /// Whether the mode opens with a message, which needs room of its own.
    pub has_prompt: bool,
    /// Whether a twist's rule needs room under the rows.
    pub has_rule: bool,
    /// Whether a newcomer's clue is explained there.
    pub has_legend: bool,
    pub has_stars: bool,
    /// A lesson has a message at every step, and its result only the main button.
    pub is_simple: bool,
    /// How many lines of text a result has, apart from its title and its stars.
    pub remarks: u8,
    pub aside: Aside,
    /// Whether a reason is being told, which speaks of slots by number.
    pub numbers_slots: bool,
    /// An empty row gives its room to a reason.
    pub hides_open_row: bool,
    pub is_supposing: bool,
    /// Whether a button or a face stands at the end of the padlock row, beside the door.
    pub shares_padlock_row: bool,
}

impl Situation {
    /// The height that is wanted under the rows.
    fn foot(self) -> f32 {
        RULE * f32::from(self.has_rule) + LEGEND * f32::from(self.has_legend)
    }

    /// While the code is hidden and handed over, or a lesson explains, no row lies ahead.
    fn is_paused(self) -> bool {
        !self.guessing && self.aside == Aside::Nothing
    }
}

/// What needs room beside the rows, since nothing may cover them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Aside {
    #[default]
    Nothing,
    /// The hint's card, in place of the dock.
    Hint,
    /// The same card, tall enough for a reason's lines.
    Reason,
    /// The tray is for notes, with a heading over it.
    Notes,
    /// A page, in place of the dock and the header.
    Page,
    /// The door and the result, in place of the tray and the unplayed rows.
    Result,
}

impl Aside {
    pub fn is_hint(self) -> bool {
        matches!(self, Self::Hint | Self::Reason)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// Header, board and dock from top to bottom.
    Portrait,
    /// The board, and everything else on its right.
    Landscape,
    /// Door, board and dock side by side.
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub rect: Rect,
    pub peg_radius: f32,
}

/// What a screen lacks is `Rect::NOTHING`.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// The safe that holds the rows, and the thickness of its steel.
    pub case: Rect,
    pub steel: f32,
    pub code: Row,
    /// One for each try. An unplayed row has no height, unless a wide window has room for its holes.
    pub rows: Vec<Row>,
    /// The well under the rows in use.
    pub spare: Rect,
    /// One for each unplayed row that has no holes.
    pub pips: Rect,
    /// Between the drums and the rows, while a hint speaks of slots.
    pub slot_numbers: Rect,
    /// At the foot of the well, while the player supposes.
    pub supposing: Rect,
    /// At the foot of the well, for a twist's rule.
    pub rule: Rect,
    /// At the foot of the well, for what a newcomer's clue means.
    pub legend: Rect,
    /// On the steel over the drums, to say whether pieces repeat. A result has the code instead.
    pub repeats: Rect,
    /// Where the played rows scroll, when they do not all fit. They are laid out unscrolled.
    pub history: Option<Rect>,
    /// A square. With no better place, the door is at the end of the padlock row.
    pub door: Rect,
    pub door_is_in_case: bool,
    pub leave: Rect,
    pub help: Rect,
    pub menu: Rect,
    /// The match's name, and later the result.
    pub title: Rect,
    /// The lines under the title, or the stars.
    pub detail: Rect,
    /// Under the rows of a result.
    pub remarks: Rect,
    /// The plate with the meaning of the clues and the marks, where there is room.
    pub info: Option<Rect>,
    /// Free for a message, under a door that stands over the case.
    caption: Option<Rect>,
    /// Whether room is kept for a message under the last row.
    has_prompt: bool,
    /// The tray with its buttons.
    pub dock: Rect,
    pub tray: Rect,
    tray_rows: usize,
    /// The main button.
    pub submit: Rect,
    /// What the other buttons share.
    pub others: Rect,
    /// The card, which for the notes holds the tray, or the page.
    pub aside: Rect,
    label_width: f32,
    pitch: f32,
    text_scale: f32,
    rules: Rules,
}

impl Layout {
    const KEY_RADIUS: f32 = 10.0;

    pub fn new(viewport: &Viewport, rules: Rules, situation: Situation) -> Self {
        let none = Rect::NOTHING;
        let mut layout = Self {
            arrangement: Arrangement::Portrait,
            case: none,
            steel: 5.0,
            code: Row { rect: none, peg_radius: 0.0 },
            rows: Vec::new(),
            spare: none,
            pips: none,
            slot_numbers: none,
            supposing: none,
            rule: none,
            legend: none,
            repeats: none,
            history: None,
            door: none,
            door_is_in_case: false,
            leave: none,
            help: none,
            menu: none,
            title: none,
            detail: none,
            remarks: none,
            info: None,
            caption: None,
            has_prompt: false,
            dock: none,
            tray: none,
            tray_rows: if rules.piece_count() > 4 { 2 } else { 1 },
            submit: none,
            others: none,
            aside: none,
            label_width: 0.0,
            pitch: 0.0,
            text_scale: viewport.text_scale,
            rules,
        };
        let window = viewport.rect;
        if tablet::suits(viewport, situation) {
            layout.tablet(window.shrink(GAP), situation);
        } else if viewport.is_portrait() {
            layout.portrait(window.shrink(MARGIN), situation);
        } else if is_wide(viewport) {
            layout.wide(window.shrink2(vec2(20.0, 14.0)), situation);
        } else {
            layout.landscape(window.shrink(MARGIN), situation);
        }
        layout.fill_case(window.height(), situation);
        if situation.is_paused() && situation.played == 0 {
            layout.case.max.y = layout.code.rect.bottom() + layout.steel;
        }
        if layout.door_is_in_case {
            layout.door = layout.door_in_case(situation);
        }
        layout
    }

    fn icon_buttons(&mut self, header: Rect, situation: Situation) {
        let square = Vec2::splat(TARGET);
        self.leave = Rect::from_min_size(header.min, square);
        self.menu = Align2::RIGHT_TOP.align_size_within_rect(square, header);
        if situation.aside != Aside::Result {
            self.help = self.menu.translate(vec2(-TARGET - MARGIN, 0.0));
        }
    }

    /// Two rows of pieces over one row of buttons, at the bottom of `area`.
    fn compact_dock(&mut self, area: Rect, cell_height: f32) {
        let buttons = area
            .with_min_y(area.bottom() - (cell_height * 0.9).clamp(48.0, 56.0 * self.text_scale));
        let width = (buttons.width() * 0.53).max(3.0 * TARGET + 2.0 * MARGIN);
        self.others = buttons.with_max_x(buttons.left() + width);
        self.submit = buttons.with_min_x(self.others.right() + MARGIN);
        self.tray = above(buttons, MARGIN, 2.0 * cell_height);
        self.dock = self.tray.union(buttons);
    }

    /// The height that the hint's card would like.
    fn hint_height(&self, aside: Aside) -> f32 {
        (if aside == Aside::Reason { 400.0 } else { 190.0 }) * self.text_scale.powf(0.7)
    }

    /// The tray stays where it is, under the finger.
    fn notes_card(&self) -> Rect {
        self.tray.with_min_y(self.tray.top() - TARGET - 4.0 - 14.0 * (self.text_scale - 1.0))
    }

    /// The places of so many buttons apart from the main one.
    pub fn other_buttons(&self, count: usize) -> Vec<Rect> {
        let gap = if self.arrangement == Arrangement::Wide { GAP } else { MARGIN };
        let pitch = (self.others.width() + gap) / count as f32;
        let first = self.others.with_max_x(self.others.left() + pitch - gap);
        (0..count).map(|index| first.translate(vec2(pitch * index as f32, 0.0))).collect()
    }

    /// What a short board cannot fill goes to the door, which then stands over the case.
    fn door_over_case(&mut self, situation: Situation) -> bool {
        let rows = self.rows_in_use(situation);
        let tallest = TALLEST_ROW.max(self.case.width() * 0.2);
        let filled = tallest * (rows + 1) as f32 + situation.foot();
        let spare = self.case.height() - filled - 2.0 * (self.steel - 5.0);
        if spare < 120.0 {
            return false;
        }
        let (upper, case) = self.case.split_top_bottom_at_y(self.case.top() + spare);
        let caption =
            (if situation.guessing { 56.0 } else { 38.0 } * self.text_scale).min(spare * 0.4);
        let (upper, caption) = upper.split_top_bottom_at_y(upper.bottom() - caption);
        let side = (upper.height() - 6.0).min(case.width() * 0.86);
        self.door = Rect::from_center_size(upper.center(), Vec2::splat(side));
        (self.case, self.caption) = (case, Some(caption.with_max_y(case.top() - 4.0)));
        true
    }

    /// Leaves a case with few rows no empty well.
    fn shorten_case(&mut self, situation: Situation) {
        let is_playing = situation.guessing || self.waits_in_full(situation);
        let row = match is_playing {
            true => self.case.width() * 0.95 / self.rules.positions() as f32,
            false => self.case.width() * 0.17,
        };
        let message = if is_playing { 50.0 + situation.foot() } else { 0.0 };
        let rows = (self.rows_in_use(situation) + 1) as f32 * row.max(60.0);
        self.case = centred(self.case, self.case.width(), rows + message + 2.0 * self.steel);
    }

    /// The main button over the two others, or if `in_one_row` beside them.
    fn result_buttons(&mut self, area: Rect, height: f32, in_one_row: bool) {
        let mut others = area.with_min_y(area.bottom() - (height - 6.0).max(TARGET));
        self.submit = above(others, MARGIN, height);
        if in_one_row {
            self.submit = others.with_max_x(others.left() + others.width() * 0.44);
            others.min.x = self.submit.right() + MARGIN;
        }
        (self.others, self.dock) = (others, self.submit.union(others));
    }

    /// Takes the room for a result's remarks from the bottom of `area`.
    fn remarks_under(&mut self, area: &mut Rect, situation: Situation, line: f32, most: f32) {
        let wraps = situation.has_stars && area.width() < 330.0 * self.text_scale;
        let height = (f32::from(situation.remarks + u8::from(wraps)) * line).min(most);
        if height > 0.0 {
            self.remarks = area.with_min_y(area.bottom() - height);
            area.max.y = self.remarks.top() - 4.0;
        }
    }

    /// The door over the title and its lines, in the middle of `area`.
    fn stage(&mut self, area: Rect, [title, detail]: [f32; 2], widest_door: f32) {
        let side = (area.height() - title - detail - 4.0).min(widest_door).max(0.0);
        let used = centred(area, area.width(), side + 4.0 + title + detail);
        self.door = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), used);
        (self.title, self.detail) =
            used.with_min_y(self.door.bottom() + 4.0).split_top_bottom_at_y(used.bottom() - detail);
    }

    /// The target of a piece in the tray.
    pub fn tray_cell(&self, piece: usize) -> Rect {
        let is_wide = self.arrangement == Arrangement::Wide;
        let rows = self.tray_rows;
        let columns = self.rules.piece_count().div_ceil(rows);
        let padding = ((self.tray.height() - 2.0 * TARGET) * 0.07).clamp(0.0, 10.0);
        let inside =
            self.tray.shrink2(vec2(if columns < 5 || is_wide { padding } else { 0.0 }, padding));
        let grid = centred(inside, columns as f32 * 112.0, inside.height() * [0.8, 1.0][rows - 1]);
        let size = grid.size() / vec2(columns as f32, rows as f32);
        let (column, row) = (piece % columns, piece / columns);
        // A shorter last row stands in the middle.
        let lacking = ((row + 1) * columns).saturating_sub(self.rules.piece_count());
        let place = vec2(column as f32 + lacking as f32 / 2.0, row as f32);
        Rect::from_min_size(grid.min + size * place, size)
    }

    /// The centre and the radius of a piece in the tray. Tall cells leave room for its key below.
    pub fn tray_peg(&self, piece: usize) -> (Pos2, f32) {
        let cell = self.tray_cell(piece);
        let has_key = cell.height() > 80.0 && self.arrangement == Arrangement::Wide;
        let room = if has_key {
            cell.with_max_y(cell.bottom() - 2.0 * Self::KEY_RADIUS - 2.0)
        } else {
            cell
        };
        (room.center(), (room.height() * 0.425).min(room.width() * 0.39))
    }

    /// Where a piece's key is written, and the radius of the disc under it.
    pub fn tray_key(&self, piece: usize) -> (Pos2, f32) {
        let (cell, (centre, radius)) = (self.tray_cell(piece), self.tray_peg(piece));
        if centre != cell.center() {
            return (centre + vec2(0.0, radius * 1.1 + 3.0 + Self::KEY_RADIUS), Self::KEY_RADIUS);
        }
        // Beside the peg where there is room, else on its edge.
        let aside =
            (radius + 9.0).min(cell.width() / 2.0 - 6.0).min(self.tray.right() - centre.x - 13.0);
        (centre + vec2(aside, radius * 0.72), 8.0)
    }
}

pub fn is_wide(viewport: &Viewport) -> bool {
    let size = viewport.rect.size();
    !viewport.is_portrait() && viewport.text_scale == 1.0 && size.x >= 1040.0 && size.y >= 600.0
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
