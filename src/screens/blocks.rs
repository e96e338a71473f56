//! Measures and paints each kind of block.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Shape, Stroke, Vec2, pos2, vec2};
use code_breaker_core::{Answer, Code, Rules};

use super::{
    Block,
    inputs::{self, SWITCH, button_grid, button_height, columns, stepper, switch},
    tiles, title,
};
use crate::{
    art::{Drawing, Paint},
    theme::ON_TINT,
    ui::{Canvas, Counting, TARGET, Text},
    words::{self, Phrase},
};

pub const GAP: f32 = 8.0;
const ABOVE_HEADING: f32 = 8.0;
const PLATE_PADDING: f32 = 12.0;
const SWITCH_PADDING: f32 = 26.0;
const STEPPER: f32 = 200.0;
const PICTURE: f32 = 64.0;
const LARGE_PICTURE: f32 = 170.0;
const KEY_COLUMN: f32 = 0.4;
/// Around the name of a key.
const KEY_CAP: Vec2 = vec2(9.0, 4.0);
const FIGURES_ABREAST: usize = 3;

pub fn height(canvas: &Canvas, block: &Block, width: f32) -> f32 {
    let stacked = || texts(canvas, block, width).iter().map(|text| text.size().y).sum::<f32>();
    let tallest =
        || texts(canvas, block, width).iter().map(|text| text.size().y).fold(0.0, f32::max);
    match block {
        Block::Heading(_) | Block::Question(_) => tallest() + ABOVE_HEADING - GAP / 2.0,
        Block::Pair(..) if is_narrow(canvas, width) => stacked() + 3.0 * KEY_CAP.y,
        Block::Pair(..) => tallest() + 2.0 * KEY_CAP.y,
        Block::Text(_) | Block::Lead(_) | Block::Note(_) | Block::Caption(_) => tallest(),
        Block::Figures(figures) => {
            figures.len().div_ceil(FIGURES_ABREAST) as f32 * 74.0 * canvas.viewport.text_scale
        }
        Block::Bars { .. } | Block::Trend { .. } => {
            (canvas.viewport.rect.height() * 0.34 - 156.0).clamp(46.0, 130.0)
                + 36.0 * canvas.viewport.text_scale
        }
        Block::Buttons(buttons) => {
            let rows = buttons.len().div_ceil(columns(canvas, buttons, width)) as f32;
            rows * (button_height(canvas, buttons) + GAP) - GAP
        }
        Block::Switch { .. } => stacked() + SWITCH_PADDING,
        Block::Dial { .. } if is_narrow(canvas, width) => tallest() + TARGET + 4.0,
        Block::Dial { .. } => tallest().max(TARGET + 4.0),
        Block::Example { .. } => 52.0,
        Block::Tiles(list) => tiles::height(canvas, list, width),
        Block::Play { .. } => title::play_height(canvas),
        Block::Pictured(..) if is_spacious(canvas) => {
            LARGE_PICTURE + tallest().max(56.0) + 2.0 * PLATE_PADDING
        }
        Block::Pictured(..) => (tallest() + PLATE_PADDING).max(PICTURE),
        Block::Picture(_) => {
            tiles::featured_side(canvas) * f32::from(canvas.viewport.rect.height() > 560.0)
        }
        Block::Featured(..) => (tallest() + 2.0 * PLATE_PADDING).max(tiles::featured_side(canvas)),
        Block::Level(_) => 76.0 + 40.0 * tiles::roominess(canvas),
        Block::Spoken(_) => -GAP,
        Block::Grid { columns, headings, cells } => {
            inputs::grid_height(canvas, across(*columns, width), headings, cells)
        }
        Block::AnswerEntry(_) => inputs::answer_height(width),
        Block::Plate { .. } => tallest() + 2.0 * PLATE_PADDING,
    }
}

