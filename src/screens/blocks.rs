//! Measures and paints each kind of block.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Vec2, pos2, vec2};
use code_breaker_core::{Answer, Code};

use super::Block;
use crate::{
    action::Action,
    settings::{Change, Dial, MAX_VOLUME, Switch},
    ui::{Button, Canvas, Counting, Icon, Look, TARGET, Text},
    words,
};

const GAP: f32 = 8.0;
const ABOVE_HEADING: f32 = 8.0;
const SWITCH: Vec2 = vec2(52.0, 30.0);
const SWITCH_PADDING: f32 = 26.0;
const STEPPER: f32 = 200.0;
const KEY_COLUMN: f32 = 0.4;
const FIGURES_ABREAST: usize = 3;

pub fn height(canvas: &Canvas, block: &Block, width: f32) -> f32 {
    let stacked = || texts(canvas, block, width).iter().map(|text| text.size().y).sum::<f32>();
    let tallest =
        || texts(canvas, block, width).iter().map(|text| text.size().y).fold(0.0, f32::max);
    match block {
        Block::Heading(_) => tallest() + ABOVE_HEADING - GAP / 2.0,
        Block::Pair(..) if is_narrow(canvas, width) => stacked(),
        Block::Text(_) | Block::Lead(_) | Block::Note(_) | Block::Pair(..) => tallest(),
        Block::Figures(figures) => {
            figures.len().div_ceil(FIGURES_ABREAST) as f32 * 58.0 * canvas.viewport.text_scale
        }
        Block::Bars { .. } | Block::Trend { .. } => {
            (canvas.viewport.rect.height() * 0.25 - 100.0).clamp(46.0, 110.0)
                + 36.0 * canvas.viewport.text_scale
        }
        Block::Buttons(buttons) => {
            let rows = buttons.len().div_ceil(columns(canvas, buttons, width)) as f32;
            rows * (button_height(canvas, buttons) + GAP) - GAP
        }
        Block::Switch { .. } => stacked() + SWITCH_PADDING,
        Block::Dial { .. } if is_narrow(canvas, width) => tallest() + TARGET + 4.0,
        Block::Dial { .. } => tallest().max(TARGET + 4.0),
        Block::Example { .. } => 48.0,
    }
}

pub fn paint(canvas: &mut Canvas, block: &Block, rect: Rect, classic_pegs: bool) {
    let texts = texts(canvas, block, rect.width());
    let place =
        |canvas: &Canvas, index: usize, at, anchor| canvas.place(texts[index].clone(), at, anchor);
    match block {
        Block::Heading(_) => {
            _ = place(canvas, 0, rect.min + vec2(0.0, ABOVE_HEADING), Align2::LEFT_TOP)
        }
        Block::Figures(list) => figures(canvas, list, rect),
        Block::Bars { bars, .. } => canvas.bars(rect, bars),
        Block::Trend { points, scale: [low, high], ends, .. } => {
            canvas.trend(rect, points, [low, high], *ends)
        }
        Block::Text(_) | Block::Lead(_) => _ = place(canvas, 0, rect.min, Align2::LEFT_TOP),
        Block::Note(_) => _ = place(canvas, 0, rect.center_top(), Align2::CENTER_TOP),
        Block::Pair(..) => {
            let input = place(canvas, 0, rect.min, Align2::LEFT_TOP);
            let beside = rect.lerp_inside(vec2(KEY_COLUMN, 0.0));
            place(
                canvas,
                1,
                if is_narrow(canvas, rect.width()) { input.left_bottom() } else { beside },
                Align2::LEFT_TOP,
            );
        }
        Block::Buttons(buttons) => button_grid(canvas, buttons, rect),
        Block::Switch { switch: which, on } => {
            let mut at =
                switch(canvas, rect, *which, *on).min + vec2(14.0, SWITCH_PADDING / 2.0 - 1.0);
            for index in 0..texts.len() {
                at.y += place(canvas, index, at, Align2::LEFT_TOP).height();
            }
        }
        Block::Dial { dial, value } => {
            let (name, anchor, width) = if is_narrow(canvas, rect.width()) {
                (rect.min, Align2::LEFT_TOP, rect.width())
            } else {
                (rect.left_center(), Align2::LEFT_CENTER, (rect.width() * 0.55).max(STEPPER))
            };
            place(canvas, 0, name + vec2(14.0, 0.0), anchor);
            stepper(
                canvas,
                Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(width, TARGET + 2.0), rect),
                *dial,
                *value,
            );
        }
        Block::Example { pegs, answer } => example(canvas, rect, *pegs, *answer, classic_pegs),
    }
}

