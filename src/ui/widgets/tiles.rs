//! Illustrated cards, each of which is one control.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::{
    Block, GAP, Growth, Passages, Widget,
    cards::{RADIUS, bar, groove, picture, pressable},
    room::{cells, roominess},
};
use crate::{prelude::*, ui::letters};

pub struct Tile {
    pub button: Button,
    pub picture: Drawing,
    pub tint: Tint,
    pub meter: Meter,
    pub posture: Posture,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Posture {
    /// The picture stands beside the words.
    Beside,
    /// It stands over them.
    Upright,
    /// The same, with three to a row on a phone.
    Small,
}

pub enum Meter {
    None,
    /// Around the picture of an upright tile.
    Ring {
        filled: usize,
        steps: usize,
    },
}

impl Tile {
    pub fn new(button: Button, picture: Drawing, tint: Tint) -> Self {
        Self { button, picture, tint, meter: Meter::None, posture: Posture::Beside }
    }
}

/// The number of columns, and the height of a tile.
fn grid(canvas: &Canvas, tiles: &[Tile], width: f32) -> (usize, f32) {
    let (scale, roomy) = (canvas.viewport.text_scale, roominess(canvas));
    let is_small = tiles.first().is_some_and(|tile| tile.posture == Posture::Small);
    let narrowest = if is_small { 96.0 } else { 140.0 };
    let fits = |columns: &usize| {
        tiles.len().is_multiple_of(*columns)
            && *columns as f32 * narrowest * scale.powf(0.7) <= width
    };
    let columns = (1..=tiles.len()).rfind(fits).unwrap_or(1);
    let height = match tiles.first() {
        _ if is_small && columns > 1 && canvas.viewport.is_low() => 76.0,
        _ if is_small && columns > 1 => 104.0 + 28.0 * roomy,
        Some(Tile { posture: Posture::Upright, .. }) if columns > 1 && canvas.viewport.is_low() => {
            112.0
        }
        Some(Tile { posture: Posture::Upright, .. }) if columns > 1 => 132.0 + 52.0 * roomy,
        Some(Tile { meter: Meter::None, .. }) => 62.0 + 32.0 * roomy,
        _ => 108.0 + 46.0 * roomy,
    };
    (columns, height * scale.powf(if columns > 1 { 0.65 } else { 0.9 }))
}

struct Tiles(Vec<Tile>);

impl Block {
    /// Side by side, in as many rows as it takes.
    pub fn tiles(tiles: Vec<Tile>) -> Self {
        Self::of(Tiles(tiles))
    }
}

impl Widget for Tiles {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let Self(tiles) = self;
        let (columns, height) = grid(canvas, tiles, width);
        tiles.len().div_ceil(columns) as f32 * (height + GAP) - GAP
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self(tiles) = self;
        let (columns, _) = grid(canvas, tiles, rect.width());
        for (tile, rect) in tiles.iter().zip(cells(rect, tiles.len(), columns, GAP)) {
            let (face, swell) = pressable(canvas, rect, &tile.button, tile.tint);
            if tile.posture != Posture::Beside && face.width() < 2.3 * face.height() {
                upright(canvas, tile, tiles, face, swell);
            } else {
                beside(canvas, tile, face, swell);
            }
            if tile.button.state == Some(true) {
                canvas.rim(face, RADIUS, 3.5, Paint::gold());
            }
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Key)
    }
}

