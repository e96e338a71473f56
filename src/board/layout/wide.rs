//! A desktop's window.

use bevy_egui::egui::Rect;

use super::{Arrangement, Aside, Layout, Progress, above, centred};
use crate::ui::{DoorPose, TARGET};

impl Layout {
    pub(super) fn wide(&mut self, window: Rect, progress: Progress) {
        self.arrangement = Arrangement::Wide;
        self.steel = 18.0;
        let area = centred(window, 1400.0, 860.0);
        let case_width = (area.width() * 0.41).min(520.0);
        self.icon_buttons(area, progress);
        self.leave.set_width(156.0);
        if progress.aside == Aside::Result {
            return self.wide_result(area, case_width, progress);
        }
        self.case = centred(area, case_width, area.height());
        let left = area.with_max_x(self.case.left() - 22.0);
        let right = area.with_min_x(self.case.right() + 22.0);
        self.submit = right.with_min_y(right.bottom() - 60.0);
        let buttons = above(self.submit, 10.0, 52.0);
        self.erase = buttons.with_max_x(buttons.center().x - 5.0);
        self.hint = buttons.with_min_x(buttons.center().x + 5.0);
        self.tray = above(buttons, 16.0, (area.height() * 0.42).min(310.0));
        self.dock = self.tray.union(self.submit);
        self.info =
            Some(right.with_min_y(self.menu.bottom() + 18.0).with_max_y(self.tray.top() - 16.0));

        let stage = left.with_min_y(self.leave.bottom() + 10.0);
        match progress.aside {
            Aside::Card => {
                self.aside = left.with_min_y(left.bottom() - (left.height() * 0.33).min(240.0));
                self.stage(stage.with_max_y(self.aside.top() - 10.0), [52.0, 28.0], left.width());
            }
            // A review's door stands open.
            Aside::Page if !progress.guessing => {
                self.stage(stage, [64.0, 150.0], left.width() * 2.0 / DoorPose::OPEN_WIDTH)
            }
            _ => self.stage(stage, [64.0, 150.0], left.width()),
        }
        if progress.aside == Aside::Page {
            self.aside = right;
        }
    }

    fn wide_result(&mut self, area: Rect, case_width: f32, progress: Progress) {
        let right = area
            .with_min_x(area.right() - TARGET - 16.0 - case_width)
            .with_max_x(area.right() - TARGET - 16.0);
        let column = centred(right, case_width, 250.0 + 68.0 * progress.played as f32);
        self.result_buttons(column, 58.0, false);
        self.case = column.with_max_y(self.dock.top() - 16.0);
        let stage = area.with_max_x(right.left() - 24.0).with_min_y(self.leave.bottom());
        self.stage(stage, [96.0, 58.0], stage.width() * 2.0 / DoorPose::OPEN_WIDTH);
    }
}
