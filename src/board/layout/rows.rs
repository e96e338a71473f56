//! The rows inside the case, and the places within a row.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{
    Arrangement, Aside, Layout, Progress, Row, THINNEST_PLAYED_ROW, THINNEST_ROW, centred,
};
use crate::ui::TARGET;

const CASE_PADDING: f32 = 4.0;
/// No more unplayed rows than this take room from the played ones.
const MOST_ROWS_AHEAD: usize = 10;

impl Layout {
    /// The current row is the largest, and unplayed rows give up their space first.
    pub(super) fn fill_case(&mut self, progress: Progress) {
        let inside = self.case.shrink(CASE_PADDING);
        let (width, height) = (inside.width(), inside.height());
        self.label_width = (width * 0.095).round();
        let for_slots = width
            - self.label_width
            - (width * (0.22 + 0.07 * self.text_scale)).min(140.0 * self.text_scale);
        let positions = self.rules.positions() as f32;
        let for_targets = TARGET.min((width - self.label_width - 2.0 * TARGET) / positions);
        self.pitch = (for_slots / positions).max(for_targets);

        let code_height = (height * 0.1).clamp(TARGET, 70.0);
        let current_height = (height * 0.115).clamp(50.0, 80.0);
        let current = usize::from(progress.guessing);
        let is_cut_short = progress.aside == Aside::Page
            && !progress.guessing
            && self.arrangement == Arrangement::Portrait;
        let unplayed = if is_cut_short {
            0
        } else {
            self.rules.tries().saturating_sub(progress.played + current)
        };
        let room = height - code_height - 2.0 - current as f32 * current_height;
        let fitting = (room - unplayed.min(MOST_ROWS_AHEAD) as f32 * THINNEST_ROW)
            / progress.played.max(1) as f32;
        let gives_way =
            progress.aside != Aside::Nothing && self.arrangement == Arrangement::Portrait;
        let readable =
            THINNEST_PLAYED_ROW.max(if gives_way { 0.0 } else { 18.0 * self.text_scale });
        let played_height = fitting.min(current_height * 0.84).min(self.pitch).max(readable);
        let spare = room - progress.played as f32 * played_height;
        // As many unplayed rows show as have room.
        let shown = unplayed.min((spare / THINNEST_ROW + 0.01) as usize);
        let unplayed_height = (spare / shown.max(1) as f32).min(current_height * 0.9);

        let row_at = |top: f32, (height, peg): (f32, f32)| Row {
            rect: Rect::from_min_size(pos2(inside.left(), top), vec2(width, height)),
            peg_radius: peg / 2.0,
        };
        self.code =
            row_at(inside.top(), (code_height, (code_height * 0.76).min(self.pitch * 0.84)));
        let mut top = self.code.rect.bottom() + 2.0;
        self.history = (spare < -0.5).then(|| inside.with_min_y(top).with_max_y(top + room));
        for row in 0..self.rules.tries() {
            if let Some(history) = self.history.filter(|_| row == progress.played) {
                top = history.bottom();
            }
            let size = if row < progress.played {
                let gap = ((played_height - 20.0) * 0.24).max(2.0);
                (played_height, (played_height - gap).min(self.pitch * 0.8))
            } else if row < progress.played + current {
                (current_height, (current_height * 0.8).min(self.pitch * 0.9))
            } else if row < progress.played + current + shown {
                (unplayed_height, (unplayed_height * 0.5).min(16.0))
            } else {
                (0.0, 0.0)
            };
            self.rows.push(row_at(top, size));
            top += size.0;
        }
    }

    /// The window that the played rows scroll in, and their height if they need to.
    pub fn scrolling(&self, played: usize) -> (Rect, f32) {
        let height = || self.rows[..played].iter().map(|row| row.rect.height()).sum();
        self.history.map_or((self.case, 0.0), |window| (window, height()))
    }

    /// Where a message covers no played row and not the one being built, the best place first.
    pub fn message_places(&self, progress: Progress) -> Vec<Rect> {
        let taken = &self.rows[..progress.played + usize::from(progress.guessing)];
        let last = taken.last().map_or(self.code.rect, |row| row.rect);
        let below = self.case.with_min_y(last.bottom() + 6.0);
        let code = self.code.rect.expand2(vec2(4.0, 1.0));
        let status = self.title.union(self.detail);
        let others = match self.arrangement {
            _ if progress.aside == Aside::Page => vec![],
            Arrangement::Portrait => {
                vec![code.with_min_y(self.detail.top()), code.with_min_y(self.leave.top())]
            }
            _ if progress.aside == Aside::Card => vec![],
            Arrangement::Landscape => vec![
                status.with_min_y(self.leave.bottom() + 4.0).with_max_y(self.dock.top() - 4.0),
                status.with_min_y(self.leave.top()).with_max_y(self.dock.top() - 4.0),
            ],
            Arrangement::Wide => vec![status],
        };
        [below, code].into_iter().chain(others).filter(|place| place.height() > 20.0).collect()
    }

    /// The target of a slot.
    pub fn slot(&self, row: Row, slot: usize) -> Rect {
        let left = row.rect.left() + self.label_width + self.pitch * slot as f32;
        row.rect.with_min_x(left).with_max_x(left + self.pitch)
    }

    /// Where a row's number or the padlock goes.
    pub fn label(&self, row: Row) -> Rect {
        row.rect.with_max_x(row.rect.left() + self.label_width).with_min_x(row.rect.left() + 4.0)
    }

    fn right_of_slots(&self, row: Row) -> Rect {
        row.rect.with_min_x(self.slot(row, self.rules.positions()).left())
    }

    /// The targets of the two shortcuts, which stand where the row's answer will be.
    pub fn tools(&self, row: Row) -> [Rect; 2] {
        self.right_of_slots(row).split_left_right_at_fraction(0.5).into()
    }

    pub fn answer(&self, row: Row) -> Rect {
        let area = self.right_of_slots(row);
        centred(area, area.width() - 6.0, 2.0 * row.peg_radius)
    }
}
