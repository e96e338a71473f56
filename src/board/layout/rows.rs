//! The rows inside the case, and the places within a row.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{
    Arrangement, Aside, Layout, Row, Situation, THINNEST_PLAYED_ROW, THINNEST_ROW, centred,
};
use crate::ui::TARGET;

/// No more unplayed rows than this take room from the played ones.
const MOST_ROWS_AHEAD: usize = 10;

impl Layout {
    /// The current row is the largest, and unplayed rows give up their space first.
    pub fn fill_case(&mut self, situation: Situation) {
        let inside = self.case.shrink(self.steel);
        let is_roomy = situation.is_simple && self.arrangement == Arrangement::Wide;
        let has_prompt = (situation.has_prompt || is_roomy)
            && self.has_rows_ahead(situation)
            && situation.aside == Aside::Nothing
            && self.caption.is_none()
            && (self.grid.is_none() || self.arrangement == Arrangement::Wide);
        self.has_prompt = has_prompt;
        let (width, height) = (
            inside.width(),
            inside.height() - 60.0 * self.text_scale.sqrt() * f32::from(has_prompt),
        );
        let positions = self.rules.positions() as f32;
        self.label_width =
            (width * 0.095).min(width - (positions + 2.0) * TARGET).max(26.0).floor();
        let for_slots = width
            - self.label_width
            - (width * (0.22 + 0.07 * self.text_scale)).clamp(74.0, 140.0 * self.text_scale);
        let for_targets = TARGET.min((width - self.label_width - 2.0 * TARGET) / positions);
        self.pitch = (for_slots / positions).max(for_targets);

        // A short board's rows grow to fill the case.
        let is_cut_short = !self.has_rows_ahead(situation);
        // Then the unplayed rows get only what is left over.
        let is_shared = self.arrangement != Arrangement::Wide
            && (situation.aside != Aside::Nothing || self.grid.is_some());
        let rows = self.rows_in_use(situation);
        let share = height / (rows + 1) as f32;
        let is_roomy = height > 400.0 && !is_shared;
        let code_height = (height * if is_roomy { 0.125 } else { 0.0 })
            .max(share * 0.9)
            .clamp(TARGET, (self.pitch * 1.1).max(TARGET));
        let current_height =
            (height * 0.125).clamp(50.0, 82.0).max((share * 1.12).min(self.pitch * 1.5));
        // Beside a hint, thin played rows need the room more than the empty one.
        let is_thin = height - code_height - current_height < 32.0 * situation.played as f32;
        let yields = is_shared && is_thin && situation.aside == Aside::Hint;
        let current_height = if yields { TARGET } else { current_height };
        let gap = if is_roomy { self.steel * 0.7 } else { 3.0 };
        let current = usize::from(situation.guessing);
        let unplayed = if is_cut_short {
            0
        } else {
            self.rules.tries().saturating_sub(situation.played + current)
        };
        let room = height - code_height - gap - current as f32 * current_height;
        let kept = if is_shared { 0 } else { unplayed.min(MOST_ROWS_AHEAD) };
        let fitting = (room - kept as f32 * THINNEST_ROW) / situation.played.max(1) as f32;
        let readable =
            THINNEST_PLAYED_ROW.max(if is_shared { 0.0 } else { 18.0 * self.text_scale });
        let played_height =
            fitting.min(current_height * 0.88).min(self.pitch.max(share)).max(readable);
        let spare = room - situation.played as f32 * played_height;
        // As many unplayed rows show as have room.
        let thinnest = if is_shared { 30.0 } else { THINNEST_ROW };
        let shown = unplayed.min((spare / thinnest + 0.01) as usize);
        let unplayed_height = (spare / shown.max(1) as f32).min(current_height * 0.95);

        let row_at = |top: f32, (height, peg): (f32, f32)| Row {
            rect: Rect::from_min_size(pos2(inside.left(), top), vec2(width, height)),
            peg_radius: peg / 2.0,
        };
        self.code = row_at(inside.top(), (code_height, (code_height * 0.7).min(self.pitch * 0.78)));
        let mut top = self.code.rect.bottom() + gap;
        self.history = (spare < -0.5).then(|| inside.with_min_y(top).with_max_y(top + room));
        for row in 0..self.rules.tries() {
            if let Some(history) = self.history.filter(|_| row == situation.played) {
                top = history.bottom();
            }
            let size = if row < situation.played {
                let gap = ((played_height - 20.0) * 0.24).max(2.0);
                (played_height, (played_height - gap).min(self.pitch * 0.83))
            } else if row < situation.played + current {
                (current_height, (current_height * 0.79).min(self.pitch * 0.87))
            } else if row < situation.played + current + shown {
                (unplayed_height, (unplayed_height * 0.54).min(self.pitch * 0.34))
            } else {
                (0.0, 0.0)
            };
            self.rows.push(row_at(top, size));
            top += size.0;
        }
    }

