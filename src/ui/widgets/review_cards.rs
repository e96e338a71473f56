//! The review's own widgets: the accuracy dial, and the card that makes a point about a try.

use std::{any::Any, f32::consts::PI, sync::Arc};

use bevy_egui::egui::{Align2, Color32, Galley, Pos2, Rect, Vec2, pos2, vec2};
use code_breaker_core::Code;

use super::{Block, GAP, Passages, Widget, said};
use crate::{
    prelude::*,
    ui::art::{darker, rgb},
};

const MISTAKE: Color32 = rgb(0xff8a75);
const TICKS: u8 = 30;
const CHIP_PADDING: Vec2 = vec2(9.0, 2.5);

/// From the fullest to the leanest.
const FITS: [Fit; 9] = [
    Fit { size: 2, spare: Spare::Whole },
    Fit { size: 1, spare: Spare::Whole },
    Fit { size: 1, spare: Spare::Bars },
    Fit { size: 2, spare: Spare::Nothing },
    Fit { size: 1, spare: Spare::Nothing },
    Fit { size: 2, spare: Spare::NoDetail },
    Fit { size: 1, spare: Spare::NoDetail },
    Fit { size: 0, spare: Spare::Nothing },
    Fit { size: 0, spare: Spare::NoDetail },
];

struct ReviewCard {
    content: Content,
    fit: Fit,
}

enum Content {
    Headline(Headline),
    TryCard(TryCard),
}

#[derive(Clone, Copy)]
struct Fit {
    /// Small, medium or large.
    size: usize,
    spare: Spare,
}

/// How much is painted of a card that can be spared.
#[derive(Clone, Copy, PartialEq)]
enum Spare {
    Whole,
    Bars,
    Nothing,
    /// Nor does any card repeat in words what its bars show.
    NoDetail,
}

/// How a try shows among the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Coin {
    Great,
    Good,
    Mistake,
    Hinted,
}

/// A few gold words, over a coin for each try.
#[derive(Default)]
pub struct Headline {
    /// The accuracy, if there is one, and its name.
    pub dial: Option<(Option<u8>, Phrase)>,
    pub words: Phrase,
    pub coins: Vec<Coin>,
    pub lit: Option<usize>,
    pub spoken: Phrase,
}

#[derive(Default)]
pub struct TryCard {
    pub chips: Vec<Phrase>,
    pub lead: Phrase,
    pub detail: Option<Phrase>,
    /// Every lead and detail that it shows in turn. It is as tall as the longest, so that the button
    /// under it stays put.
    pub beats: Vec<(Phrase, Phrase)>,
    pub splits: Vec<Split>,
    /// It says what the bars mean, where there is room.
    pub legend: Option<Phrase>,
    pub rank: Rank,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Rank {
    #[default]
    Main,
    Second,
    /// A second card that a full page may cut down or leave out.
    Spare,
}

/// A guess, over a bar of the possible codes that is cut into one block for each clue.
pub struct Split {
    pub name: Phrase,
    pub guess: Code,
    /// Largest first.
    pub parts: Vec<usize>,
    /// How many of them stand out, in the colour of a good guess or of a weaker one.
    pub marked: usize,
    pub is_good: bool,
    pub spoken: Phrase,
}

/// Makes the review's cards among `blocks` as full as they can be while all of it `fits`.
pub fn fit_review_cards(blocks: &mut [Block], fits: impl Fn(&[Block]) -> bool) {
    for fit in FITS {
        let cards = blocks.iter_mut().filter_map(|block| match block {
            Block::One(widget) => (widget.as_mut() as &mut dyn Any).downcast_mut::<ReviewCard>(),
            _ => None,
        });
        if cards.map(|card| card.fit = fit).count() == 0 || fits(blocks) {
            return;
        }
    }
}

impl From<Headline> for Block {
    fn from(headline: Headline) -> Self {
        Self::of(ReviewCard { content: Content::Headline(headline), fit: FITS[1] })
    }
}

impl From<TryCard> for Block {
    fn from(card: TryCard) -> Self {
        Self::of(ReviewCard { content: Content::TryCard(card), fit: FITS[1] })
    }
}

impl Widget for ReviewCard {
    fn passages(&self, _: PieceStyle) -> Passages {
        match &self.content {
            Content::Headline(headline) => said(&headline.spoken),
            Content::TryCard(card) => {
                let chips = card.chips.iter().cloned().map(spoken::label);
                let splits = card.splits.iter().map(|it| it.spoken.clone());
                let texts = chips.chain([card.lead.clone()]).chain(card.detail.clone());
                said(&sentences(texts.chain(splits)))
            }
        }
    }

    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        match &self.content {
            Content::Headline(headline) => headline.height(canvas, width, self.fit),
            Content::TryCard(card) => {
                card.lay_out(canvas, width, self.fit).map_or(-GAP, |it| it.height)
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        match &self.content {
            Content::Headline(headline) => headline.paint(canvas, rect),
            Content::TryCard(card) => card.paint(canvas, rect, self.fit),
        }
    }
}

impl Headline {
    fn height(&self, canvas: &Canvas, width: f32, fit: Fit) -> f32 {
        let sizes = if self.dial.is_some() { [68.0, 84.0, 112.0] } else { [44.0, 54.0, 68.0] };
        (sizes[fit.size] * canvas.viewport.text_scale.sqrt()).min(width * 0.37)
    }

