//! Numbers between a minus and a plus: a setting, or the two halves of an answer.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Vec2, pos2, vec2};
use code_breaker_core::{Answer, ShownAnswer};

use super::{Block, GAP, Passages, Widget, said};
use crate::{
    features::AnswerAction,
    prelude::*,
    ui::{TARGET, art::darker, words::DialNames},
};

const STEPPER: f32 = 200.0;
/// Below this width, an answer's two numbers go one above the other.
const TWO_NUMBERS: f32 = 280.0;

struct Setting {
    dial: Dial,
    value: u8,
    action: fn(Change) -> Action,
}

/// With the number of slots.
struct AnswerEntry(ShownAnswer, usize);

impl Block {
    pub fn dial(dial: Dial, value: u8) -> Self {
        Self::dial_of(dial, value, Action::Set)
    }

    /// The same, for something other than the settings.
    pub fn dial_of(dial: Dial, value: u8, action: fn(Change) -> Action) -> Self {
        Self::of(Setting { dial, value, action })
    }

    pub fn answer_entry(answer: ShownAnswer, slots: usize) -> Self {
        Self::of(AnswerEntry(answer, slots))
    }
}

impl Widget for Setting {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let name = name(canvas, self.dial, width).size().y;
        if is_narrow(canvas, width) { name + TARGET + 4.0 } else { name.max(TARGET + 4.0) }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (at, anchor, width) = if is_narrow(canvas, rect.width()) {
            (rect.min, Align2::LEFT_TOP, rect.width())
        } else {
            (rect.left_center(), Align2::LEFT_CENTER, stepper_width(canvas, rect.width()))
        };
        canvas.place(name(canvas, self.dial, rect.width()), at + vec2(14.0, 0.0), anchor);
        let place = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(width, TARGET + 2.0), rect);
        stepper(canvas, place, self);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&spoken::dial(self.dial, self.value))
    }
}