/// A block's wrapped paragraphs.
fn texts(canvas: &Canvas, block: &Block, width: f32) -> Vec<Arc<Galley>> {
    let theme = canvas.theme;
    let body = if width > 480.0 || (width > 300.0 && canvas.viewport.rect.width() > 1000.0) {
        18.0
    } else {
        16.0
    };
    match block {
        Block::Heading(text) => {
            vec![canvas.paragraph(text, Text::bold(body + 1.0, theme.accent), width)]
        }
        Block::Text(text) => vec![canvas.paragraph(text, Text::plain(body, theme.text), width)],
        Block::Lead(text) => {
            vec![canvas.paragraph(text, Text::bold(body + 2.0, theme.text), width)]
        }
        Block::Note(text) => {
            vec![canvas.paragraph(text, Text::plain(15.0, theme.soft_text).centred(), width)]
        }
        Block::Pair(input, effect) => {
            let (left, right) =
                if is_narrow(canvas, width) { (1.0, 1.0) } else { (KEY_COLUMN, 1.0 - KEY_COLUMN) };
            vec![
                canvas.paragraph(input, Text::bold(body - 1.0, theme.text), width * left - GAP),
                canvas.paragraph(effect, Text::plain(body - 1.0, theme.soft_text), width * right),
            ]
        }
        Block::Dial { dial, .. } => {
            vec![canvas.paragraph(words::dial(*dial).name, Text::bold(17.0, theme.text), width)]
        }
        Block::Switch { switch, .. } => {
            let ((name, detail), room) = (words::switch(*switch), width - SWITCH.x - 40.0);
            let detail =
                detail.map(|text| canvas.paragraph(text, Text::plain(14.0, theme.soft_text), room));
            [canvas.paragraph(name, Text::bold(17.0, theme.text), room)]
                .into_iter()
                .chain(detail)
                .collect()
        }
        Block::Buttons(_)
        | Block::Example { .. }
        | Block::Figures(_)
        | Block::Bars { .. }
        | Block::Trend { .. } => Vec::new(),
    }
}

/// Whether two columns of text would be cramped.
fn is_narrow(canvas: &Canvas, width: f32) -> bool {
    width < 300.0 * canvas.viewport.text_scale
}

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
    let needed = 0.85 * buttons.iter().map(label_width).fold(0.0, f32::max) + 20.0 + GAP;
    let fits = |columns: usize| {
        (buttons.len() > 6 || buttons.len().is_multiple_of(columns))
            && columns as f32 * needed <= width + GAP
    };
    // Six tabs in one column would push their page out of sight.
    let fewest = if buttons.len() > 3 { 2 } else { 1 };
    (fewest..=buttons.len()).rfind(|&columns| fits(columns)).unwrap_or(fewest)
}

fn button_height(canvas: &Canvas, buttons: &[Button]) -> f32 {
    let plain = if canvas.viewport.rect.height() < 500.0 { TARGET } else { 50.0 };
    let growth = 20.0 * (canvas.viewport.text_scale - 1.0);
    match buttons {
        _ if buttons.iter().any(|button| button.detail.is_some()) => plain + 12.0 + 2.0 * growth,
        [only] if only.look == Look::Primary => plain + 12.0 + growth,
        _ => plain + growth,
    }
}

fn button_grid(canvas: &mut Canvas, buttons: &[Button], rect: Rect) {
    let columns = columns(canvas, buttons, rect.width());
    let pitch = vec2((rect.width() + GAP) / columns as f32, button_height(canvas, buttons) + GAP);
    for (index, button) in buttons.iter().enumerate() {
        let corner = rect.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        canvas.button(Rect::from_min_size(corner, pitch - Vec2::splat(GAP)), button);
    }
}