    fn paint(&self, canvas: &Canvas, rect: Rect) {
        let (mut rest, mut anchor) = (rect, Align2::CENTER_CENTER);
        if let Some((accuracy, name)) = &self.dial {
            let side = rect.height();
            dial(canvas, rect.left_center() + vec2(side / 2.0, 0.0), side / 2.0, *accuracy);
            let margin =
                if self.coins.is_empty() { side * 0.16 } else { (side - 70.0).max(0.0) * 0.2 };
            rest = rect.with_min_x(rect.left() + side * 1.13).shrink2(vec2(0.0, margin));
            let (upper, lower) = rest.split_top_bottom_at_y(rest.top() + side * 0.1 + 11.0);
            (rest, anchor) = (lower, Align2::LEFT_CENTER);
            canvas.text_in(name, Text::bold(16.0, canvas.theme.soft_text), upper, anchor);
        }
        let (words, row) =
            rest.split_top_bottom_at_fraction(if self.coins.is_empty() { 1.0 } else { 0.57 });
        canvas.gold_text_in(&self.words, 30.0, words.translate(vec2(0.0, -3.0)), anchor);
        let count = self.coins.len() as f32;
        let pitch = (row.width() / count).min(row.height() * 1.1);
        let first = anchor.align_size_within_rect(vec2(pitch * count, 0.0), row).left_center();
        for (index, &kind) in self.coins.iter().enumerate() {
            let centre = first + vec2(pitch * (index as f32 + 0.5), 0.0);
            let place = Rect::from_center_size(centre, Vec2::splat(pitch * 0.8));
            coin(canvas, place, kind, index + 1, self.lit == Some(index));
        }
    }
}

/// A safe's dial, whose ticks light up as far as the figure.
fn dial(canvas: &Canvas, centre: Pos2, radius: f32, accuracy: Option<u8>) {
    let theme = canvas.theme;
    let disc = |share: f32| Rect::from_center_size(centre, Vec2::splat(2.0 * radius * share));
    canvas.shadow(disc(0.94), radius);
    canvas.surface(disc(1.0), radius, darker(theme.lock, 0.5), Paint::brass());
    canvas.rim(disc(0.92), radius, radius * 0.08, Paint::bevel());
    let face = Paint::radial(vec2(0.0, -0.2), 1.2, &[(0.0, theme.raised), (1.0, theme.hole)]);
    canvas.surface(disc(0.85), radius, darker(theme.lock, 0.6), face);
    for tick in 0..TICKS {
        let share = f32::from(tick) / f32::from(TICKS - 1);
        let way = Vec2::angled(PI * (0.75 + 1.5 * share)) * radius;
        let (from, width, colour) = match accuracy.is_some_and(|it| f32::from(it) >= 100.0 * share)
        {
            true => (0.64, 0.06, theme.accent),
            false => (0.7, 0.035, theme.edge),
        };
        canvas.stroke(vec![centre + way * from, centre + way * 0.76], radius * width, colour);
    }
    canvas.rivet(centre + vec2(0.0, radius * 0.66), radius * 0.075);
    let figure = accuracy.map_or('–'.into(), |it| it.to_string());
    let room = Rect::from_center_size(centre, vec2(1.08, 0.9) * radius);
    canvas.gold_text_in(&figure, radius, room, Align2::CENTER_CENTER);
}

/// They differ in lightness or shape as well as in colour.
fn coin(canvas: &Canvas, rect: Rect, kind: Coin, number: usize, is_lit: bool) {
    let (theme, side) = (canvas.theme, rect.height());
    let radius = side * if kind == Coin::Mistake { 0.2 } else { 0.5 };
    let (rim, face, ink) = match kind {
        Coin::Great => (darker(theme.lock, 0.3), Paint::gold(), theme.ink),
        Coin::Good => (theme.lock, Paint::lit(theme.key), theme.text),
        Coin::Mistake => (darker(MISTAKE, 0.3), Paint::lit(MISTAKE), theme.ink),
        Coin::Hinted => (theme.edge, theme.hole.into(), theme.soft_text),
    };
    canvas.surface(rect, radius, rim, face);
    if side >= 13.0 {
        let style = Text::heavy(side * 0.62, ink).fixed();
        canvas.text_in(&number.to_string(), style, rect.shrink(1.5), Align2::CENTER_CENTER);
    }
    if is_lit {
        canvas.rim(rect.expand(side * 0.12), radius + side * 0.12, 1.6, theme.text);
    }
}

/// A card's parts, each at its offset from the card's corner.
#[derive(Default)]
struct Laid {
    chips: Vec<(Vec2, Arc<Galley>)>,
    texts: Vec<(Vec2, Arc<Galley>)>,
    splits: Vec<Rect>,
    height: f32,
}

impl TryCard {
    /// `None` if it is left out.
    fn lay_out(&self, canvas: &Canvas, width: f32, fit: Fit) -> Option<Laid> {
        let shown = if self.rank == Rank::Spare { fit.spare } else { Spare::Whole };
        if matches!(shown, Spare::Nothing | Spare::NoDetail)
            || (shown == Spare::Bars && self.splits.is_empty())
        {
            return None;
        }
        let (theme, mut laid) = (canvas.theme, Laid::default());
        let [padding, gap, body, tall] =
            [[9.0, 4.0, 15.0, 42.0], [11.0, 6.0, 16.0, 47.0], [14.0, 9.0, 17.0, 56.0]][fit.size];
        // Words alone need more air than bars do, and have the room for it.
        let (padding, gap) = match self.splits.is_empty() {
            true => (f32::max(padding, 11.0), f32::max(gap, 7.0)),
            false => (padding, gap),
        };
        let room = width - 2.0 * padding;
        let (mut at, mut bottom) = (Vec2::splat(padding), padding);
        for chip in &self.chips {
            let most = vec2(room - 2.0 * CHIP_PADDING.x, f32::INFINITY);
            let text = canvas.fitted(chip, Text::bold(body - 3.0, theme.accent), most);
            let size = text.size() + 2.0 * CHIP_PADDING;
            if at.x > padding && at.x + size.x > padding + room {
                at = vec2(padding, bottom);
            }
            laid.chips.push((at, text));
            (at.x, bottom) = (at.x + size.x + gap, at.y + size.y + gap);
        }
        let lead = Text::bold(if self.rank == Rank::Main { body + 2.0 } else { body }, theme.text);
        let plain = Text::plain(body, theme.text);
        let tall_as = |text: &Phrase, style| canvas.paragraph(text, style, room).size().y + gap;
        let ends =
            self.beats.iter().map(|it| bottom + tall_as(&it.0, lead) + tall_as(&it.1, plain));
        let lowest = ends.fold(0.0, f32::max);
        let has_detail = fit.spare != Spare::NoDetail || self.splits.is_empty();
        let detail = self.detail.iter().filter(|_| has_detail).map(|text| (text, plain));
        for (text, style) in
            [(&self.lead, lead)].into_iter().chain(detail).filter(|_| shown == Spare::Whole)
        {
            let text = canvas.paragraph(text, style, room);
            let top = bottom;
            bottom += text.size().y + gap;
            laid.texts.push((vec2(padding, top), text));
        }
        let tall = tall * canvas.viewport.text_scale.sqrt();
        for index in 0..self.splits.len() {
            bottom += if index > 0 { 2.0 } else { 0.0 };
            laid.splits.push(Rect::from_min_size(pos2(padding, bottom), vec2(room, tall)));
            bottom += tall + gap;
        }
        // The bars are never left with neither a sentence nor a legend.
        let has_legend = fit.size >= self.splits.len() || !has_detail;
        if let Some(legend) = self.legend.as_ref().filter(|_| has_legend) {
            let text = canvas.paragraph(legend, Text::plain(13.0, theme.soft_text), room);
            let top = bottom;
            bottom += text.size().y + gap / 2.0;
            laid.texts.push((vec2(padding, top), text));
        }
        Some(Laid { height: bottom.max(lowest) - gap + padding, ..laid })
    }

