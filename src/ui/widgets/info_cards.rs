//! Steel cards: a sign, and a few words on what it means.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Vec2, pos2, vec2};
use code_breaker_core::{Answer, Code, Piece, Rules, Twist};

use super::{Block, Growth, Passages, Widget, cards, pegs, room::is_spacious, said};
use crate::{
    prelude::*,
    ui::{
        Counting,
        art::{Input, darker, rgb},
    },
};

const PADDING: Vec2 = vec2(9.0, 2.8);
/// For a page that has room to spare, or scrolls anyway.
const AIRY_PADDING: Vec2 = vec2(13.0, 8.0);

pub struct InfoCard {
    sign: Sign,
    title: Option<Phrase>,
    text: Phrase,
    padding: Vec2,
    /// What the narration says: a heading if it has one, and then the rest.
    heading: Option<Phrase>,
    spoken: Phrase,
}

pub enum Sign {
    Emblem(Emblem),
    Twist(Twist),
    /// A digit for each peg, `?` for a hidden one, and `_` for an empty slot.
    Slots(&'static str),
    Exact(u8),
    Misplaced(u8),
    Answer(Answer),
    Input(Input),
    /// One of the board's buttons.
    Button(Icon),
    Keys(Vec<Phrase>),
    Row(Code, Option<Answer>),
    Level(Rules),
}

impl InfoCard {
    fn plain(sign: Sign, text: Phrase) -> Self {
        Self { sign, title: None, spoken: text.clone(), text, padding: PADDING, heading: None }
    }

    fn titled(sign: Sign, title: Phrase, text: Phrase) -> Self {
        let heading = Some(spoken::label(title.clone()));
        Self { title: Some(title), heading, ..Self::plain(sign, text) }
    }

    pub fn section(sign: Sign, title: Phrase, text: Phrase) -> Block {
        Block::of(Self::titled(sign, title, text))
    }

    pub fn tip(sign: Sign, title: Phrase, text: Phrase) -> Block {
        Block::of(Self { padding: AIRY_PADDING, ..Self::titled(sign, title, text) })
    }

    pub fn question(sign: Sign, question: Phrase, text: Phrase) -> Block {
        let (title, heading) = (Some(question.clone()), Some(question));
        Block::of(Self { title, heading, padding: AIRY_PADDING, ..Self::plain(sign, text) })
    }

    /// Something with a name, and what it does or where it is.
    pub fn named(sign: Sign, name: Phrase, text: Phrase) -> Block {
        let spoken = spoken::pair(name.clone(), text.clone());
        Block::of(Self { title: Some(name), spoken, ..Self::plain(sign, text) })
    }

    pub fn note(sign: Sign, text: Phrase) -> Block {
        Block::of(Self { padding: vec2(PADDING.x, 6.0), ..Self::plain(sign, text) })
    }

    pub fn keys(keys: Vec<Phrase>, text: Phrase) -> Block {
        let spoken = spoken::pair(words::commas(keys.clone()), text.clone());
        Block::of(Self { spoken, ..Self::plain(Sign::Keys(keys), text) })
    }

    pub fn row(pegs: Code, answer: Option<Answer>, text: Phrase) -> Block {
        Block::of(Self { spoken: text.clone(), ..Self::plain(Sign::Row(pegs, answer), text) })
    }

    fn spoken(&self, style: PieceStyle) -> Phrase {
        let Sign::Row(pegs, answer) = self.sign else { return self.spoken.clone() };
        words::sentences([spoken::example(pegs, answer, style), self.spoken.clone()])
    }
}

/// A card's parts, measured.
struct Parts {
    sign: Vec2,
    /// Whether the sign stands over the words, and not beside them.
    is_stacked: bool,
    texts: Vec<Arc<Galley>>,
}

impl Parts {
    fn new(canvas: &Canvas, card: &InfoCard, width: f32) -> Self {
        let (theme, scale) = (canvas.theme, canvas.viewport.text_scale);
        let (is_large, inside) = (is_spacious(canvas), width - 2.0 * card.padding.x);
        let size = |small: Vec2, large: Vec2| if is_large { large } else { small };
        let mut sign = match card.sign {
            Sign::Input(_) | Sign::Button(_) => size(vec2(50.0, 46.0), vec2(66.0, 60.0)),
            Sign::Keys(_) => size(vec2(116.0, 36.0), vec2(140.0, 40.0)) * scale,
            Sign::Row(..) => vec2(inside * 0.42, if is_large { 72.0 } else { 39.0 }),
            Sign::Level(_) => size(vec2(260.0, 72.0), vec2(260.0, 104.0)),
            _ => size(vec2(74.0, 48.0), vec2(140.0, 64.0)),
        };
        let narrowest = if card.title.is_some() { 170.0 } else { 150.0 };
        let is_stacked = inside - sign.x < narrowest * scale
            || (matches!(card.sign, Sign::Row(..)) && sign.x < 230.0);
        if is_stacked {
            sign = vec2(inside, sign.y.max(48.0));
        }
        let room = if is_stacked { inside - 4.0 } else { inside - sign.x - card.padding.x };
        let body = match card.sign {
            Sign::Row(..) if is_large => 18.0,
            _ if is_large => 16.0,
            _ => 14.0,
        };
        let title = card
            .title
            .as_ref()
            .map(|title| canvas.paragraph(title, Text::bold(body + 2.0, theme.accent), room));
        let text = canvas.paragraph(&card.text, Text::plain(body, theme.text), room);
        Self { sign, is_stacked, texts: title.into_iter().chain([text]).collect() }
    }

