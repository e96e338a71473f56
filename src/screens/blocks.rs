//! Measures and paints each kind of block.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    Block, comparison, displays,
    inputs::{self, button_grid, stepper, switch},
    name, plaques, podium, qr_code, shelf, tiles, title, trail,
};
use crate::{
    art::{Drawing, Emblem, Paint, rgb},
    settings::Switch,
    theme::{ON_TINT, Tint},
    ui::{Canvas, Placing, SWITCH, TARGET, Text},
    words,
};

pub const GAP: f32 = 8.0;
const ABOVE_HEADING: f32 = 8.0;
const PLATE_PADDING: f32 = 12.0;
const SWITCH_PADDING: f32 = 26.0;
const SWITCH_EMBLEM: f32 = 42.0;
const STEPPER: f32 = 200.0;
const PICTURE: f32 = 64.0;
const LARGE_PICTURE: f32 = 170.0;
const BUBBLE: Color32 = rgb(0xfff8e6);

pub fn height(canvas: &Canvas, block: &Block, width: f32) -> f32 {
    let stacked = || texts(canvas, block, width).iter().map(|text| text.size().y).sum::<f32>();
    let tallest =
        || texts(canvas, block, width).iter().map(|text| text.size().y).fold(0.0, f32::max);
    match block {
        Block::Heading(_) | Block::Question(_) => tallest() + ABOVE_HEADING - GAP / 2.0,
        Block::Columns { .. } | Block::Flow(_) | Block::Spoken(_) => -GAP,
        Block::Plaque(plaque) => plaques::height(canvas, plaque, width),
        Block::Trail(stops) => trail::height(canvas, stops, width),
        Block::Shelf { columns, niches } => shelf::height(canvas, *columns, niches, width),
        Block::Progress { .. } => tallest(),
        Block::Papers(_) => 150.0 + 70.0 * tiles::roominess(canvas),
        Block::Code(..) => 48.0 + 18.0 * f32::from(tiles::is_spacious(canvas)),
        Block::Drums { length, .. } => displays::drums_height(canvas, *length, width),
        Block::Counters { counters, .. } => displays::counters_height(canvas, counters.len()),
        Block::Speech(face, ..) => {
            let face = face.map_or(0.0, |_| tiles::featured_side(canvas) + 4.0 * PLATE_PADDING);
            face + tallest() + 3.0 * PLATE_PADDING
        }
        Block::Text(_) | Block::Note(_) | Block::Caption(_) => tallest(),
        Block::Figures(figures) => displays::figures_height(canvas, figures.len()),
        Block::Bars { .. } | Block::Trend { .. } => {
            (canvas.viewport.rect.height() * 0.34 - 156.0).clamp(46.0, 130.0)
                + 36.0 * canvas.viewport.text_scale
        }
        Block::Buttons(buttons) => inputs::buttons_height(canvas, buttons, width),
        Block::Row(buttons) => inputs::button_height(canvas, buttons),
        Block::Switch { .. } => stacked() + SWITCH_PADDING,
        Block::Dial { .. } if is_narrow(canvas, width) => tallest() + TARGET + 4.0,
        Block::Dial { .. } => tallest().max(TARGET + 4.0),
        Block::Example { .. } => 52.0,
        Block::Tiles(list) => tiles::height(canvas, list, width),
        Block::Play { .. } => title::play_height(canvas),
        Block::Pictured(..) if tiles::is_spacious(canvas) => {
            LARGE_PICTURE + tallest().max(30.0) + 2.0 * PLATE_PADDING
        }
        Block::Pictured(..) => (tallest() + PLATE_PADDING).max(PICTURE),
        Block::Picture(_) => {
            tiles::featured_side(canvas) * f32::from(canvas.viewport.rect.height() > 560.0)
        }
        Block::Featured(..) => (tallest() + 2.0 * PLATE_PADDING).max(tiles::featured_side(canvas)),
        Block::Exhibit(exhibit) => exhibit.height(canvas, width),
        Block::Level(_) => 76.0 + 40.0 * tiles::roominess(canvas),
        Block::Grid { columns, headings, cells } => {
            inputs::grid_height(canvas, across(*columns, width), headings, cells)
        }
        Block::Comparison(columns) => comparison::height(canvas, columns, width),
        Block::Podium(..) => podium::height(canvas),
        Block::QrCode(_) => qr_code::side(canvas, width),
        Block::Field { .. } => name::field_height(canvas),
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
            if text.right() + 40.0 < rect.right() && texts[0].rows.len() == 1 {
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
        Block::Comparison(columns) => comparison::paint(canvas, columns, rect, classic_pegs),
        Block::Podium(prize, headline) => podium::paint(canvas, rect, *prize, headline),
        Block::QrCode(code) => qr_code::paint(canvas, code, rect),
        Block::Field { label, name } => name::paint_field(canvas, rect, label, *name),
        Block::AnswerEntry(answer) => inputs::answer(canvas, rect, *answer),
        Block::Plate { .. } => {
            canvas.window(rect, 14.0);
            place(canvas, 0, rect.center(), Align2::CENTER_CENTER);
        }
        Block::Tiles(list) => tiles::paint(canvas, list, rect),
        Block::Play { button, levels } => title::play(canvas, rect, button, levels),
        Block::Pictured(picture, text) => {
            let bubble = speaker(canvas, rect, *picture, texts[0].size().y);
            let style = Text::plain(body_size(canvas, rect.width()), canvas.theme.text).centred();
            let text = canvas.paragraph(text, style, bubble.width() - 20.0);
            canvas.place(text, bubble.center(), Align2::CENTER_CENTER);
        }
        Block::Picture(picture) => tiles::picture(canvas, *picture, rect.shrink(4.0), 1.0),
        Block::Featured(picture, tint, text) if rect.height() > rect.width() => {
            let style = Text::plain(body_size(canvas, rect.width()), ON_TINT).centred();
            let text = canvas.paragraph(text, style, rect.width() - 2.0 * PLATE_PADDING);
            let inside = rect.shrink(1.5 * PLATE_PADDING);
            tiles::card(canvas, rect, *tint, false);
            let above = inside.with_max_y(inside.bottom() - text.size().y - PLATE_PADDING);
            tiles::picture(canvas, *picture, above, 1.0);
            canvas.place(text, inside.center_bottom(), Align2::CENTER_BOTTOM);
        }
        Block::Featured(picture, tint, _) => {
            let beside = tiles::featured(canvas, rect, *picture, *tint);
            place(canvas, 0, beside, Align2::LEFT_CENTER);
        }
        Block::Level(rules) => displays::level(canvas, rect, *rules),
        Block::Columns { .. } | Block::Flow(_) | Block::Spoken(_) => {}
        Block::Exhibit(exhibit) => exhibit.paint(canvas, rect),
        Block::Figures(list) => displays::figures(canvas, list, rect),
        Block::Bars { bars, .. } => canvas.bars(rect, bars),
        Block::Trend { points, scale: [low, high], ends: [first, last], .. } => {
            canvas.trend(rect, points, [low, high], [first, last])
        }
        Block::Text(_) => _ = place(canvas, 0, rect.min, Align2::LEFT_TOP),
        Block::Note(_) | Block::Caption(_) => {
            _ = place(canvas, 0, rect.center_top(), Align2::CENTER_TOP)
        }
        Block::Plaque(plaque) => plaques::paint(canvas, plaque, rect, classic_pegs),
        Block::Trail(stops) => trail::paint(canvas, stops, rect),
        Block::Shelf { columns, niches } => shelf::paint(canvas, *columns, niches, rect),
        Block::Progress { share, .. } => {
            let text = place(canvas, 0, rect.right_center(), Align2::RIGHT_CENTER);
            tiles::bar(canvas, rect.with_max_x(text.left() - PLATE_PADDING), *share);
        }
        Block::Papers(papers) => {
            let radius = (rect.height() * 0.46).min(rect.width() * 0.32);
            canvas.glow(rect.center(), radius * 1.5, rgb(0xffe2a8).gamma_multiply(0.3));
            for (&paper, side) in papers.iter().zip([-1.0, 1.0]).rev() {
                let centre = rect.center() + vec2(side * radius * 0.72, 0.0);
                canvas.place_drawing(
                    paper,
                    Placing { turn: side * 0.07, ..Placing::new(centre, radius) },
                );
            }
        }
        Block::Code(pegs, button) => displays::code(canvas, rect, *pegs, button),
        Block::Drums { text, length, .. } => displays::drums(canvas, text, *length, rect),
        Block::Counters { counters, .. } => displays::counters(canvas, counters, rect),
        Block::Speech(face, tint, _) => {
            let bubble = speech(canvas, rect, *face, *tint, texts[0].size().y);
            place(canvas, 0, bubble.center(), Align2::CENTER_CENTER);
        }
        Block::Buttons(buttons) => button_grid(canvas, buttons, rect),
        Block::Row(buttons) => canvas.button_row(rect, buttons),
        Block::Switch { switch: which, on } => {
            let height: f32 = texts.iter().map(|text| text.size().y).sum();
            let left = switch(canvas, rect, *which, *on).left_center();
            let mut at = left + vec2(14.0, -height / 2.0);
            if let Some(emblem) = emblem(canvas, *which) {
                canvas.draw(Drawing::Emblem(emblem), left + vec2(29.0, 0.0), 19.0);
                at.x += SWITCH_EMBLEM;
            }
            for index in 0..texts.len() {
                at.y += place(canvas, index, at, Align2::LEFT_TOP).height();
            }
        }
        Block::Dial { dial, value } => {
            let (name, anchor, width) = if is_narrow(canvas, rect.width()) {
                (rect.min, Align2::LEFT_TOP, rect.width())
            } else {
                (rect.left_center(), Align2::LEFT_CENTER, stepper_width(canvas, rect.width()))
            };
            place(canvas, 0, name + vec2(14.0, 0.0), anchor);
            stepper(
                canvas,
                Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(width, TARGET + 2.0), rect),
                *dial,
                *value,
            );
        }
        Block::Example { pegs, answer } => {
            canvas.plate(rect, 14.0);
            displays::row(canvas, rect.shrink(4.0), *pegs, *answer, classic_pegs);
        }
    }
}