fn upright(canvas: &Canvas, tile: &Tile, all: &[Tile], face: Rect, swell: f32) {
    let inside = face.shrink2(vec2(8.0, 7.0));
    let is_tall = tile.posture == Posture::Small && face.height() > 120.0;
    let inside = if is_tall { inside.with_min_y(inside.top() + 5.0) } else { inside };
    let share = if tile.posture == Posture::Small { 0.38 } else { 0.45 };
    let share = share + 0.2 * (canvas.viewport.text_scale - 1.0);
    let (upper, lower) = inside.split_top_bottom_at_y(
        inside.bottom() - (inside.height() * share).min(62.0 * canvas.viewport.text_scale),
    );
    picture(canvas, tile.picture, upper.shrink(3.0), swell);
    if let Meter::Ring { filled, steps } = tile.meter {
        ring(canvas, upper.center(), upper.size().min_elem() / 2.0, filled, steps);
    }
    if tile.posture == Posture::Small {
        let fitted =
            |it: &Tile, style| canvas.fitted_paragraph(&it.button.label, style, lower.size());
        // All at the size of the longest name.
        let style = Text::bold(15.0, ON_TINT).centred();
        let size = all.iter().map(|it| letters(&fitted(it, style))).min().unwrap_or(0);
        canvas.place(
            fitted(tile, Text::bold(size as f32, ON_TINT).fixed().centred()),
            lower.center(),
            Align2::CENTER_CENTER,
        );
        return;
    }
    let (name, rest) = lower.split_top_bottom_at_fraction(0.4);
    let name =
        canvas.text_in(&tile.button.label, Text::heavy(18.0, ON_TINT), name, Align2::CENTER_CENTER);
    if let Some(detail) = &tile.button.detail {
        // Never larger than the name above it.
        let size = (14.0 * canvas.viewport.text_scale).min(name.height() * 0.8).max(14.0);
        let style = Text::plain(size, ON_TINT).fixed().centred();
        let text = canvas.fitted_paragraph(detail, style, rest.size());
        canvas.place(text, rest.center_top(), Align2::CENTER_TOP);
    }
}

fn beside(canvas: &Canvas, tile: &Tile, face: Rect, swell: f32) {
    let padding = (face.height() * 0.11).clamp(10.0, 17.0);
    let mut inside = face.shrink2(vec2(padding + 3.0, padding));
    if let Meter::Ring { filled, steps } = tile.meter {
        let strip = inside.with_min_y(inside.bottom() - (inside.width() / 8.6).min(22.0));
        bar(canvas, strip, filled as f32 / steps as f32);
        inside.max.y = strip.top() - 5.0;
    }
    let has_meter = !matches!(tile.meter, Meter::None);
    let side =
        (inside.height() + if has_meter { -6.0 } else { padding }).min(inside.width() * 0.37);
    let place = Align2::RIGHT_CENTER
        .align_size_within_rect(Vec2::splat(side), inside)
        .translate(vec2(if has_meter { 5.0 } else { -4.0 }, 0.0));
    picture(canvas, tile.picture, place, swell);

    let room = inside.with_max_x(place.left() - 2.0);
    let (name, rest) = room.split_top_bottom_at_y(
        room.top()
            + (room.height() * if has_meter { 0.4 } else { 0.56 })
                .min(28.0 * canvas.viewport.text_scale),
    );
    canvas.text_in(&tile.button.label, Text::heavy(22.0, ON_TINT), name, Align2::LEFT_CENTER);
    if let Some(detail) = &tile.button.detail {
        let text = canvas.fitted_paragraph(detail, Text::plain(15.0, ON_TINT), rest.size());
        canvas.place(text, rest.left_center(), Align2::LEFT_CENTER);
    }
}

fn ring(canvas: &Canvas, centre: Pos2, radius: f32, filled: usize, steps: usize) {
    for step in 0..steps {
        let turn = |part: u8| (step as f32 + 0.1 + 0.1 * f32::from(part)) / steps as f32 - 0.25;
        let arc = (0..=8).map(|part| centre + Vec2::angled(TAU * turn(part)) * radius);
        canvas.stroke(
            arc.collect(),
            3.5,
            if step < filled { canvas.theme.misplaced } else { groove(canvas) },
        );
    }
    if filled == steps {
        canvas.draw(Drawing::Star(true), centre + vec2(0.95, -0.6) * radius, radius * 0.46);
    }
}