    fn text_height(&self) -> f32 {
        self.texts.iter().map(|text| text.size().y).sum()
    }

    fn height(&self) -> f32 {
        match self.is_stacked {
            true => self.sign.y + self.text_height() + PADDING.y,
            false => self.sign.y.max(self.text_height()),
        }
    }
}

impl Widget for InfoCard {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        Parts::new(canvas, self, width).height() + 2.0 * self.padding.y
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (parts, inside) = (Parts::new(canvas, self, rect.width()), rect.shrink2(self.padding));
        canvas.plate(rect, 14.0);
        let (place, mut at) = if parts.is_stacked {
            let top = inside.center().y - parts.height() / 2.0;
            let place = Rect::from_min_size(pos2(inside.left(), top), parts.sign);
            (place, place.left_bottom() + vec2(4.0, PADDING.y - 2.0))
        } else {
            let place = Align2::LEFT_CENTER.align_size_within_rect(parts.sign, inside);
            (place, place.right_center() + vec2(self.padding.x, -parts.text_height() / 2.0))
        };
        sign(canvas, &self.sign, place, inside.height());
        for text in parts.texts {
            at.y += canvas.place(text, at, Align2::LEFT_TOP).height();
        }
    }

    fn passages(&self, style: PieceStyle) -> Passages {
        let heading = self.heading.clone().map(|text| (Role::Heading, text));
        heading.into_iter().chain(said(&self.spoken(style))).collect()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }
}

fn sign(canvas: &Canvas, sign: &Sign, place: Rect, headroom: f32) {
    let (theme, centre) = (canvas.theme, place.center());
    let (side, width) = (place.height(), place.width().min(place.height() * 1.8));
    let sized = |width: f32, height: f32| Rect::from_center_size(centre, vec2(width, height));
    let pill = sized(width * 0.86, width * 0.52);
    let answer = |it| canvas.answer(sized(width + 4.0, side), Counting::done(it), 4);
    match *sign {
        Sign::Twist(twist) => cards::picture(canvas, Drawing::Twist(twist), sized(side, side), 1.0),
        Sign::Emblem(emblem) => {
            let side = (side * 1.25).min(headroom - 6.0);
            cards::picture(canvas, Drawing::Emblem(emblem), sized(side, side), 1.0)
        }
        Sign::Slots(slots) => {
            let pitch = width / slots.len() as f32;
            let row = sized(width + 4.0, pitch * 1.45);
            if slots.contains('?') {
                canvas.window(row, 9.0)
            } else {
                canvas.well(row, 9.0)
            }
            for (slot, index) in slots.chars().zip(0_u8..) {
                let along = (f32::from(index) + 0.5) * pitch - width / 2.0;
                let at = centre + vec2(along * 0.95, 0.0);
                match slot {
                    '_' => canvas.hole(at, pitch * 0.42),
                    _ => canvas.peg(Piece::try_from(slot).ok(), at, Vec2::splat(pitch * 0.45)),
                }
            }
        }
        Sign::Exact(exact) if canvas.classic_pegs => answer(Answer { exact, misplaced: 0 }),
        Sign::Misplaced(misplaced) if canvas.classic_pegs => answer(Answer { exact: 0, misplaced }),
        Sign::Exact(count) => canvas.pill(pill, Icon::Check, theme.exact, (count, 0.0)),
        Sign::Misplaced(count) => canvas.pill(pill, Icon::Arrows, theme.misplaced, (count, 0.0)),
        Sign::Answer(it) => answer(it),
        Sign::Input(input) => canvas.draw(Drawing::Input(input), centre, side * 0.52),
        Sign::Button(icon) => {
            let key = sized(side * 0.9, side * 0.9);
            canvas.surface(key, side * 0.26, Paint::brass(), Paint::gold());
            canvas.icon(icon, centre, Vec2::splat(side * 0.21), theme.ink);
        }
        Sign::Keys(ref keys) => keycaps(canvas, keys, place),
        Sign::Row(pegs, answer) => pegs::row(canvas, place, pegs, answer),
        Sign::Level(rules) => pegs::level(canvas, place, rules),
    }
}

/// Each is as wide as its name needs, and all shrink together to fit.
fn keycaps(canvas: &Canvas, keys: &[Phrase], place: Rect) {
    let style = Text::bold(15.0, canvas.theme.ink);
    let needs = |key: &Phrase| {
        (canvas.paragraph(key, style, f32::INFINITY).size().x + 22.0).max(place.height() + 2.0)
    };
    let all: f32 = keys.iter().map(needs).sum();
    let shrink = (place.width() / all).min(1.0);
    let mut left = place.center().x - all * shrink / 2.0;
    for key in keys {
        let cap = place.with_min_x(left + 2.0).with_max_x(left + needs(key) * shrink - 2.0);
        let (ivory, top) = (rgb(0xf6eedb), cap.shrink(2.5).with_max_y(cap.bottom() - 6.0));
        canvas.surface(cap, 8.0, darker(ivory, 0.55), darker(ivory, 0.3));
        canvas.fill(top, 6.0, ivory);
        canvas.text_in(key, style, top.shrink(2.0), Align2::CENTER_CENTER);
        left = cap.right() + 2.0;
    }
}
