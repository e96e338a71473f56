//! A phone held upright.

use bevy_egui::egui::{Rect, vec2};

use super::{Aside, GAP, Layout, MARGIN, Noting, Situation, THINNEST_PLAYED_ROW, centred};
use crate::ui::TARGET;

/// The padlock row, the current row and two more.
const SHORTEST_CASE: f32 = 190.0;
/// The case without a row to play in.
const EMPTY_CASE: f32 = 60.0;
/// The door and the result's lines at their smallest.
const SHORTEST_STAGE: f32 = 160.0;

impl Layout {
    pub fn portrait(&mut self, window: Rect, situation: Situation) {
        let area = centred(window, 540.0, window.height());
        let header = area.with_max_y(area.top() + TARGET);
        // The steel is as thick as the widest row of targets allows.
        let spare_width = area.width() - (self.rules.positions() + 2) as f32 * TARGET - 30.0;
        self.steel = (spare_width / 2.0).min(area.height() / 64.0 - 3.0).clamp(5.0, 12.0);
        self.icon_buttons(header, situation);
        if situation.aside == Aside::Result {
            return self.portrait_result(area, situation);
        }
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
        self.compact_dock(area, ((area.height() - 350.0) / 5.2).clamp(47.0, 78.0), true);
        self.case = area.with_min_y(self.detail.bottom() + MARGIN);
        let rows = 110.0 + THINNEST_PLAYED_ROW * situation.played as f32;
        let mut below = self.dock;
        match situation.aside {
            Aside::Nothing | Aside::Result => {}
            Aside::Hint => {
                // Large text gives up some of its size before the rows that it is about have to scroll.
                let spare =
                    (self.case.height() - MARGIN - rows).max(170.0 * self.text_scale.powf(0.4));
                self.aside = area.with_min_y(area.bottom() - self.hint_height().min(spare));
                below = self.aside;
            }
            Aside::Notes => {
                self.aside = self.erase.union(self.submit);
                // Eight targets need the margins too.
                let margins = (8.0 * TARGET + 1.0 - area.width()).clamp(0.0, 2.0 * MARGIN) / 2.0;
                let room = self
                    .case
                    .expand2(vec2(margins, 0.0))
                    .with_min_y(self.case.top() + SHORTEST_CASE)
                    .with_max_y(self.aside.top() - MARGIN);
                below = self.edit_grid_in(room, area.height() * 0.36).unwrap_or(below);
            }
            Aside::Page => {
                let (played, bare) = (situation.played as f32, EMPTY_CASE + 2.0 * self.steel);
                let rows = match situation.guessing {
                    // The page stays where it is, under the finger, for as long as the rows fit.
                    true => (bare + 50.0 + THINNEST_PLAYED_ROW * played).max(area.height() * 0.38),
                    false => {
                        bare + played * (area.height() * 0.056f32.max(0.22 / played)).min(48.0)
                    }
                };
                (self.case, self.notes) = (area, Rect::NOTHING);
                self.aside = area.with_min_y(area.top() + rows.min(area.height() * 0.49) + MARGIN);
                below = self.aside;
            }
        }
        self.case.max.y = below.top() - MARGIN;
        if situation.aside == Aside::Hint
            || (situation.aside == Aside::Nothing && situation.noting == Noting::Marked)
        {
            self.grid_under_rows(situation);
        }
        self.door_is_in_case = situation.aside == Aside::Page || !self.door_over_case(situation);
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
