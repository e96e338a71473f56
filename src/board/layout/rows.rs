//! The rows inside the case, and the places within a row.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use super::{
    Arrangement, Aside, LEGEND, Layout, MARGIN, RULE, Row, Situation, THINNEST_PLAYED_ROW, centred,
};
use crate::ui::TARGET;

/// Thinner than this, a wide window's unplayed rows become pips too.
const THINNEST_HOLES: f32 = 30.0;
const PIPS: f32 = 24.0;
const SLOT_NUMBERS: f32 = 15.0;
const PLAQUE_ON_DRUMS: f32 = 3.0;
/// Two lines and a button.
const SHORTEST_LEGEND: f32 = 104.0;

/// The heights of the padlock row, of a played row and of the open one.
struct Heights {
    code: f32,
    played: f32,
    open: f32,
}

impl Layout {
    /// The open row is the largest, and the played ones take what the unplayed ones leave.
    pub fn fill_case(&mut self, window_height: f32, situation: Situation) {
        let mut inside = self.case.shrink(self.steel);
        self.divide_width(inside.width());
        let is_wide = self.arrangement == Arrangement::Wide;
        let played = situation.played as f32;
        if !situation.is_over {
            let (height, taken) = self.plaque();
            inside.min.y += taken;
            let corner = inside.min + vec2(self.label_width, PLAQUE_ON_DRUMS - height);
            let width = self.pitch * self.rules.positions() as f32;
            self.repeats = Rect::from_min_size(corner, vec2(width, height));
        }
        if situation.is_supposing {
            let (growth, rows) = (self.text_scale.sqrt(), (played + 2.5) * self.pitch);
            let height = (inside.height() - rows).clamp(80.0 * growth, 148.0 * growth);
            // Over the open notes it may have to wait for Done.
            let least = 2.0 * TARGET + 14.0 + THINNEST_PLAYED_ROW * played;
            if situation.aside == Aside::Nothing || inside.height() - height >= least {
                self.supposing = inside.with_min_y(inside.bottom() - height);
                inside.max.y = self.supposing.top();
            }
        }
        let is_ahead = self.has_rows_ahead(situation);
        self.has_prompt = (situation.has_prompt || (situation.is_simple && is_wide))
            && is_ahead
            && situation.aside == Aside::Nothing
            && !situation.is_supposing
            && self.caption.is_none();
        let prompt = 60.0 * self.text_scale.sqrt() * f32::from(self.has_prompt);
        // The rule gives way before the rows would have to scroll, and sooner while they are studied.
        let others = prompt + if situation.hides_open_row { 64.0 } else { 100.0 };
        let left = |row: f32| inside.height() - others - row * played;
        let thinnest = match situation.aside.is_hint() {
            true => 32.0,
            false if situation.is_supposing => TARGET,
            false => THINNEST_PLAYED_ROW,
        };
        let legend = LEGEND * if is_wide { 1.25 } else { self.text_scale.sqrt() };
        let for_legend = (left(36.0) - 10.0).min(legend);
        if situation.has_rule && is_ahead && left(thinnest) >= TARGET {
            let growth = self.text_scale.sqrt();
            let height = left(36.0).clamp(50.0 * growth, RULE * growth);
            self.rule = inside.with_min_y(inside.bottom() - height.min(left(thinnest)));
            inside.max.y = self.rule.top();
        }
        if situation.has_legend && for_legend >= SHORTEST_LEGEND {
            self.legend = inside.with_min_y(inside.bottom() - for_legend);
            inside.max.y = self.legend.top();
        }
        let gap = if situation.numbers_slots {
            SLOT_NUMBERS + 3.0
        } else if self.steel > 8.0 && (is_ahead || is_wide) {
            self.steel * 0.7
        } else {
            3.0
        };
        let in_use = situation.played + usize::from(situation.guessing);
        let shows_unplayed = is_ahead && (is_wide || !situation.aside.is_hint());
        let unplayed = if shows_unplayed { self.rules.tries().saturating_sub(in_use) } else { 0 };
        let room = inside.height() - prompt - gap;
        let has_pips = unplayed > 0 && room - 100.0 - PIPS >= 32.0 * played;
        let heights = match is_ahead {
            true => self.in_play(room - PIPS * f32::from(has_pips), window_height, situation),
            false => self.at_rest(room, situation),
        };
        let for_played = room - heights.code - heights.open;
        let spare = for_played - played * heights.played;
        let holes = (spare / unplayed.max(1) as f32).min(heights.played);
        let holes = if is_wide && holes >= THINNEST_HOLES { holes } else { 0.0 };

        let row_at = |top: f32, height: f32, peg: f32| Row {
            rect: Rect::from_min_size(pos2(inside.left(), top), vec2(inside.width(), height)),
            peg_radius: peg / 2.0,
        };
        self.code = row_at(inside.top(), heights.code, (heights.code * 0.7).min(self.pitch * 0.78));
        let mut top = self.code.rect.bottom() + gap;
        if situation.numbers_slots {
            self.slot_numbers = inside.with_min_y(top - SLOT_NUMBERS).with_max_y(top);
        }
        self.history =
            (spare < -0.005).then(|| inside.with_min_y(top).with_max_y(top + for_played));
        self.spare =
            inside.with_min_y(top + (played * heights.played).min(for_played) + heights.open);
        for row in 0..self.rules.tries() {
            if let Some(history) = self.history.filter(|_| row == situation.played) {
                top = history.bottom();
            }
            let (height, peg) = if row < situation.played {
                let gap = ((heights.played - 20.0) * 0.22).max(2.0);
                (heights.played, (heights.played - gap).min(self.pitch * 0.83))
            } else if row < in_use {
                (heights.open, (heights.open * 0.79).min(self.pitch * 0.87))
            } else if row < in_use + unplayed {
                (holes, (holes * 0.54).min(self.pitch * 0.34))
            } else {
                (0.0, 0.0)
            };
            self.rows.push(row_at(top, height, peg));
            top += height;
        }
        if unplayed > 0 && holes == 0.0 && spare >= PIPS * 0.7 {
            let height = spare.min(76.0 * self.text_scale.sqrt());
            self.pips = self.spare.with_max_y(self.spare.top() + height);
        }
    }