/// Returns the face, for the label.
fn switch(canvas: &mut Canvas, rect: Rect, which: Switch, on: bool) -> Rect {
    let (theme, action) = (canvas.theme, Action::Set(Change::Flip(which)));
    let attention =
        canvas.control(rect, words::switch(which).0, words::switch_state(which, on), action, true);
    let face = canvas.button_face(rect, theme.raised, attention);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(SWITCH, face.shrink2(vec2(14.0, 0.0)));
    canvas.slab(track, SWITCH.y, if on { theme.exact } else { theme.hole });
    let knob = track.lerp_inside(vec2(if on { 0.71 } else { 0.29 }, 0.5));
    canvas.painter.circle_filled(knob, 11.0, if on { theme.ink } else { theme.soft_text });
    if on {
        canvas.icon(Icon::Check, knob, Vec2::splat(5.5), theme.exact);
    }
    face
}

fn stepper(canvas: &mut Canvas, rect: Rect, dial: Dial, level: u8) {
    let (theme, names) = (canvas.theme, words::dial(dial));
    for (anchor, text, change, icon) in [
        (Align2::LEFT_CENTER, names.less, Change::Less(dial), Icon::Minus),
        (Align2::RIGHT_CENTER, names.more, Change::More(dial), Icon::Plus),
    ] {
        let button =
            Button { preferred: true, ..Button::new(text, Action::Set(change)).icon(icon) };
        canvas.button(anchor.align_size_within_rect(vec2(48.0, TARGET), rect), &button);
    }
    if dial == Dial::TextSize {
        let between = rect.shrink2(vec2(54.0, 0.0));
        canvas.text_in(
            &words::percent(level),
            Text::bold(17.0, theme.text),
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
            canvas.fill(bar, 3.0, theme.accent);
        } else {
            canvas.outline(bar, 3.0, 1.0, theme.edge);
        }
    }
}

fn figures(canvas: &Canvas, figures: &[(String, &str)], rect: Rect) {
    let pitch =
        rect.size() / vec2(FIGURES_ABREAST as f32, figures.len().div_ceil(FIGURES_ABREAST) as f32);
    for (index, (value, name)) in figures.iter().enumerate() {
        let place = vec2((index % FIGURES_ABREAST) as f32, (index / FIGURES_ABREAST) as f32);
        let cell = Rect::from_min_size(rect.min + pitch * place, pitch).shrink(2.0);
        let (upper, lower) = cell.split_top_bottom_at_fraction(0.62);
        canvas.text_in(value, Text::bold(28.0, canvas.theme.text), upper, Align2::CENTER_BOTTOM);
        canvas.text_in(name, Text::plain(14.0, canvas.theme.soft_text), lower, Align2::CENTER_TOP);
    }
}

fn example(canvas: &Canvas, rect: Rect, pegs: Code, answer: Option<Answer>, classic_pegs: bool) {
    let theme = canvas.theme;
    let row = rect.with_max_x(rect.right().min(rect.left() + 340.0));
    canvas.fill(row, 14.0, theme.hole);
    let answer_width = (row.width() * 0.34).max(72.0);
    let pitch = ((row.width() - answer_width - 18.0) / pegs.pieces().len() as f32).min(44.0);
    for (slot, &piece) in pegs.pieces().iter().enumerate() {
        let centre = pos2(row.left() + 6.0 + pitch * (slot as f32 + 0.5), row.center().y - 1.0);
        canvas.peg(Some(piece), centre, Vec2::splat(pitch * 0.42));
    }
    let right =
        Align2::RIGHT_CENTER.align_size_within_rect(vec2(answer_width, 34.0), row.shrink(8.0));
    if let Some(answer) = answer {
        canvas.answer(right, Counting::done(answer), pegs.pieces().len(), classic_pegs);
    } else {
        canvas.outline(row, 14.0, 1.5, theme.accent);
        canvas.padlock(right.center() + vec2(0.0, 2.0), 24.0, 1.0);
    }
}
