//! The cards under Play. Each has a name, a picture, and a figure that tells how the player stands.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use crate::{
    prelude::*,
    ui::{
        Placing,
        art::{rgb, white},
        widgets::{
            Block, GAP, Passages, Widget,
            cards::{RADIUS, picture, pressable},
            cells,
            room::roominess,
        },
    },
};

/// Of a card that has a neighbour, at normal text size.
const NARROWEST: f32 = 140.0;
/// The shares of a card's height that its name and the words under its figure take.
const NAME: f32 = 0.3;
const CAPTION: f32 = 0.23;

pub struct HomeCard {
    /// Its detail is spoken, and shown unless there is a figure.
    pub button: Button,
    /// In large gold letters, and the words under it.
    pub figure: Option<(Phrase, Phrase)>,
    pub picture: HomePicture,
    pub tint: Tint,
    /// Whether the lesson's arrow points at it.
    pub is_pointed_at: bool,
}

pub enum HomePicture {
    Drawing(Drawing),
    /// A line through at least two values, the oldest first.
    Graph(Vec<f32>),
}

impl HomeCard {
    pub fn new(button: Button, drawing: Drawing, tint: Tint) -> Self {
        let picture = HomePicture::Drawing(drawing);
        Self { button, figure: None, picture, tint, is_pointed_at: false }
    }
}

struct HomeCards(Vec<HomeCard>);

impl Block {
    /// Two to a row, unless large text needs the width.
    pub fn home_cards(cards: Vec<HomeCard>) -> Self {
        Self::of(HomeCards(cards))
    }
}

/// The number of columns, and the height of a card.
fn grid(canvas: &Canvas, width: f32) -> (usize, f32) {
    let (viewport, scale) = (canvas.viewport, canvas.viewport.text_scale);
    let height = match viewport.is_low() {
        // Two rows fill what Play leaves of the window.
        true => (viewport.rect.height() / 2.0 - 83.0).clamp(84.0, 126.0),
        false => 100.0 + roominess(canvas) * if viewport.is_portrait() { 26.0 } else { 56.0 },
    };
    let columns = if width >= 2.0 * NARROWEST * scale.powf(0.7) { 2 } else { 1 };
    (columns, height * scale.powf(0.6))
}

impl Widget for HomeCards {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let (columns, height) = grid(canvas, width);
        self.0.len().div_ceil(columns) as f32 * (height + GAP) - GAP
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (Self(cards), (columns, _)) = (self, grid(canvas, rect.width()));
        for (card, rect) in cards.iter().zip(cells(rect, cards.len(), columns, GAP)) {
            let (face, swell) = pressable(canvas, rect, &card.button, card.tint);
            let padding = (face.height() * 0.085).min(14.0);
            let inside = face.shrink2(vec2(padding + 4.0, padding));
            let style = name_style(canvas, cards, inside);
            contents(canvas, card, inside, style, swell);
            if let Some(badge) = card.button.badge {
                let at = face.right_top() + vec2(-26.0, 26.0);
                canvas.badge(badge, at, 20.0, canvas.theme.exact);
            }
            if card.is_pointed_at {
                canvas.rim(face, RADIUS, 2.5, Paint::brass());
                let placing = Placing::new(face.right_top() + vec2(-22.0, 4.0), 17.0);
                canvas.place_drawing(Drawing::Arrow, Placing { turn: 2.0, ..placing });
            }
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

/// The largest that suits every card's name.
fn name_style(canvas: &Canvas, cards: &[HomeCard], inside: Rect) -> Text {
    let style = Text::heavy(inside.height() * NAME * 0.74, ON_TINT).fixed();
    let width = |it: &HomeCard| canvas.paragraph(&it.button.label, style, f32::INFINITY).size().x;
    let widest = cards.iter().map(width).fold(inside.width(), f32::max);
    Text::heavy((style.size * inside.width() / widest).floor(), ON_TINT).fixed()
}

fn contents(canvas: &Canvas, card: &HomeCard, inside: Rect, name_style: Text, swell: f32) {
    let (name, rest) = inside.split_top_bottom_at_fraction(NAME);
    let (middle, caption) = rest.split_top_bottom_at_y(rest.bottom() - inside.height() * CAPTION);
    // In a wide card the picture has a column of its own.
    let is_wide = inside.width() > 2.2 * inside.height();
    let side = if is_wide { inside.height() * 0.8 } else { middle.height() * 1.18 };
    let place = Align2::RIGHT_CENTER
        .align_size_within_rect(Vec2::splat(side), if is_wide { inside } else { middle })
        .translate(vec2(3.0, 0.0));
    match &card.picture {
        HomePicture::Drawing(drawing) => picture(canvas, *drawing, place, swell),
        HomePicture::Graph(values) => graph(canvas, values, place.shrink2(vec2(5.0, side * 0.2))),
    }
    canvas.text_in(&card.button.label, name_style, name, Align2::LEFT_CENTER);

    let beside = |room: Rect| room.with_max_x(place.left() - 3.0);
    let size = if inside.height() > 120.0 { 16.0 } else { 14.0 } * canvas.viewport.text_scale;
    let plain = Text::plain(size.min(name_style.size * 0.82).max(14.0), ON_TINT).fixed();
    if let Some((figure, words)) = &card.figure {
        let style = Text::heavy(middle.height() * 0.66, ON_TINT).fixed();
        let figure = canvas.fitted(figure, style, beside(middle).size());
        let at = middle.left_bottom() - vec2(0.0, middle.height() * 0.4);
        canvas.place_shaded(figure, at, Align2::LEFT_CENTER, Paint::gold());
        let room = if is_wide { beside(caption) } else { caption };
        canvas.text_in(words, plain, room, Align2::LEFT_CENTER);
    } else if let Some(detail) = &card.button.detail {
        let text = canvas.fitted_paragraph(detail, plain, beside(rest).size());
        canvas.place(text, rest.left_center(), Align2::LEFT_CENTER);
    }
}

fn graph(canvas: &Canvas, values: &[f32], rect: Rect) {
    canvas.glow(rect.center(), rect.width() * 0.8, white(0.2));
    canvas.sparkline(values, rect, (rect.width() / 13.0).max(3.0), rgb(0x6fe6ab));
}