    /// The plaque's height, and how much of the well it takes. It lies on the steel, and stands a
    /// little proud of the case and of the drums' window.
    pub fn plaque(&self) -> (f32, f32) {
        let height = (self.steel + 3.0).max(17.0) * self.text_scale.powf(0.7);
        (height, (height - self.steel - 5.0 - PLAQUE_ON_DRUMS).max(0.0))
    }

    fn divide_width(&mut self, width: f32) {
        let positions = self.rules.positions() as f32;
        // The padlock's target reaches out to the window's edge.
        let least = if positions < 6.0 { TARGET - MARGIN - self.steel } else { 0.0 };
        self.label_width =
            (width * 0.085).min(width - (positions + 2.0) * TARGET).floor().max(least).max(26.0);
        let rest = width - self.label_width;
        let for_answer = (width * (0.15 + 0.09 * self.text_scale)).min(140.0 * self.text_scale);
        let for_tools = 2.0 * TARGET - 4.0;
        let pitch = (rest - for_answer.max(for_tools)) / positions;
        self.pitch = pitch.max(TARGET.min((rest - for_tools) / positions));
    }

    /// They all shrink alike once `room` runs short. A board with no row to come may grow instead.
    fn in_play(&self, room: f32, window_height: f32, situation: Situation) -> Heights {
        let played = situation.played as f32;
        let row = self.pitch.min(window_height * 0.1).max(46.0);
        let has_open = f32::from(situation.guessing && !situation.hides_open_row);
        let most = if situation.played + 1 >= self.rules.tries() { 1.2 } else { 1.0 };
        let share = (room / (row * (1.36 + played + 1.1 * has_open))).min(most);
        let least_open = if situation.aside.is_hint() { TARGET } else { 50.0 };
        let open = (row * 1.1 * share).max(least_open) * has_open;
        let most = room - open - THINNEST_PLAYED_ROW * played;
        let code = (row * 1.36 * share.min(1.0)).min(most).max(TARGET);
        let readable = if situation.aside == Aside::Nothing { 18.0 * self.text_scale } else { 0.0 };
        let fitting = (room - code - open) / played.max(1.0);
        Heights {
            code,
            open,
            played: fitting.min(row * share).max(readable.max(THINNEST_PLAYED_ROW)),
        }
    }

