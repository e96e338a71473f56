//! A phone held upright.

use bevy_egui::egui::{Rect, vec2};

use super::{Aside, GAP, Layout, MARGIN, Situation, THINNEST_PLAYED_ROW, centred};
use crate::ui::TARGET;

/// The case without a row to play in.
const EMPTY_CASE: f32 = 60.0;
/// The door and the result's lines at their smallest.
const SHORTEST_STAGE: f32 = 160.0;

impl Layout {
    pub fn portrait(&mut self, window: Rect, situation: Situation) {
        let area = centred(window, 540.0, window.height());
        // The steel is as thick as the widest row of targets allows.
        let spare_width = area.width() - (self.rules.positions() + 2) as f32 * TARGET - 30.0;
        self.steel = (spare_width / 2.0).min(area.height() / 64.0 - 3.0).clamp(5.0, 12.0);
        self.header(area, situation);
        if situation.aside == Aside::Result {
            return self.portrait_result(area, situation);
        }
        self.compact_dock(area, ((area.height() - 350.0) / 5.2).clamp(47.0, 78.0));
        if situation.aside == Aside::Page {
            return self.portrait_page(area, situation);
        }
        let body = area.with_min_y(self.detail.bottom() + MARGIN);
        let below = self.card_under_case(body, situation);
        // Opening the notes must not move the drum that was pressed.
        let at_rest = if situation.aside == Aside::Notes { self.dock } else { below };
        self.case = body.with_max_y(at_rest.top() - MARGIN);
        self.door_is_in_case = !self.door_over_case(situation);
        self.case.max.y = below.top() - MARGIN;
    }

    /// The three buttons at the top of `area`, and the title between them.
    pub fn header(&mut self, area: Rect, situation: Situation) {
        let header = area.with_max_y(area.top() + TARGET);
        self.icon_buttons(header, situation);
        let between =
            header.with_min_x(self.leave.right() + 10.0).with_max_x(self.help.left() - GAP);
        let under = header.left_bottom() + vec2(0.0, 2.0);
        (self.title, self.detail) = match self.text_scale {
            1.0 => between.split_top_bottom_at_fraction(0.56),
            scale => (between, Rect::from_min_size(under, vec2(area.width(), 17.0 * scale))),
        };
    }

    /// Gives the card its place at the foot of `body`. Returns it, or without one the dock.
    pub fn card_under_case(&mut self, body: Rect, situation: Situation) -> Rect {
        self.aside = match situation.aside {
            Aside::Notes => self.notes_card(),
            Aside::Hint | Aside::Reason => {
                let open = if situation.hides_open_row { 0.0 } else { TARGET };
                let leaves = |row: f32| {
                    body.height() - 90.0 - 2.0 * self.steel - open - row * situation.played as f32
                };
                // The card gives up some of its size before the rows that it is about have to scroll.
                let wanted = self.hint_height(situation.aside);
                let modest = (wanted * 0.86).min(leaves(THINNEST_PLAYED_ROW));
                let least = 170.0 * self.text_scale.powf(0.4);
                let height = leaves(50.0).min(wanted).max(modest).max(least);
                body.with_min_y(body.bottom() - height)
            }
            _ => return self.dock,
        };
        self.aside
    }

    fn portrait_page(&mut self, area: Rect, situation: Situation) {
        let plaque = if situation.is_over { 0.0 } else { self.plaque().1 };
        let (played, bare) = (situation.played as f32, EMPTY_CASE + 2.0 * self.steel + plaque);
        let rows = match situation.guessing {
            // The page stays where it is, under the finger, for as long as the rows fit.
            true => (bare + 50.0 + THINNEST_PLAYED_ROW * played).max(area.height() * 0.38),
            false => bare + played * (area.height() * 0.056f32.max(0.22 / played)).min(48.0),
        };
        self.case = area.with_max_y(area.top() + rows.min(area.height() * 0.49));
        (self.aside, self.door_is_in_case) = (area.with_min_y(self.case.bottom() + MARGIN), true);
    }

    fn portrait_result(&mut self, area: Rect, situation: Situation) {
        let (played, growth) = (situation.played as f32, self.text_scale.powf(0.6));
        let least_rows = EMPTY_CASE
            + 2.0 * self.steel
            + played * THINNEST_PLAYED_ROW.max(18.0 * self.text_scale);
        let line = 22.0 * growth;
        let spare = area.height() - least_rows - line * f32::from(situation.remarks);
        self.result_buttons(area, 52.0 * growth, spare < 300.0 * growth || situation.is_simple);
        let is_crowded = situation.remarks > 0 && spare < 380.0 * growth;
        let gap = if is_crowded { 4.0 } else { GAP };
        let mut room = area.with_max_y(self.dock.top() - gap);
        self.remarks_under(&mut room, situation, line, area.height() * 0.18);
        let wanted = (room.height() * if situation.has_stars { 0.4 } else { 0.44 })
            .clamp(least_rows, least_rows.max(EMPTY_CASE + 8.0 + played * 48.0));
        self.case =
            room.with_min_y(room.bottom() - wanted.min(room.height() - SHORTEST_STAGE * growth));
        let stage = room.with_max_y(self.case.top() - gap);
        let title = (stage.height() * 0.18).clamp(32.0, 56.0 * growth);
        // The open door has to pass between the two buttons at the top.
        let stars = (stage.height() * 0.21).clamp(48.0 * growth, 72.0 * growth);
        let detail = if situation.has_stars { stars } else { 38.0 * growth };
        self.stage(stage, [title, detail], area.width() * 0.6);
    }
}
