//! A phone on its side, and any wide window with large text.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::{Arrangement, Aside, GAP, Layout, Situation, THINNEST_PLAYED_ROW, centred};
use crate::ui::{DoorPose, TARGET};

impl Layout {
    pub fn landscape(&mut self, window: Rect, situation: Situation) {
        self.arrangement = Arrangement::Landscape;
        let area = centred(window, 860.0 * self.text_scale, window.height());
        self.steel = (area.height() / 60.0).clamp(5.0, 12.0);
        let share = match situation.aside {
            Aside::Page => 0.5,
            Aside::Hint | Aside::Reason => 0.47,
            _ => 0.415,
        };
        let widest = if situation.aside.is_hint() { 400.0 } else { 340.0 };
        let side_width = (area.width() * share).clamp(224.0, widest * self.text_scale);
        // The drums and the slots stay large enough to press.
        let targets = (self.rules.positions().min(5) as f32 + 3.0) * TARGET + self.steel + 1.0;
        let leaves = if situation.aside == Aside::Page { 0.0 } else { targets };
        let side_width = side_width.min(area.width() - leaves);
        let side = area.with_min_x(area.right() - side_width);
        self.case = area.with_max_x(side.left() - 10.0);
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
        self.compact_dock(side, ((side.height() - 190.0) / 2.9).clamp(48.0, 92.0));
        let mut status =
            side.with_min_y(self.leave.bottom() + GAP).with_max_y(self.dock.top() - GAP);
        if situation.aside.is_hint() {
            let height = self.hint_height(situation.aside) * 1.1;
            self.aside = side.with_min_y(status.top().max(side.bottom() - height));
        } else if situation.aside == Aside::Notes {
            self.aside = self.notes_card();
        }
        let has_card = self.aside.is_positive();
        if has_card {
            status.max.y = self.aside.top() - GAP;
        }
        if situation.is_paused() && self.door_over_case(situation) {
            (self.title, self.detail) = status.split_top_bottom_at_fraction(0.5);
        } else if status.height() > 150.0 * self.text_scale {
            self.stage(status, [30.0, 20.0].map(|it| it * self.text_scale), side_width);
        } else {
            let share = if has_card { 0.88 } else { 1.0 };
            let door = Vec2::splat((status.height() * share).min(side_width * 0.44));
            self.door = Align2::LEFT_CENTER.align_size_within_rect(door, status);
            let beside = status.with_min_x(self.door.right() + GAP);
            (self.title, self.detail) = centred(beside, side_width, 76.0 * self.text_scale)
                .split_top_bottom_at_fraction(0.46);
        }
        if has_card && status.height() < 60.0 * self.text_scale {
            [self.title, self.detail, self.door] = [Rect::NOTHING; 3];
        }
        if situation.aside == Aside::Page {
            (self.aside, self.door_is_in_case) = (side, true);
            self.shorten_case(situation);
        }
    }
}