impl Widget for AnswerEntry {
    fn height(&self, _: &Canvas, width: f32) -> f32 {
        if width < TWO_NUMBERS && self.0.whole().is_some() { 2.0 * TARGET + GAP } else { TARGET }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Some(Answer { exact, misplaced }) = self.0.whole() else {
            return one_number(canvas, rect, self);
        };
        let size = vec2(
            if rect.width() < TWO_NUMBERS { rect.width() } else { rect.width() / 2.0 - GAP },
            TARGET,
        );
        let set = |id: &'static str, exact, misplaced| {
            (
                id.into(),
                Action::Answers(AnswerAction::Set(ShownAnswer::Whole(Answer { exact, misplaced }))),
            )
        };
        let greens = [
            set("less-exact", exact.saturating_sub(1), misplaced),
            set("more-exact", exact + 1, misplaced),
        ];
        let yellows = [
            set("less-misplaced", exact, misplaced.saturating_sub(1)),
            set("more-misplaced", exact, misplaced + 1),
        ];
        for (anchor, names, choices, icon, colour, number) in [
            (Align2::LEFT_TOP, exact_dial(), greens, Icon::Check, canvas.theme.exact, exact),
            (
                Align2::RIGHT_BOTTOM,
                misplaced_dial(),
                yellows,
                Icon::Arrows,
                canvas.theme.misplaced,
                misplaced,
            ),
        ] {
            let place = anchor.align_size_within_rect(size, rect);
            ends(canvas, place, names, choices, false);
            let pill = vec2((size.x - 2.0 * TARGET - 8.0).min(84.0), 38.0);
            canvas.pill(
                Rect::from_center_size(place.center() - vec2(0.0, 1.5), pill),
                icon,
                colour,
                (number, 0.0),
            );
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

/// A rusted answer or a total, as its row will show it.
fn one_number(canvas: &mut Canvas, rect: Rect, &AnswerEntry(shown, slots): &AnswerEntry) {
    let (number, names, word) = match shown.exact() {
        Some(exact) => (exact, exact_dial(), "exact"),
        None => (shown.total().unwrap_or(0), total_dial(), "total"),
    };
    let set = |way, exact| {
        let answer = shown.showing(Answer { exact, misplaced: 0 });
        (ControlId::word(way, word), Action::Answers(AnswerAction::Set(answer)))
    };
    let place = Rect::from_center_size(rect.center(), vec2(rect.width().min(230.0), TARGET));
    ends(
        canvas,
        place,
        names,
        [set("less", number.saturating_sub(1)), set("more", number + 1)],
        false,
    );
    let size = vec2(place.width() - 2.0 * TARGET - 16.0, 38.0);
    let badges = Rect::from_center_size(place.center() - vec2(0.0, 1.5), size);
    canvas.shown_answer(badges, shown, f32::INFINITY, slots);
}

fn name(canvas: &Canvas, dial: Dial, width: f32) -> Arc<Galley> {
    let taken = if is_narrow(canvas, width) { 0.0 } else { stepper_width(canvas, width) };
    let style = Text::bold(17.0, canvas.theme.text);
    canvas.paragraph(&words::dial(dial).name, style, width - taken - 18.0)
}

fn stepper_width(canvas: &Canvas, width: f32) -> f32 {
    (width * 0.55).clamp(STEPPER, 250.0 * canvas.viewport.text_scale)
}

/// Whether two columns of text would be cramped.
fn is_narrow(canvas: &Canvas, width: f32) -> bool {
    width < 300.0 * canvas.viewport.text_scale
}

fn stepper(canvas: &mut Canvas, rect: Rect, &Setting { dial, value: level, action }: &Setting) {
    let theme = canvas.theme;
    ends(
        canvas,
        rect,
        words::dial(dial),
        [Change::Less(dial), Change::More(dial)].map(action).map(|it| (it.id(), it)),
        dial == Dial::TextSize,
    );
    if dial != Dial::Volume {
        let between = rect.shrink2(vec2(52.0, 2.0));
        canvas.window(between, 11.0);
        let between = between.shrink(4.0);
        canvas.text_in(
            &words::dial_value(dial, level),
            Text::heavy(19.0, theme.accent),
            between,
            Align2::CENTER_CENTER,
        );
        return;
    }
    let meter = rect.shrink2(vec2(58.0, 8.0));
    let pitch = meter.width() / f32::from(MAX_VOLUME);
    for step in 0..MAX_VOLUME {
        let foot = pos2(meter.left() + pitch * (f32::from(step) + 0.5), meter.bottom());
        let size = vec2(pitch * 0.66, meter.height() * (0.3 + 0.07 * f32::from(step + 1)));
        let bar = Align2::CENTER_BOTTOM.anchor_size(foot, size);
        if step < level {
            canvas.surface(bar, 3.0, darker(theme.lock, 0.3), Paint::gold());
        } else {
            canvas.outline(bar, 3.0, 1.0, theme.edge);
        }
    }
}

/// Less and more, at the two ends of `rect`.
fn ends(
    canvas: &mut Canvas,
    rect: Rect,
    names: DialNames,
    [less, more]: [(ControlId, Action); 2],
    preferred: bool,
) {
    for (anchor, text, (id, action), icon) in [
        (Align2::LEFT_CENTER, names.less, less, Icon::Minus),
        (Align2::RIGHT_CENTER, names.more, more, Icon::Plus),
    ] {
        let button = Button { id, preferred, ..Button::new(text, action).icon(icon) };
        canvas.button(anchor.align_size_within_rect(Vec2::splat(TARGET), rect), &button);
    }
}

fn exact_dial() -> DialNames {
    DialNames { name: t!("dial-exact"), less: t!("dial-exact-less"), more: t!("dial-exact-more") }
}

fn total_dial() -> DialNames {
    DialNames { name: t!("clue-total"), less: t!("dial-total-less"), more: t!("dial-total-more") }
}

fn misplaced_dial() -> DialNames {
    DialNames {
        name: t!("dial-misplaced"),
        less: t!("dial-misplaced-less"),
        more: t!("dial-misplaced-more"),
    }
}