    /// With no row to come, the played ones fill the case.
    fn at_rest(&self, room: f32, situation: Situation) -> Heights {
        let played = situation.played as f32;
        let share = room / (played + 1.0);
        let code = (share * 0.9).clamp(TARGET, (self.pitch * 1.1).max(TARGET));
        let tallest = (share.min(self.pitch * 1.32)).max(44.0);
        let fitting = ((room - code) / played.max(1.0)).min(tallest);
        let is_alone = self.arrangement == Arrangement::Wide || situation.aside == Aside::Nothing;
        let readable = if is_alone { 18.0 * self.text_scale } else { 0.0 };
        Heights { code, open: 0.0, played: fitting.max(readable.max(THINNEST_PLAYED_ROW)) }
    }

    /// At the end of the padlock row.
    pub fn door_in_case(&self, situation: Situation) -> Rect {
        let end = self.right_of_slots(self.code);
        if situation.shares_padlock_row {
            let end = end.with_min_x(end.center().x);
            let side = (end.height() + 2.0).min(end.width() * 1.04);
            return Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(side), end);
        }
        let end = end.with_min_x(end.left() + 9.0);
        Rect::from_center_size(end.center(), Vec2::splat(end.size().min_elem()))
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
        let last = self.rows.last().map_or(self.spare.top(), |row| row.rect.bottom());
        let top = if self.has_prompt { last.max(self.pips.bottom()) } else { self.spare.top() };
        // A prompt stays, so only without one may a message cover the rule.
        let spare = if self.has_prompt { self.spare } else { self.spare.union(self.rule) };
        let below = spare.shrink2(vec2(self.steel * 0.4, 0.0)).with_min_y(top + 4.0);
        let code = self.code.rect.expand2(vec2(4.0, 1.0));
        let status = self.title.union(self.detail);
        let side =
            Rect::from_x_y_ranges(self.dock.x_range(), self.leave.top()..=self.dock.top() - 4.0);
        let others = match self.arrangement {
            _ if situation.aside == Aside::Page => vec![],
            _ if situation.aside == Aside::Result => vec![status, status.union(self.door)],
            Arrangement::Portrait => {
                let title = if self.text_scale == 1.0 { status } else { self.detail };
                vec![title, code.with_min_y(self.detail.top()), code.with_min_y(self.leave.top())]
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

    /// A message that stays leaves the header's buttons in view.
    pub fn may_stay_in(&self, place: Rect) -> bool {
        match self.arrangement {
            Arrangement::Portrait => !place.intersects(self.leave),
            _ => !place.intersects(self.menu),
        }
    }

    /// The target of the padlock, which opens the notes.
    pub fn padlock(&self) -> Rect {
        let right = self.slot(self.code, 0).left();
        self.code.rect.with_max_x(right).with_min_x((right - TARGET).max(0.0))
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

    pub fn right_of_slots(&self, row: Row) -> Rect {
        row.rect.with_min_x(self.slot(row, self.rules.positions()).left())
    }

    /// The targets of the two shortcuts, which stand where the row's answer will be.
    pub fn tools(&self, row: Row) -> [Rect; 2] {
        let area = self.right_of_slots(row);
        let area = area.with_max_x(area.right().max(area.left() + 2.0 * TARGET));
        area.split_left_right_at_fraction(0.5).into()
    }

    pub fn answer(&self, row: Row) -> Rect {
        let area = self.right_of_slots(row);
        centred(area.translate(vec2(-1.5, 0.0)), area.width() - 9.0, 2.0 * row.peg_radius)
    }
}
