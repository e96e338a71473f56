//! The review's own widgets, which shrink together to fit beside the board.

mod headline;
mod try_card;

use std::any::Any;

use bevy_egui::egui::Rect;

pub use self::{
    headline::{Coin, Headline},
    try_card::{Split, Suggestion, TryCard},
};
use super::{Block, Passages, Widget, said};
use crate::prelude::*;

/// A list is never longer.
const MOST_SKIPPED: usize = 5;

struct ReviewCard {
    content: Content,
    fit: Fit,
}

enum Content {
    Headline(Headline),
    TryCard(Box<TryCard>),
}

#[derive(Clone, Copy)]
struct Fit {
    /// Small, medium or large.
    size: usize,
    /// How many of a list's earliest lines give way to its newest.
    skipped: usize,
}

impl Fit {
    const fn whole(size: usize) -> Self {
        Self { size, skipped: 0 }
    }
}

/// Makes the review's cards among `blocks` as full as they can be while all of it `fits`.
pub fn fit_review_cards(blocks: &mut [Block], fits: impl Fn(&[Block]) -> bool) {
    let lean = (0..=MOST_SKIPPED).map(|skipped| Fit { size: 0, skipped });
    for fit in [2, 1].map(Fit::whole).into_iter().chain(lean) {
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
        Self::of(ReviewCard { content: Content::Headline(headline), fit: Fit::whole(1) })
    }
}

impl From<TryCard> for Block {
    fn from(card: TryCard) -> Self {
        Self::of(ReviewCard { content: Content::TryCard(Box::new(card)), fit: Fit::whole(1) })
    }
}

impl Widget for ReviewCard {
    fn passages(&self, _: PieceStyle) -> Passages {
        match &self.content {
            Content::Headline(headline) => said(&headline.spoken),
            Content::TryCard(card) => said(&card.spoken()),
        }
    }

    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        match &self.content {
            Content::Headline(headline) => headline.height(canvas, width, self.fit),
            Content::TryCard(card) => card.height(canvas, width, self.fit),
        }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        match &self.content {
            Content::Headline(headline) => headline.paint(canvas, rect),
            Content::TryCard(card) => card.paint(canvas, rect, self.fit),
        }
    }
}