/// The coach's switches have pictures, unless large text needs the room.
fn emblem(canvas: &Canvas, switch: Switch) -> Option<Emblem> {
    match switch {
        _ if canvas.viewport.text_scale > 1.0 => None,
        Switch::CountCodes => Some(Emblem::Thought),
        Switch::CheckGuess => Some(Emblem::Magnifier),
        Switch::AutoNotes => Some(Emblem::Sheet),
        _ => None,
    }
}

fn body_size(canvas: &Canvas, width: f32) -> f32 {
    let is_roomy = width > 480.0 || (width > 300.0 && canvas.viewport.rect.width() > 1000.0);
    if is_roomy { 18.0 } else { 16.0 }
}

/// A block's wrapped paragraphs.
fn texts(canvas: &Canvas, block: &Block, width: f32) -> Vec<Arc<Galley>> {
    let (theme, body) = (canvas.theme, body_size(canvas, width));
    match block {
        Block::Heading(text) | Block::Question(text) => {
            vec![canvas.paragraph(text, Text::bold(body + 1.0, theme.accent), width)]
        }
        Block::Text(text) => vec![canvas.paragraph(text, Text::plain(body, theme.text), width)],
        Block::Pictured(_, text) => {
            let beside = if tiles::is_spacious(canvas) { 0.0 } else { PICTURE + 10.0 };
            vec![canvas.paragraph(text, Text::plain(body, theme.text), width - beside - 20.0)]
        }
        Block::Featured(_, _, text) => {
            let room = width - tiles::featured_side(canvas) - PLATE_PADDING;
            vec![canvas.paragraph(text, Text::plain(body, ON_TINT), room)]
        }
        Block::Plate { text, .. } => {
            let size = if text.contains('\n') { 18.0 } else { 22.0 };
            vec![canvas.paragraph(
                text,
                Text::bold(size, theme.text).centred(),
                width - 2.0 * PLATE_PADDING,
            )]
        }
        Block::Note(text) | Block::Caption(text) => {
            vec![canvas.paragraph(text, Text::plain(body - 2.0, theme.soft_text).centred(), width)]
        }
        Block::Progress { text, .. } => {
            vec![canvas.paragraph(text, Text::bold(15.0, theme.accent), width * 0.7)]
        }
        Block::Speech(_, _, text) => {
            let style = Text::bold(body + 1.0, theme.ink).centred();
            vec![canvas.paragraph(text, style, width - 3.5 * PLATE_PADDING)]
        }
        Block::Dial { dial, .. } => {
            let taken = if is_narrow(canvas, width) { 0.0 } else { stepper_width(canvas, width) };
            let (name, style) = (words::dial(*dial).name, Text::bold(17.0, theme.text));
            vec![canvas.paragraph(&name, style, width - taken - 18.0)]
        }
        Block::Switch { switch, .. } => {
            let taken = emblem(canvas, *switch).map_or(0.0, |_| SWITCH_EMBLEM - 6.0);
            let ((name, detail), room) = (words::switch(*switch), width - SWITCH.x - 40.0 - taken);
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

fn stepper_width(canvas: &Canvas, width: f32) -> f32 {
    (width * 0.55).clamp(STEPPER, 250.0 * canvas.viewport.text_scale)
}

/// Never fewer than the days of a week.
fn across(columns: usize, width: f32) -> usize {
    columns.min((width / TARGET) as usize).max(7)
}

/// Whether two columns of text would be cramped.
fn is_narrow(canvas: &Canvas, width: f32) -> bool {
    width < 300.0 * canvas.viewport.text_scale
}

/// A character and its speech bubble, which is returned.
fn speaker(canvas: &Canvas, rect: Rect, face: Drawing, text_height: f32) -> Rect {
    let tall = text_height.max(30.0) + 2.0 * PLATE_PADDING;
    let (place, bubble, way) = if rect.height() >= tall + PICTURE + GAP {
        let used = rect.height().min(tall + 1.4 * LARGE_PICTURE);
        let rect = Align2::CENTER_CENTER.align_size_within_rect(vec2(rect.width(), used), rect);
        let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - tall);
        (upper.shrink(8.0).translate(vec2(0.0, -2.0)), lower, Vec2::UP)
    } else {
        let rect = rect.shrink2(vec2(0.0, (rect.height() - tall.max(PICTURE)).max(0.0) / 2.0));
        let (left, right) = rect.split_left_right_at_x(rect.left() + PICTURE + 10.0);
        (left.with_max_x(left.right() - 10.0), right, Vec2::LEFT)
    };
    tiles::picture(canvas, face, place, 1.0);
    canvas.surface(bubble, 14.0, Paint::brass(), canvas.theme.raised);
    tail(canvas, bubble, way, 8.0, canvas.theme.lock);
    bubble
}

/// Returns the bubble.
fn speech(
    canvas: &Canvas,
    rect: Rect,
    face: Option<Drawing>,
    tint: Tint,
    text_height: f32,
) -> Rect {
    let (mut bubble, mut way) = (rect.with_min_x(rect.left() + GAP), Vec2::LEFT);
    if let Some(face) = face {
        let inside = rect.shrink(PLATE_PADDING - 2.0);
        (bubble, way) = (inside.with_min_y(inside.bottom() - text_height - 20.0), Vec2::UP);
        tiles::card(canvas, rect, tint, false);
        tiles::picture(canvas, face, inside.with_max_y(bubble.top() - PLATE_PADDING), 1.0);
    }
    canvas.surface(bubble, 18.0, Paint::brass(), BUBBLE);
    tail(canvas, bubble.shrink(2.0), way, 13.0, BUBBLE);
    bubble
}

fn tail(canvas: &Canvas, bubble: Rect, way: Vec2, size: f32, colour: Color32) {
    let (root, side) = (bubble.center() + way * bubble.size() / 2.0, way.rot90() * size * 0.88);
    let points = vec![root + side, root + way * size, root - side];
    canvas.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
}
