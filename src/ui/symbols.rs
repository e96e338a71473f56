//! The pieces' symbols as figures, on a peg of radius 1.

use std::sync::LazyLock;

use bevy_egui::egui::Vec2;
use code_breaker_core::Piece;
use code_breaker_symbols::{circle, contours};

use super::figure::Figure;

pub static DISC: LazyLock<Figure> = LazyLock::new(|| figure(vec![circle(1.0)]));

static SYMBOLS: LazyLock<Vec<Figure>> =
    LazyLock::new(|| (0..Piece::KINDS).filter_map(Piece::new).map(contours).map(figure).collect());

pub fn symbol(piece: Piece) -> &'static Figure {
    &SYMBOLS[piece.index()]
}

fn figure(contours: Vec<Vec<[f32; 2]>>) -> Figure {
    let points = |contour: Vec<[f32; 2]>| contour.into_iter().map(Vec2::from).collect();
    Figure::new(&contours.into_iter().map(points).collect::<Vec<_>>())
}
