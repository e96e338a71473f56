//! A character, and what it says in a bubble.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    Block, GAP, Growth, Passages, Widget, cards,
    room::{PLATE_PADDING, body_size, is_spacious},
    said,
};
use crate::{prelude::*, ui::art::rgb};

const PICTURE: f32 = 64.0;
const LARGE_PICTURE: f32 = 170.0;
const BUBBLE: Color32 = rgb(0xfff8e6);

struct Remark {
    face: Drawing,
    text: Phrase,
}

struct Greeting {
    /// Without one, the bubble points at the vault beside the page.
    face: Option<Drawing>,
    tint: Tint,
    text: Phrase,
}

impl Block {
    /// Small enough for a page beside the board.
    pub fn remark(face: Drawing, text: Phrase) -> Self {
        Self::of(Remark { face, text })
    }

    /// On a card, at the head of a page.
    pub fn greeting(face: Drawing, tint: Tint, text: Phrase) -> Self {
        Self::of(Greeting { face: Some(face), tint, text })
    }
}

impl Remark {
    fn text_height(&self, canvas: &Canvas, width: f32) -> f32 {
        let beside = if is_spacious(canvas) { 0.0 } else { PICTURE + 10.0 };
        let style = Text::plain(body_size(canvas, width), canvas.theme.text);
        canvas.paragraph(&self.text, style, width - beside - 20.0).size().y
    }
}

impl Widget for Remark {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let text = self.text_height(canvas, width);
        match is_spacious(canvas) {
            true => LARGE_PICTURE + text.max(30.0) + 2.0 * PLATE_PADDING,
            false => (text + PLATE_PADDING).max(PICTURE),
        }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let bubble = speaker(canvas, rect, self.face, self.text_height(canvas, rect.width()));
        let style = Text::plain(body_size(canvas, rect.width()), canvas.theme.text).centred();
        let text = canvas.paragraph(&self.text, style, bubble.width() - 20.0);
        canvas.place(text, bubble.center(), Align2::CENTER_CENTER);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.text)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }
}

impl Greeting {
    fn wrapped(&self, canvas: &Canvas, width: f32) -> Arc<Galley> {
        let style = Text::bold(body_size(canvas, width) + 1.0, canvas.theme.ink).centred();
        canvas.paragraph(&self.text, style, width - 3.5 * PLATE_PADDING)
    }
}

impl Widget for Greeting {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let face = self.face.map_or(0.0, |_| cards::featured_side(canvas) + 4.0 * PLATE_PADDING);
        face + self.wrapped(canvas, width).size().y + 3.0 * PLATE_PADDING
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let text = self.wrapped(canvas, rect.width());
        let (mut bubble, mut way) = (rect.with_min_x(rect.left() + GAP), Vec2::LEFT);
        if let Some(face) = self.face {
            let inside = rect.shrink(PLATE_PADDING - 2.0);
            (bubble, way) = (inside.with_min_y(inside.bottom() - text.size().y - 20.0), Vec2::UP);
            cards::card(canvas, rect, self.tint, false);
            cards::picture(canvas, face, inside.with_max_y(bubble.top() - PLATE_PADDING), 1.0);
        }
        canvas.surface(bubble, 18.0, Paint::brass(), BUBBLE);
        tail(canvas, bubble.shrink(2.0), way, 13.0, BUBBLE);
        canvas.place(text, bubble.center(), Align2::CENTER_CENTER);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.text)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }

    fn take_picture(&self) -> Option<(Drawing, Block)> {
        Some((self.face?, Block::of(Self { face: None, text: self.text.clone(), ..*self })))
    }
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
    cards::picture(canvas, face, place, 1.0);
    canvas.surface(bubble, 14.0, Paint::brass(), canvas.theme.raised);
    tail(canvas, bubble, way, 8.0, canvas.theme.lock);
    bubble
}

fn tail(canvas: &Canvas, bubble: Rect, way: Vec2, size: f32, colour: Color32) {
    let (root, side) = (bubble.center() + way * bubble.size() / 2.0, way.rot90() * size * 0.88);
    let points = vec![root + side, root + way * size, root - side];
    canvas.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
}