    /// Unplayed rows show while one is being built. With room, they also wait out a conflict, and
    /// what a lesson explains.
    fn has_rows_ahead(&self, situation: Situation) -> bool {
        situation.guessing
            || self.waits_in_full(situation)
            || (situation.aside == Aside::Page
                && !situation.is_over
                && self.arrangement != Arrangement::Portrait)
    }

    pub fn waits_in_full(&self, situation: Situation) -> bool {
        self.arrangement == Arrangement::Wide && situation.is_paused() && situation.played > 0
    }

    pub fn rows_in_use(&self, situation: Situation) -> usize {
        if self.has_rows_ahead(situation) { self.rules.tries() } else { situation.played }
    }

    /// The window that the played rows scroll in, and their height if they need to.
    pub fn scrolling(&self, played: usize) -> (Rect, f32) {
        let height = || self.rows[..played].iter().map(|row| row.rect.height()).sum();
        self.history.map_or((self.case, 0.0), |window| (window, height()))
    }

    /// Where a message covers no played row and not the one being built, the best place first.
    pub fn message_places(&self, situation: Situation, spares_code: bool) -> Vec<Rect> {
        let in_use = situation.played + usize::from(situation.guessing);
        let taken = if self.has_prompt { &self.rows[..] } else { &self.rows[..in_use] };
        let last = taken.last().map_or(self.code.rect, |row| row.rect);
        let inside = self.case.shrink2(vec2(self.steel * 1.4, self.steel));
        let below = inside.with_min_y(last.bottom() + 4.0 + self.steel * 0.5);
        let code = self.code.rect.expand2(vec2(4.0, 1.0));
        let status = self.title.union(self.detail);
        let side =
            Rect::from_x_y_ranges(self.dock.x_range(), self.leave.top()..=self.dock.top() - 4.0);
        let others = match self.arrangement {
            _ if situation.aside == Aside::Page => vec![],
            _ if situation.aside == Aside::Result => vec![status, status.union(self.door)],
            Arrangement::Portrait => {
                vec![code.with_min_y(self.detail.top()), code.with_min_y(self.leave.top())]
            }
            Arrangement::Landscape if situation.aside != Aside::Nothing => vec![],
            Arrangement::Landscape => vec![side.with_min_y(self.leave.bottom() + 4.0), side],
            Arrangement::Wide => vec![status],
        };
        let beside_door = (self.arrangement == Arrangement::Wide
            && situation.aside == Aside::Nothing)
            .then(|| status.with_min_y(self.door.bottom() - 40.0).with_max_y(self.door.bottom()));
        // On its side, the padlock row holds buttons.
        let (before, after) = match self.arrangement {
            Arrangement::Landscape => (others, Vec::new()),
            _ => (Vec::new(), others),
        };
        [below]
            .into_iter()
            .chain(self.caption.or(beside_door))
            .chain(before)
            .chain([code])
            .chain(after)
            .filter(|place| {
                place.height() > 20.0 && !(spares_code && place.intersects(self.code.rect))
            })
            .collect()
    }

    /// A message that stays leaves a phone's header and its buttons in view.
    pub fn may_stay_in(&self, place: Rect) -> bool {
        match self.arrangement {
            Arrangement::Portrait => place.top() >= self.detail.bottom(),
            _ => !place.intersects(self.menu),
        }
    }

    /// Whether Notes stands with Erase and Hint, and not in the case or as a grid.
    pub fn docks_notes(&self) -> bool {
        self.arrangement != Arrangement::Wide
            && self.notes.is_positive()
            && !self.notes.intersects(self.case)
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
        centred(area.translate(vec2(-1.5, 0.0)), area.width() - 9.0, 2.0 * row.peg_radius)
    }
}
