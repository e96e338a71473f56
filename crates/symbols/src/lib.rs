//! The names and outlines of the pieces' symbols, on a peg of radius 1 with y pointing down.
//!
//! A contour is a closed polygon, whose last point joins its first.
//! This crate serves the game and its CLI, and may change in any release.

#![warn(missing_docs)]

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use code_breaker_core::Piece;
use emath::{Vec2, vec2};

const MOST_STEPS: f32 = 1024.0;

const SYMBOLS: [fn() -> Vec<Vec<Vec2>>; Piece::KINDS] = [
    || vec![round(0.52), round(0.27)],
    || vec![rounded(&[vec2(0.0, -0.62), vec2(0.58, 0.4), vec2(-0.58, 0.4)], 0.1)],
    || vec![rounded(&quartered(&[vec2(0.43, 0.43)]), 0.09)],
    || vec![rounded(&star(), 0.06)],
    || vec![rounded(&halved(&[vec2(0.0, -0.68), vec2(0.44, 0.0)]), 0.08)],
    || vec![rounded(&quartered(&[vec2(0.56, -0.18), vec2(0.56, 0.18), vec2(0.18, 0.18)]), 0.06)],
    || vec![heart()],
    || vec![moon()],
    || vec![rounded(&halved(&[vec2(0.25, -0.76), vec2(0.17, -0.23), vec2(0.59, -0.23)]), 0.06)],
    || vec![flower(), round(0.16)],
];

const NAMES: [&str; Piece::KINDS] =
    ["circle", "triangle", "square", "star", "diamond", "cross", "heart", "moon", "bolt", "flower"];

/// What the symbol shows, as the key by which a message chooses its name.
pub fn name(piece: Piece) -> &'static str {
    NAMES[piece.index()]
}

/// A piece's symbol: its outline, then any holes. In order, the symbols are circle, triangle,
/// square, star, diamond, cross, heart, moon, bolt and flower.
pub fn contours(piece: Piece) -> Vec<Vec<[f32; 2]>> {
    SYMBOLS[piece.index()]().into_iter().map(points).collect()
}

/// A circle around the origin, as smooth as the symbols. The peg itself has radius 1.
pub fn circle(radius: f32) -> Vec<[f32; 2]> {
    points(round(radius))
}

fn points(contour: Vec<Vec2>) -> Vec<[f32; 2]> {
    contour.into_iter().map(Into::into).collect()
}

/// Points from one angle up to, but not including, another.
fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).abs() / TAU * 56.0 * radius.sqrt()).ceil().clamp(0.0, MOST_STEPS);
    (0..steps as u32)
        .map(move |step| centre + radius * Vec2::angled(from + (to - from) * step as f32 / steps))
}

fn round(radius: f32) -> Vec<Vec2> {
    arc(Vec2::ZERO, radius, 0.0, TAU).collect()
}

/// Repeats some corners half a turn on.
fn halved(corners: &[Vec2]) -> Vec<Vec2> {
    corners.iter().copied().chain(corners.iter().map(|&corner| -corner)).collect()
}

/// Repeats some corners in all four quarters.
fn quartered(corners: &[Vec2]) -> Vec<Vec2> {
    let turned = |turns: usize, corner: Vec2| (0..turns).fold(corner, |at, _| -at.rot90());
    (0..4).flat_map(|turns| corners.iter().map(move |&corner| turned(turns, corner))).collect()
}

fn rounded(corners: &[Vec2], reach: f32) -> Vec<Vec2> {
    let count = corners.len();
    let curve = |index: usize| {
        let corner = corners[index];
        let towards = |other: usize| (corners[other % count] - corner).normalized() * reach;
        let (before, after) = (towards(index + count - 1), towards(index + 1));
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|t: f32| corner + before * (1.0 - t).powi(2) + after * t.powi(2))
    };
    (0..count).flat_map(curve).collect()
}

fn star() -> Vec<Vec2> {
    let corner = |index: u8| {
        let radius = if index.is_multiple_of(2) { 0.7 } else { 0.3 };
        vec2(0.0, 0.02) + radius * Vec2::angled(f32::from(index) * PI / 5.0 - FRAC_PI_2)
    };
    (0..10).map(corner).collect()
}

fn heart() -> Vec<Vec2> {
    let (lobe, radius) = (vec2(0.26, -0.16), 0.31_f32);
    let cleft = (lobe.x / radius).acos() - PI;
    let right: Vec<Vec2> = arc(lobe, radius, cleft, 0.85).collect();
    let left = right[1..].iter().rev().map(|at| vec2(-at.x, at.y));
    let tip = [vec2(0.04, 0.55), vec2(0.0, 0.565), vec2(-0.04, 0.55)];
    right.iter().copied().chain(tip).chain(left).collect()
}

/// A disc with a bite taken from its upper right.
fn moon() -> Vec<Vec2> {
    let (radius, bite, apart, towards) = (0.56_f32, 0.46_f32, 0.34_f32, -0.6_f32);
    let along = (apart.powi(2) + radius.powi(2) - bite.powi(2)) / (2.0 * apart);
    let (horn, bite_horn) = ((along / radius).acos(), ((along - apart) / bite).acos());
    let centre = vec2(0.03, 0.0);
    let bite_centre = centre + apart * Vec2::angled(towards);
    arc(centre, radius, towards + horn, towards + TAU - horn)
        .chain(arc(bite_centre, bite, towards + TAU - bite_horn, towards + bite_horn))
        .collect()
}

/// Five round petals, with gaps deep enough to show on the smallest peg.
fn flower() -> Vec<Vec2> {
    let (apart, radius, gap, sweep) = (0.42, 0.2, 0.29, 2.1);
    let petal = |index: u8| {
        let towards = f32::from(index) * TAU / 5.0 - FRAC_PI_2;
        let centre = apart * Vec2::angled(towards);
        let end = centre + radius * Vec2::angled(towards + sweep);
        arc(centre, radius, towards - sweep, towards + sweep)
            .chain([end, gap * Vec2::angled(towards + PI / 5.0)])
    };
    (0..5).flat_map(petal).collect()
}