    fn paint(&self, canvas: &Canvas, rect: Rect, fit: Fit) {
        let Some(laid) = self.lay_out(canvas, rect.width(), fit) else { return };
        let theme = canvas.theme;
        canvas.plate(rect, 14.0);
        if self.rank == Rank::Main {
            canvas.rim(rect, 14.0, 2.0, Paint::brass());
        }
        for (at, text) in laid.chips {
            let chip = Rect::from_min_size(rect.min + at, text.size() + 2.0 * CHIP_PADDING);
            canvas.surface(chip, chip.height(), theme.accent, theme.hole);
            canvas.place(text, chip.center(), Align2::CENTER_CENTER);
        }
        for (at, text) in laid.texts {
            canvas.place(text, rect.min + at, Align2::LEFT_TOP);
        }
        let codes = self.splits.iter().map(|it| it.parts.iter().sum()).fold(1, usize::max);
        for (split, place) in self.splits.iter().zip(laid.splits) {
            split.paint(canvas, place.translate(rect.min.to_vec2()), codes);
        }
    }
}

impl Split {
    /// A bar of `codes` would fill the width.
    fn paint(&self, canvas: &Canvas, rect: Rect, codes: usize) {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.55);
        let (pieces, pitch) = (self.guess.pieces(), upper.height());
        let pitch = pitch.min(upper.width() * 0.62 / pieces.len() as f32);
        for (slot, &piece) in pieces.iter().enumerate() {
            let centre = upper.left_center() + vec2(pitch * (slot as f32 + 0.5), -0.5);
            canvas.peg(Some(piece), centre, Vec2::splat(pitch * 0.42));
        }
        let name = upper.with_min_x(upper.left() + pitch * pieces.len() as f32 + 6.0);
        let style = Text::bold(15.5, canvas.theme.text);
        canvas.text_in(&self.name, style, name, Align2::LEFT_CENTER);
        let colour = if self.is_good { canvas.theme.exact } else { canvas.theme.lock };
        canvas.blocks(
            lower.shrink2(vec2(2.0, 2.0)).translate(vec2(0.0, 0.5)),
            &self.parts,
            codes,
            self.marked,
            colour,
        );
    }
}