pub fn paint(canvas: &mut Canvas, block: &Block, rect: Rect, classic_pegs: bool) {
    let texts = texts(canvas, block, rect.width());
    let place =
        |canvas: &Canvas, index: usize, at, anchor| canvas.place(texts[index].clone(), at, anchor);
    match block {
        Block::Heading(_) | Block::Question(_) => {
            let text = place(canvas, 0, rect.min + vec2(0.0, ABOVE_HEADING), Align2::LEFT_TOP);
            if text.right() + 40.0 < rect.right() {
                let rule = Rect::from_x_y_ranges(
                    text.right() + 10.0..=rect.right() - 3.0,
                    text.center().y..=text.center().y + 1.2,
                );
                canvas.fill(rule, 0.0, canvas.theme.accent.gamma_multiply(0.55));
                canvas.rivet(rule.right_center(), 3.0);
            }
        }
        Block::Grid { columns, headings, cells } => {
            inputs::grid(canvas, rect, across(*columns, rect.width()), headings, cells)
        }
        Block::AnswerEntry(answer) => inputs::answer(canvas, rect, *answer),
        Block::Plate { .. } => {
            canvas.window(rect, 14.0);
            place(canvas, 0, rect.center(), Align2::CENTER_CENTER);
        }
        Block::Tiles(list) => tiles::paint(canvas, list, rect),
        Block::Play { button, levels } => title::play(canvas, rect, button, levels),
        Block::Pictured(picture, _) => {
            let bubble = speaker(canvas, rect, *picture);
            place(canvas, 0, bubble.center(), Align2::CENTER_CENTER);
        }
        Block::Picture(picture) => tiles::picture(canvas, *picture, rect.shrink(4.0), 1.0),
        Block::Featured(picture, tint, _) => {
            let beside = tiles::featured(canvas, rect, *picture, *tint);
            place(canvas, 0, beside, Align2::LEFT_CENTER);
        }
        Block::Level(rules) => level(canvas, rect, *rules),
        Block::Spoken(_) => {}
        Block::Figures(list) => figures(canvas, list, rect),
        Block::Bars { bars, .. } => canvas.bars(rect, bars),
        Block::Trend { points, scale: [low, high], ends: [first, last], .. } => {
            canvas.trend(rect, points, [low, high], [first, last])
        }
        Block::Text(_) | Block::Lead(_) => _ = place(canvas, 0, rect.min, Align2::LEFT_TOP),
        Block::Note(_) | Block::Caption(_) => {
            _ = place(canvas, 0, rect.center_top(), Align2::CENTER_TOP)
        }
        Block::Pair(..) => {
            let (theme, size) = (canvas.theme, texts[0].size() + 2.0 * KEY_CAP);
            let cap = Rect::from_min_size(rect.min, size);
            canvas.surface(cap, 7.0, theme.rim_light(), Paint::down(theme.key, theme.raised));
            place(canvas, 0, cap.center(), Align2::CENTER_CENTER);
            let beside = rect.lerp_inside(vec2(KEY_COLUMN, 0.0));
            place(
                canvas,
                1,
                if is_narrow(canvas, rect.width()) { cap.left_bottom() } else { beside }
                    + vec2(0.0, KEY_CAP.y),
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
        Block::Heading(text) | Block::Question(text) => {
            vec![canvas.paragraph(text, Text::bold(body + 1.0, theme.accent), width)]
        }
        Block::Text(text) => vec![canvas.paragraph(text, Text::plain(body, theme.text), width)],
        Block::Pictured(_, text) => {
            let beside = if is_spacious(canvas) { 0.0 } else { PICTURE + 10.0 };
            vec![canvas.paragraph(text, Text::plain(body, theme.text), width - beside - 20.0)]
        }
        Block::Featured(_, _, text) => {
            let room = width - tiles::featured_side(canvas) - PLATE_PADDING;
            vec![canvas.paragraph(text, Text::plain(body, ON_TINT), room)]
        }
        Block::Lead(text) => {
            vec![canvas.paragraph(text, Text::bold(body + 2.0, theme.text), width)]
        }
        Block::Plate { text, .. } => {
            let size = if text.contains('\n') { 17.0 } else { 22.0 };
            vec![canvas.paragraph(
                text,
                Text::bold(size, theme.text).centred(),
                width - 2.0 * PLATE_PADDING,
            )]
        }
        Block::Note(text) | Block::Caption(text) => {
            vec![canvas.paragraph(text, Text::plain(15.0, theme.soft_text).centred(), width)]
        }
        Block::Pair(input, effect) => {
            let (left, right) =
                if is_narrow(canvas, width) { (1.0, 1.0) } else { (KEY_COLUMN, 1.0 - KEY_COLUMN) };
            vec![
                canvas.paragraph(
                    input,
                    Text::bold(body - 1.0, theme.text),
                    width * left - GAP - 2.0 * KEY_CAP.x,
                ),
                canvas.paragraph(effect, Text::plain(body - 1.0, theme.soft_text), width * right),
            ]
        }
        Block::Dial { dial, .. } => {
            vec![canvas.paragraph(&words::dial(*dial).name, Text::bold(17.0, theme.text), width)]
        }
        Block::Switch { switch, .. } => {
            let ((name, detail), room) = (words::switch(*switch), width - SWITCH.x - 40.0);
            let detail = detail
                .map(|text| canvas.paragraph(&text, Text::plain(14.0, theme.soft_text), room));
            [canvas.paragraph(&name, Text::bold(17.0, theme.text), room)]
                .into_iter()
                .chain(detail)
                .collect()
        }
        _ => Vec::new(),
    }
}

fn across(columns: Option<usize>, width: f32) -> usize {
    columns.unwrap_or((width / TARGET) as usize).max(1)
}

/// Whether two columns of text would be cramped.
fn is_narrow(canvas: &Canvas, width: f32) -> bool {
    width < 300.0 * canvas.viewport.text_scale
}

/// Whether a character has room to stand over its words.
fn is_spacious(canvas: &Canvas) -> bool {
    !canvas.viewport.is_portrait()
        && canvas.viewport.rect.height() > 640.0 * canvas.viewport.text_scale
}

/// A character and its speech bubble, which is returned.
fn speaker(canvas: &Canvas, rect: Rect, face: Drawing) -> Rect {
    let (place, bubble, way) = if is_spacious(canvas) {
        let (upper, lower) = rect.split_top_bottom_at_y(rect.top() + LARGE_PICTURE);
        (upper.shrink(8.0), lower, Vec2::UP)
    } else {
        let (left, right) = rect.split_left_right_at_x(rect.left() + PICTURE + 10.0);
        (left.with_max_x(left.right() - 10.0), right, Vec2::LEFT)
    };
    tiles::picture(canvas, face, place, 1.0);
    canvas.surface(bubble, 14.0, Paint::brass(), canvas.theme.raised);
    let root = bubble.center() + way * bubble.size() / 2.0;
    let tail = vec![root + way.rot90() * 7.0, root + way * 8.0, root - way.rot90() * 7.0];
    canvas.painter.add(Shape::convex_polygon(tail, canvas.theme.lock, Stroke::NONE));
    bubble
}

fn figures(canvas: &Canvas, figures: &[(Phrase, Phrase)], rect: Rect) {
    let pitch =
        rect.size() / vec2(FIGURES_ABREAST as f32, figures.len().div_ceil(FIGURES_ABREAST) as f32);
    for (index, (value, name)) in figures.iter().enumerate() {
        let place = vec2((index % FIGURES_ABREAST) as f32, (index / FIGURES_ABREAST) as f32);
        let cell = Rect::from_min_size(rect.min + pitch * place, pitch).shrink(2.0);
        let (upper, lower) = cell.split_top_bottom_at_fraction(0.68);
        let window = Rect::from_center_size(
            upper.center(),
            upper.size().min(vec2(96.0, 46.0) * canvas.viewport.text_scale),
        );
        canvas.window(window, 11.0);
        canvas.drum(window.shrink(4.0), 7.0);
        canvas.gold_text_in(value, 25.0, window.shrink(6.0), Align2::CENTER_CENTER);
        canvas.text_in(
            name,
            Text::plain(14.0, canvas.theme.soft_text),
            lower,
            Align2::CENTER_CENTER,
        );
    }
}

/// A drum for each slot, over the pieces.
fn level(canvas: &Canvas, rect: Rect, rules: Rules) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.54);
    let scale = rect.height() / 116.0;
    let in_line = |row: Rect, count: usize, widest: f32, index: usize| {
        let pitch = ((row.width() - 12.0) / count as f32).min(widest);
        (row.center() + vec2(pitch * (index as f32 - (count - 1) as f32 / 2.0), 0.0), pitch)
    };
    let drums: Vec<_> = (0..rules.positions())
        .map(|slot| in_line(upper, rules.positions(), 50.0 * scale, slot))
        .collect();
    canvas.window(
        Rect::from_center_size(
            upper.center(),
            vec2(drums[0].1 * drums.len() as f32 + 10.0, 58.0 * scale),
        ),
        12.0,
    );
    for (centre, pitch) in drums {
        canvas.drum(Rect::from_center_size(centre, vec2(pitch - 4.0, 46.0 * scale)), 7.0);
        canvas.peg(None, centre, Vec2::splat(19.0 * scale));
    }
    for piece in rules.pieces() {
        let (centre, pitch) = in_line(lower, rules.piece_count(), 48.0 * scale, piece.index());
        canvas.peg(Some(piece), centre, Vec2::splat(pitch * 0.44));
    }
}

fn example(canvas: &Canvas, rect: Rect, pegs: Code, answer: Option<Answer>, classic_pegs: bool) {
    let row = rect.with_max_x(rect.right().min(rect.left() + 340.0));
    if answer.is_some() {
        canvas.plate(row, 14.0)
    } else {
        canvas.window(row, 14.0)
    }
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
        canvas.padlock(right.center() + vec2(0.0, 2.0), 24.0, 1.0);
    }
}
