//! What a page is made of. A widget measures, paints and describes itself, and its file has the
//! function of [`Block`] that puts it on a page.

mod buttons;
mod cards;
mod charts;
mod comparison;
mod drums;
mod field;
mod figures;
mod gallery;
mod grid;
mod heist;
mod home;
mod info_cards;
mod layout;
mod map;
mod pegs;
mod pictures;
mod podium;
mod qr_code;
mod rating;
mod review_cards;
mod road;
mod room;
mod speech;
mod steppers;
mod switch;
mod text;
mod tiles;

use std::any::Any;

use bevy_egui::egui::Rect;

pub use self::{
    cards::tint_of,
    comparison::Column,
    gallery::{Show, Thumbnail},
    grid::Cell,
    heist::{GETAWAY_SECONDS, Medal},
    home::{HomeCard, HomePicture},
    info_cards::{InfoCard, Sign},
    layout::Layout,
    map::Destination,
    podium::PODIUM_SECONDS,
    rating::RatingCard,
    review_cards::{Coin, Headline, Split, Suggestion, TryCard, fit_review_cards},
    road::opened,
    room::{GAP, cells},
    tiles::{Meter, Posture, Tile},
};
use super::{Canvas, Drawing, Phrase, Role};
use crate::app::PieceStyle;

/// Text for the narration and for a screen reader.
pub type Passages = Vec<(Role, Phrase)>;

pub trait Widget: Any {
    /// The least that it needs. At `-GAP` it takes no room at all.
    fn height(&self, canvas: &Canvas, width: f32) -> f32;

    fn paint(&self, canvas: &mut Canvas, rect: Rect);

    /// What is said of it, apart from its controls, which are named when they get the focus.
    fn passages(&self, style: PieceStyle) -> Passages;

    /// Whether it may be given more than its height, and when.
    fn growth(&self) -> Option<Growth> {
        None
    }

    /// Whether it makes use of the width of a low window.
    fn spreads(&self) -> bool {
        false
    }

    /// How far down it is the part that a long page should open at.
    fn opens_at(&self, _: &Canvas, _width: f32) -> Option<f32> {
        None
    }

    /// Its picture, which a wide window shows beside the page, and what then stays on the page.
    fn take_picture(&self) -> Option<(Drawing, Block)> {
        None
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// It gains from any room that is left over.
    Picture,
    /// It can be made taller, to end level with the column beside it.
    Key,
}

/// A widget, or an arrangement of several.
pub enum Block {
    One(Box<dyn Widget>),
    /// Side by side on a wide page, where `left` gets this share of the width.
    Columns {
        left: Vec<Block>,
        right: Vec<Block>,
        share: f32,
    },
    /// Two to a line on a wide page.
    Flow(Vec<Block>),
}

impl Block {
    fn of(widget: impl Widget) -> Self {
        Self::One(Box::new(widget))
    }

    pub fn columns(left: Vec<Block>, right: Vec<Block>) -> Self {
        Self::Columns { left, right, share: 0.5 }
    }

    pub fn passages(&self, style: PieceStyle) -> Passages {
        let all = |blocks: &[Self]| Vec::from_iter(blocks.iter().flat_map(|it| it.passages(style)));
        match self {
            Self::One(widget) => widget.passages(style),
            Self::Columns { left, right, .. } => [all(left), all(right)].concat(),
            Self::Flow(blocks) => all(blocks),
        }
    }

    pub fn spreads(&self) -> bool {
        match self {
            Self::One(widget) => widget.spreads(),
            Self::Columns { .. } | Self::Flow(_) => true,
        }
    }

    /// Takes the first picture out. Of two columns, only the left gives one up.
    pub fn take_picture(blocks: &mut [Self]) -> Option<Drawing> {
        blocks.iter_mut().find_map(|block| match block {
            Self::One(widget) => {
                let (picture, rest) = widget.take_picture()?;
                *block = rest;
                Some(picture)
            }
            Self::Columns { left, .. } => Self::take_picture(left),
            Self::Flow(_) => None,
        })
    }
}

/// One passage of plain text, unless it is empty.
fn said(text: &Phrase) -> Passages {
    Vec::from_iter((!text.is_empty()).then(|| (Role::Text, text.clone())))
}
