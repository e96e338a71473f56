//! A phone on its side, and any wide window with large text.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::{
    Arrangement, Aside, GAP, Grid, Layout, MARGIN, Noting, Situation, THINNEST_PLAYED_ROW, centred,
};
use crate::ui::{DoorPose, TARGET};

/// What the editor of the notes has to leave to the rows.
const NARROWEST_CASE: f32 = 265.0;

impl Layout {
    pub fn landscape(&mut self, window: Rect, situation: Situation) {
        self.arrangement = Arrangement::Landscape;
        let area = centred(window, 860.0 * self.text_scale, window.height());
        let share = if situation.aside == Aside::Page { 0.5 } else { 0.39 };
        let side_width = (area.width() * share).clamp(224.0, 340.0 * self.text_scale);
        let side = area.with_min_x(area.right() - side_width);
        self.case = area.with_max_x(side.left() - 10.0);
        self.steel = (area.height() / 60.0).clamp(5.0, 12.0);
        self.icon_buttons(side.with_max_y(side.top() + TARGET), situation);
        if situation.aside == Aside::Result {
            let growth = (side.height() / 360.0).clamp(1.0, self.text_scale);
            self.result_buttons(side, 48.0 * growth, situation.is_simple);
            let rows = 70.0 + THINNEST_PLAYED_ROW * situation.played as f32 - 2.0 * self.steel;
            let (mut case, most) = (self.case, (area.height() - rows - 4.0).max(22.0));
            self.remarks_under(
                &mut case,
                situation,
                22.0 * self.text_scale.powf(0.6),
                most.min(area.height() * 0.27),
            );
            self.case = case;
            self.shorten_case(situation);
            self.remarks = self.remarks.translate(vec2(0.0, self.case.bottom() - case.bottom()));
            // The open door has to pass below the button at the top left.
            let stage = side
                .with_min_y(self.leave.bottom())
                .with_max_y(self.dock.top() - if situation.has_stars { 4.0 } else { GAP });
            return self.stage(
                stage,
                [38.0 * growth, if situation.has_stars { 48.0 } else { 38.0 } * growth],
                side_width * 2.0 / DoorPose::OPEN_WIDTH,
            );
        }
        self.compact_dock(side, ((side.height() - 190.0) / 2.9).clamp(48.0, 92.0), false);
        let mut status =
            side.with_min_y(self.leave.bottom() + GAP).with_max_y(self.dock.top() - GAP);
        if situation.aside == Aside::Hint {
            self.aside =
                side.with_min_y(status.top().max(side.bottom() - self.hint_height() * 1.1));
            status.max.y = self.aside.top() - GAP;
        }
        if situation.is_paused() && self.door_over_case(situation) {
            (self.title, self.detail) = status.split_top_bottom_at_fraction(0.5);
        } else if status.height() > 150.0 * self.text_scale {
            self.stage(status, [30.0, 20.0].map(|it| it * self.text_scale), side_width);
        } else {
            let share = if situation.aside == Aside::Hint { 0.88 } else { 1.0 };
            let door = Vec2::splat((status.height() * share).min(side_width * 0.44));
            self.door = Align2::LEFT_CENTER.align_size_within_rect(door, status);
            let beside = status.with_min_x(self.door.right() + GAP);
            (self.title, self.detail) = centred(beside, side_width, 76.0 * self.text_scale)
                .split_top_bottom_at_fraction(0.46);
        }
        match situation.aside {
            Aside::Nothing if situation.noting == Noting::Marked => self.grid_under_rows(situation),
            Aside::Nothing | Aside::Result => {}
            Aside::Hint => {
                self.grid_under_rows(situation);
                if status.height() < 60.0 * self.text_scale {
                    [self.title, self.detail, self.door] = [Rect::NOTHING; 3];
                }
            }
            Aside::Notes => {
                self.aside = self.erase.union(self.submit);
                let left = (side.right() - Grid::width_to_edit(self.rules))
                    .clamp(area.left() + NARROWEST_CASE + 10.0, side.left());
                let room = side.with_min_x(left).with_max_y(self.aside.top() - MARGIN);
                if self.edit_grid_in(room, room.height()).is_some() {
                    (self.case.max.x, self.aside.min.x) = (left - 10.0, left);
                    [self.title, self.detail, self.door] = [Rect::NOTHING; 3];
                    [self.leave, self.help, self.menu] = [Rect::NOTHING; 3];
                }
            }
            Aside::Page => {
                (self.aside, self.door_is_in_case) = (side, true);
                self.shorten_case(situation);
            }
        }
    }
}
