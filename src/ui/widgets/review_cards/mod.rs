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
    /// The height that the page has left, which a list may take.
    spare: f32,
}

impl Fit {
    const MEDIUM: Self = Self { size: 1, spare: 0.0 };
}

/// Makes the review's cards among `blocks` as large as they can be while the page has height to `spare`.
pub fn fit_review_cards(blocks: &mut [Block], spare: impl Fn(&[Block]) -> f32) {
    let set = |blocks: &mut [Block], fit: Fit| {
        let cards = blocks.iter_mut().filter_map(|block| match block {
            Block::One(widget) => (widget.as_mut() as &mut dyn Any).downcast_mut::<ReviewCard>(),
            _ => None,
        });
        cards.map(|card| card.fit = fit).count()
    };
    for size in [2, 1, 0] {
        if set(blocks, Fit { size, spare: 0.0 }) == 0 {
            return;
        }
        let spare = spare(blocks).floor();
        if spare >= 0.0 {
            set(blocks, Fit { size, spare });
            return;
        }
    }
}

impl From<Headline> for Block {
    fn from(headline: Headline) -> Self {
        Self::of(ReviewCard { content: Content::Headline(headline), fit: Fit::MEDIUM })
    }
}

impl From<TryCard> for Block {
    fn from(card: TryCard) -> Self {
        Self::of(ReviewCard { content: Content::TryCard(Box::new(card)), fit: Fit::MEDIUM })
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
