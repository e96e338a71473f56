//! Pictures that head a page: alone, on a card beside a text, or as printed sheets.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, vec2};

use super::{
    Block, Growth, Passages, Widget,
    cards::{card, featured_side, picture},
    room::{PLATE_PADDING, body_size, roominess},
    said,
};
use crate::{
    prelude::*,
    ui::{Placing, art::rgb},
};

const SIGN: f32 = 44.0;

struct Picture(Drawing);

struct Featured {
    picture: Drawing,
    tint: Tint,
    text: Phrase,
}

struct Signed(Drawing, Phrase);

struct Papers([Drawing; 2]);

impl Block {
    /// Only to be looked at. A low window leaves it out.
    pub fn picture(picture: Drawing) -> Self {
        Self::of(Picture(picture))
    }

    pub fn featured(picture: Drawing, tint: Tint, text: Phrase) -> Self {
        Self::of(Featured { picture, tint, text })
    }

    /// A line or two beside a small picture.
    pub fn signed(sign: Drawing, text: Phrase) -> Self {
        Self::of(Signed(sign, text))
    }

    pub fn papers(papers: [Drawing; 2]) -> Self {
        Self::of(Papers(papers))
    }
}

impl Widget for Picture {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        featured_side(canvas) * f32::from(canvas.viewport.rect.height() > 560.0)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        picture(canvas, self.0, rect.shrink(4.0), 1.0);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn take_picture(&self) -> Option<(Drawing, Block)> {
        Some((self.0, Block::Flow(Vec::new())))
    }
}

impl Featured {
    fn text_beside(&self, canvas: &Canvas, width: f32) -> Arc<Galley> {
        let room = width - featured_side(canvas) - PLATE_PADDING;
        canvas.paragraph(&self.text, Text::plain(body_size(canvas, width), ON_TINT), room)
    }
}

impl Widget for Featured {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        (self.text_beside(canvas, width).size().y + 2.0 * PLATE_PADDING).max(featured_side(canvas))
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        card(canvas, rect, self.tint, false);
        if rect.height() > rect.width() {
            let style = Text::plain(body_size(canvas, rect.width()), ON_TINT).centred();
            let text = canvas.paragraph(&self.text, style, rect.width() - 2.0 * PLATE_PADDING);
            let inside = rect.shrink(1.5 * PLATE_PADDING);
            let above = inside.with_max_y(inside.bottom() - text.size().y - PLATE_PADDING);
            picture(canvas, self.picture, above, 1.0);
            canvas.place(text, inside.center_bottom(), Align2::CENTER_BOTTOM);
        } else {
            let square = rect.with_max_x(rect.left() + featured_side(canvas));
            picture(canvas, self.picture, square.shrink(9.0), 1.0);
            let text = self.text_beside(canvas, rect.width());
            canvas.place(text, square.right_center(), Align2::LEFT_CENTER);
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.text)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }

    fn take_picture(&self) -> Option<(Drawing, Block)> {
        Some((self.picture, Block::text(self.text.clone())))
    }
}

impl Signed {
    fn text(&self, canvas: &Canvas, width: f32) -> Arc<Galley> {
        let style = Text::plain(body_size(canvas, width), canvas.theme.text);
        canvas.paragraph(&self.1, style, width - SIGN - PLATE_PADDING)
    }
}

impl Widget for Signed {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        self.text(canvas, width).size().y.max(SIGN)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.draw(self.0, rect.left_center() + vec2(SIGN / 2.0, 0.0), SIGN / 2.0);
        let at = rect.left_center() + vec2(SIGN + PLATE_PADDING, 0.0);
        canvas.place(self.text(canvas, rect.width()), at, Align2::LEFT_CENTER);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.1)
    }
}

impl Widget for Papers {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        150.0 + 70.0 * roominess(canvas)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let radius = (rect.height() * 0.46).min(rect.width() * 0.32);
        canvas.glow(rect.center(), radius * 1.5, rgb(0xffe2a8).gamma_multiply(0.3));
        for (&paper, side) in self.0.iter().zip([-1.0, 1.0]).rev() {
            let placing = Placing::new(rect.center() + vec2(side * radius * 0.72, 0.0), radius);
            canvas.place_drawing(paper, Placing { turn: side * 0.07, ..placing });
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }
}
