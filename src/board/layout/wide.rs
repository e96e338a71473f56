//! A desktop's window.

use bevy_egui::egui::{Rect, vec2};

use super::{Arrangement, Aside, Layout, Situation, above, centred};
use crate::ui::{DoorPose, TARGET};

impl Layout {
    pub fn wide(&mut self, window: Rect, situation: Situation) {
        self.arrangement = Arrangement::Wide;
        self.steel = 18.0;
        self.tray_rows = if self.rules.piece_count() > 3 { 2 } else { 1 };
        let area = centred(window, 1400.0, 860.0);
        let case_width = (area.width() * 0.41).min(520.0);
        self.icon_buttons(area, situation);
        self.leave.set_width(156.0);
        if situation.aside == Aside::Result {
            return self.wide_result(area, case_width, situation);
        }
        self.case = centred(area, case_width, area.height());
        let left = area.with_max_x(self.case.left() - 22.0);
        let right = area.with_min_x(self.case.right() + 22.0);
        let tray_height = (area.height() * 0.36).min(300.0);
        // Before the first try there is no clue to explain, and the dock has its column to itself.
        let is_alone = situation.is_paused() && situation.played == 0;
        let foot =
            if is_alone { centred(right, right.width(), tray_height + 138.0) } else { right };
        self.submit = foot.with_min_y(foot.bottom() - 60.0);
        self.others = above(self.submit, 10.0, 52.0);
        self.tray = above(self.others, 16.0, tray_height);
        self.dock = self.tray.union(self.submit);
        let column = right.with_min_y(self.menu.bottom() + 14.0);
        self.aside = match situation.aside {
            Aside::Nothing | Aside::Result => Rect::NOTHING,
            Aside::Hint => column.with_min_y(column.bottom() - (column.height() * 0.47).min(310.0)),
            Aside::Reason => column.with_min_y(column.top().max(column.bottom() - 640.0)),
            Aside::Notes => self.notes_card(),
            Aside::Page => right,
        };
        let under = if self.aside.is_positive() { self.aside } else { self.tray };
        let plate = column.with_max_y(under.top() - 16.0);
        self.info = Some(plate).filter(|plate| plate.height() > 100.0 && !is_alone);

        let stage = left.with_min_y(self.leave.bottom() + 10.0);
        if is_alone && self.door_over_case(situation) {
            // The code stands close under its door, with room for a message below.
            self.case = self.case.translate(vec2(0.0, -50.0));
            self.caption = Some(self.case.with_min_y(self.case.bottom()).with_max_y(area.bottom()));
            let rise = vec2(0.0, self.door.center().y - self.tray.center().y);
            for part in [&mut self.tray, &mut self.others, &mut self.submit, &mut self.dock] {
                *part = part.translate(rise);
            }
            let level = Rect::from_x_y_ranges(left.x_range(), self.door.y_range());
            (self.title, self.detail) =
                Rect::from_center_size(level.center(), vec2(left.width(), 214.0))
                    .split_top_bottom_at_fraction(0.3);
        } else {
            // A review's door stands open.
            let is_open = situation.aside == Aside::Page && situation.is_over;
            let width = left.width() * if is_open { 2.0 / DoorPose::OPEN_WIDTH } else { 1.0 };
            self.stage(stage, [64.0, 150.0], width);
            self.shorten_case(situation);
        }
    }

    fn wide_result(&mut self, area: Rect, case_width: f32, situation: Situation) {
        let right = area
            .with_min_x(area.right() - TARGET - 16.0 - case_width)
            .with_max_x(area.right() - TARGET - 16.0);
        let remarks = (36.0 * f32::from(situation.remarks)).min(area.height() * 0.18);
        let column = centred(
            right,
            case_width,
            if situation.is_simple { 190.0 } else { 250.0 }
                + 68.0 * situation.played as f32
                + remarks,
        );
        self.result_buttons(column, 58.0, situation.is_simple);
        let mut case = column.with_max_y(self.dock.top() - if remarks > 0.0 { 6.0 } else { 16.0 });
        self.remarks_under(&mut case, situation, 36.0, remarks);
        self.case = case;
        let stage = area.with_max_x(right.left() - 24.0).with_min_y(self.leave.bottom());
        self.stage(
            stage,
            if situation.has_stars { [88.0, 104.0] } else { [96.0, 58.0] },
            stage.width() * 2.0 / DoorPose::OPEN_WIDTH,
        );
    }
}
