//! A phone held upright.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{Aside, GAP, Layout, MARGIN, Progress, THINNEST_PLAYED_ROW, above, centred};
use crate::ui::TARGET;

/// The padlock row, the current row and two more.
const SHORTEST_CASE: f32 = 190.0;
/// The case without a row to play in.
const EMPTY_CASE: f32 = 60.0;
/// The door and the result's lines at their smallest.
const SHORTEST_STAGE: f32 = 160.0;
/// Taller than this, a row would only be empty.
const TALLEST_ROW: f32 = 76.0;

impl Layout {
    pub(super) fn portrait(&mut self, window: Rect, progress: Progress) {
        let area = centred(window, 540.0, window.height());
        let header = area.with_max_y(area.top() + TARGET);
        // The steel is as thick as the widest row of targets allows.
        let spare_width = area.width() - (self.rules.positions() + 2) as f32 * TARGET - 30.0;
        self.steel = (spare_width / 2.0).min(area.height() / 64.0 - 3.0).clamp(5.0, 12.0);
        self.icon_buttons(header, progress);
        if progress.aside == Aside::Result {
            return self.portrait_result(area, progress);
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
        match progress.aside {
            Aside::Nothing | Aside::Result => {}
            Aside::Card => {
                self.shorten_tray(TARGET + 1.0);
                // Large text gives up some of its size before the rows that it is about have to scroll.
                let usual = (area.height() * 0.15).max(94.0);
                let rows = 110.0 + THINNEST_PLAYED_ROW * progress.played as f32;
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
                    false => {
                        EMPTY_CASE
                            + 2.0 * self.steel
                            + (area.height() * 0.05).min(42.0) * progress.played as f32
                    }
                };
                (self.case, self.notes) = (area, Rect::NOTHING);
                self.aside = area.with_min_y(area.top() + rows.min(area.height() * 0.49) + MARGIN);
            }
        }
        let below = if progress.aside == Aside::Nothing { self.dock } else { self.aside };
        self.case.max.y = below.top() - MARGIN;

        // What a short board cannot fill goes to the door.
        let rows = if progress.is_before_play() { 0 } else { self.rules.tries() };
        let spare = self.case.height() - TALLEST_ROW * (rows + 1) as f32;
        self.door_is_in_case = spare < 100.0 || progress.aside == Aside::Page;
        if !self.door_is_in_case {
            let (upper, case) = self.case.split_top_bottom_at_y(self.case.top() + spare);
            self.door = Rect::from_center_size(
                upper.center() - vec2(0.0, 4.0),
                Vec2::splat((spare - 12.0).min(area.width() * 0.8)),
            );
            self.case = case;
        }
    }

    fn portrait_result(&mut self, area: Rect, progress: Progress) {
        let (played, growth) = (progress.played as f32, self.text_scale.powf(0.6));
        let least_rows = EMPTY_CASE
            + 2.0 * self.steel
            + played * THINNEST_PLAYED_ROW.max(18.0 * self.text_scale);
        self.result_buttons(area, 52.0 * growth, area.height() - least_rows < 300.0);
        let room = area.with_max_y(self.dock.top() - GAP);
        let wanted = (room.height() * 0.44)
            .clamp(least_rows, least_rows.max(EMPTY_CASE + 8.0 + played * 48.0));
        self.case =
            room.with_min_y(room.bottom() - wanted.min(room.height() - SHORTEST_STAGE * growth));
        let stage = room.with_max_y(self.case.top() - 4.0);
        let title = (stage.height() * 0.18).clamp(32.0, 56.0 * growth);
        // The open door has to pass between the two buttons at the top.
        self.stage(stage, [title, 38.0 * growth], area.width() * 0.6);
    }
}
