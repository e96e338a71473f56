//! The blocks that take input: buttons, grids, switches and steppers.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};
use code_breaker_core::Answer;

use super::{blocks::GAP, displays::cells, page::Cell};
use crate::{
    action::{Action, Reply},
    art::{Paint, darker},
    settings::{Change, Dial, MAX_VOLUME, Switch},
    ui::{Button, Canvas, Control, ControlId, Icon, Look, Role, TARGET, Text},
    words::{self, DialNames, Phrase, opponent},
};

/// Below this width, an answer's two numbers go one above the other.
const TWO_NUMBERS: f32 = 280.0;
/// More choices than this are keys of their own.
const MOST_TABS: usize = 6;
/// The height of a grid's headings, in rows.
const HEADINGS: f32 = 0.4;

/// As many as leave each label nearly its full size, and no row part empty.
fn columns(canvas: &Canvas, buttons: &[Button], width: f32) -> usize {
    let label_width = |button: &Button| {
        let detail = button.detail.as_ref().map(|text| {
            canvas.paragraph(text, Text::plain(14.0, canvas.theme.text), f32::INFINITY)
        });
        let label =
            canvas.paragraph(&button.label, Text::bold(16.0, canvas.theme.text), f32::INFINITY);
        detail.into_iter().chain([label]).map(|text| text.size().x).fold(0.0, f32::max)
    };
    let padding = if are_choices(buttons) { 16.0 } else { 20.0 + GAP };
    let needed = 0.85 * buttons.iter().map(label_width).fold(0.0, f32::max) + padding;
    let fits = |columns: usize| {
        (buttons.len() > 10 || buttons.len().is_multiple_of(columns))
            && columns as f32 * needed <= width + GAP
    };
    // Six tabs in one column would push their page out of sight.
    let fewest = if (4..=MOST_TABS).contains(&buttons.len()) { 2 } else { 1 };
    (fewest..=buttons.len()).rfind(|&columns| fits(columns)).unwrap_or(fewest)
}

pub fn button_height(canvas: &Canvas, buttons: &[Button]) -> f32 {
    let plain = if canvas.viewport.is_low() || are_choices(buttons) { TARGET } else { 50.0 };
    let growth = 20.0 * (canvas.viewport.text_scale - 1.0);
    match buttons {
        _ if buttons.iter().any(|button| button.detail.is_some()) => plain + 12.0 + 2.0 * growth,
        [only] if only.look == Look::Primary => plain + 12.0 + growth,
        _ => plain + growth,
    }
}

fn are_choices(buttons: &[Button]) -> bool {
    (2..=MOST_TABS).contains(&buttons.len())
        && buttons.iter().all(|it| it.state.is_some() && it.detail.is_none())
}

fn gap(buttons: &[Button]) -> f32 {
    if are_choices(buttons) { 0.0 } else { GAP }
}

pub fn buttons_height(canvas: &Canvas, buttons: &[Button], width: f32) -> f32 {
    let rows = buttons.len().div_ceil(columns(canvas, buttons, width)) as f32;
    rows * (button_height(canvas, buttons) + gap(buttons)) - gap(buttons)
}

pub fn button_grid(canvas: &mut Canvas, buttons: &[Button], rect: Rect) {
    let columns = columns(canvas, buttons, rect.width());
    let places = || buttons.iter().zip(cells(rect, buttons.len(), columns, gap(buttons)));
    let largest_label = canvas.common_label_size(places().map(|(button, place)| (place, button)));
    if are_choices(buttons) {
        canvas.well(rect, 15.0);
    }
    for (button, place) in places() {
        let button = &Button { largest_label, ..button.clone() };
        if are_choices(buttons) {
            choice(canvas, place, button)
        } else {
            canvas.button(place, button)
        }
    }
}

/// Only the chosen one is a raised key. The others are words in the groove.
fn choice(canvas: &mut Canvas, place: Rect, button: &Button) {
    let key = place.shrink(2.0);
    if button.look == Look::Chosen {
        return canvas.button_within(place, key, button);
    }
    let attention = canvas.list(place, button);
    if attention.hovered || attention.focused {
        canvas.button_face(key, Look::Plain, attention);
    }
    canvas.label(key.expand(1.0), button, canvas.theme.text);
}

/// Returns the face, for the label.
pub fn switch(canvas: &mut Canvas, rect: Rect, which: Switch, on: bool) -> Rect {
    let action = Action::Set(Change::Flip(which));
    let (name, detail) = words::switch(which);
    let control = Control::new(rect, &name, words::switch_state(which, on), action);
    let control = Control {
        role: Role::Switch,
        state: Some(on),
        detail: detail.as_deref().map(String::from),
        ..control
    };
    let attention = canvas.control(control, true);
    let (face, _) = canvas.button_face(rect, Look::Plain, attention);
    canvas.switch(face, on);
    face
}

pub fn stepper(canvas: &mut Canvas, rect: Rect, dial: Dial, level: u8) {
    let theme = canvas.theme;
    ends(
        canvas,
        rect,
        words::dial(dial),
        [Change::Less(dial), Change::More(dial)].map(Action::Set).map(|it| (it.into(), it)),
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

pub fn answer_height(width: f32) -> f32 {
    if width < TWO_NUMBERS { 2.0 * TARGET + GAP } else { TARGET }
}

pub fn answer(canvas: &mut Canvas, rect: Rect, answer: Answer) {
    let size = vec2(
        if rect.width() < TWO_NUMBERS { rect.width() } else { rect.width() / 2.0 - GAP },
        TARGET,
    );
    let Answer { exact, misplaced } = answer;
    let set = |id: &'static str, exact, misplaced| {
        (id.into(), Action::Reply(Reply::Set(Answer { exact, misplaced })))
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
        (Align2::LEFT_TOP, opponent::exact_dial(), greens, Icon::Check, canvas.theme.exact, exact),
        (
            Align2::RIGHT_BOTTOM,
            opponent::misplaced_dial(),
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

fn grid_pitch(canvas: &Canvas) -> f32 {
    TARGET + 2.0 * f32::from(!canvas.viewport.is_low()) + 14.0 * (canvas.viewport.text_scale - 1.0)
}

pub fn grid_height(canvas: &Canvas, columns: usize, headings: &[Phrase], cells: &[Cell]) -> f32 {
    let rows =
        cells.len().div_ceil(columns) as f32 + if headings.is_empty() { 0.0 } else { HEADINGS };
    rows * grid_pitch(canvas)
}

pub fn grid(
    canvas: &mut Canvas,
    mut rect: Rect,
    columns: usize,
    headings: &[Phrase],
    cells: &[Cell],
) {
    let pitch = vec2(rect.width() / columns as f32, grid_pitch(canvas));
    let style = Text::plain(14.0, canvas.theme.soft_text);
    for (column, heading) in headings.iter().enumerate() {
        let place = Rect::from_min_size(
            rect.min + vec2(pitch.x * column as f32, 0.0),
            pitch * vec2(1.0, HEADINGS),
        );
        canvas.text_in(heading, style, place, Align2::CENTER_CENTER);
    }
    rect.min.y += if headings.is_empty() { 0.0 } else { pitch.y * HEADINGS };
    for (index, cell) in cells.iter().enumerate() {
        let place = Rect::from_min_size(
            rect.min + pitch * vec2((index % columns) as f32, (index / columns) as f32),
            pitch,
        );
        match cell {
            Cell::Label(text) => _ = canvas.text_in(text, style, place, Align2::CENTER_CENTER),
            Cell::Button(button) => {
                let coin = Rect::from_center_size(
                    place.center(),
                    Vec2::splat(place.size().min_elem() - 3.0),
                );
                canvas.button_within(
                    place,
                    if button.look == Look::Earned { coin } else { place.shrink(2.0) },
                    button,
                );
            }
        }
    }
}
