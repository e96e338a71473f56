//! The winding path of puzzles. It climbs a tall page, and crosses a wide one.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, epaint::CubicBezierShape, vec2};

use super::{
    Block, Growth, Passages, Widget,
    road::{lamplight, opened, road},
};
use crate::{prelude::*, ui::DoorPose};

/// How far a door reaches into the room of its neighbours, which stand on the other side.
const OVERHANG: f32 = 7.0;

pub struct Stop {
    pub button: Button,
    /// What shows in its open vault.
    pub inside: Option<Treasure>,
    /// Whether it is the one to play now.
    pub is_next: bool,
}

impl Stop {
    /// Its room, where a plain one has 1.
    fn share(&self) -> f32 {
        if self.is_next { 1.55 } else { 1.0 }
    }
}

struct Spot {
    /// Takes the presses.
    band: Rect,
    centre: Pos2,
    radius: f32,
    label: Rect,
    /// The label's side that faces the door.
    anchor: Align2,
}

struct Trail(Vec<Stop>);

impl Block {
    pub fn trail(stops: Vec<Stop>) -> Self {
        Self::of(Trail(stops))
    }
}

impl Widget for Trail {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let Self(stops) = self;
        let scale = canvas.viewport.text_scale;
        if crosses(canvas, width) {
            if canvas.viewport.is_low() { 196.0 } else { 440.0 }
        } else {
            stops.iter().map(Stop::share).sum::<f32>() * 56.0 * scale
        }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self(stops) = self;
        let crosses = crosses(canvas, rect.width());
        let margin = if crosses && canvas.viewport.is_low() { vec2(8.0, 4.0) } else { Vec2::ZERO };
        let places = places(stops, rect.shrink2(margin), crosses);
        for (pair, stop) in places.windows(2).zip(stops) {
            road(canvas, &curve([&pair[0], &pair[1]], crosses), stop.inside.is_some());
        }
        for (stop, place) in stops.iter().zip(&places) {
            let door = Rect::from_center_size(place.centre, Vec2::splat(2.0 * place.radius));
            let attention = canvas.list(place.band, &stop.button);
            let is_lit = attention.hovered || attention.focused;
            vault(
                canvas,
                stop,
                place.centre,
                place.radius * if is_lit { 1.05 } else { 1.0 },
                is_lit,
            );
            if stop.is_next {
                let (face, ink) = canvas.button_face(place.label, stop.button.look, attention);
                let detail = stop.button.detail.as_ref().filter(|_| !crosses);
                let (upper, lower) = face
                    .shrink2(vec2(11.0, 3.0))
                    .split_top_bottom_at_fraction(if detail.is_some() { 0.56 } else { 1.0 });
                canvas.text_in(
                    &stop.button.label,
                    Text::bold(19.0, ink),
                    upper,
                    Align2::CENTER_CENTER,
                );
                detail.inspect(|it| {
                    _ = canvas.text_in(it, Text::plain(13.0, ink), lower, Align2::CENTER_CENTER)
                });
                continue;
            }
            if attention.focused {
                canvas.focus_ring(door, place.radius);
            }
            name(canvas, stop, place, crosses);
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }

    fn spreads(&self) -> bool {
        true
    }
}

fn crosses(canvas: &Canvas, width: f32) -> bool {
    width > if canvas.viewport.is_low() { 500.0 } else { 800.0 } * canvas.viewport.text_scale
}

fn name(canvas: &Canvas, stop: &Stop, place: &Spot, crosses: bool) {
    let (theme, anchor) = (canvas.theme, place.anchor);
    let detail = stop.button.detail.as_ref().filter(|_| !crosses || !canvas.viewport.is_low());
    let share = if detail.is_some() { 0.52 } else { 1.0 };
    let (upper, lower) = place.label.split_top_bottom_at_fraction(share);
    let style = Text::bold(if canvas.viewport.is_low() { 13.0 } else { 17.0 }, theme.text);
    let text = match crosses {
        true => canvas.fitted_paragraph(&stop.button.label, style.centred(), upper.size()),
        false => canvas.fitted(&stop.button.label, style, upper.size()),
    };
    canvas.place(text, anchor.pos_in_rect(&upper), anchor);
    if let Some(detail) = detail {
        canvas.text_in(detail, Text::plain(13.0, theme.soft_text), lower, anchor);
    }
}

fn places(stops: &[Stop], rect: Rect, crosses: bool) -> Vec<Spot> {
    let share = Stop::share;
    let length = if crosses { rect.width() } else { rect.height() } - 2.0 * OVERHANG;
    let (unit, mut along) = (length / stops.iter().map(share).sum::<f32>(), OVERHANG);
    let place = |(index, stop): (usize, &Stop)| {
        let (from, room) = (along, unit * share(stop));
        let side = if index % 2 == 0 { -1.0 } else { 1.0 };
        along += room;
        if crosses {
            let band = rect.with_min_x(rect.left() + from).with_max_x(rect.left() + along);
            return in_column(stop, band, side);
        }
        let band = rect.with_min_y(rect.bottom() - along).with_max_y(rect.bottom() - from);
        let radius = (room / 2.0 + OVERHANG).min(rect.width() * 0.13 * share(stop));
        let reach = (rect.width() * 0.3).min(rect.width() / 2.0 - radius);
        let centre = band.center() + vec2(side * reach, 0.0);
        let width = (rect.width() / 2.0 + reach - radius - 14.0).min(unit * 3.2);
        let size = vec2(width, room * 0.54);
        let middle = centre - vec2(side * (radius + 10.0 + width / 2.0), 0.0);
        let anchor = if side < 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        Spot { band, centre, radius, label: Rect::from_center_size(middle, size), anchor }
    };
    stops.iter().enumerate().map(place).collect()
}

/// A name stands on the outer side of its door, clear of the road, and a button on the inner.
fn in_column(stop: &Stop, band: Rect, side: f32) -> Spot {
    let (room, half, is_roomy) = (band.width(), band.height() / 2.0, band.height() > 300.0);
    let tall = match stop.is_next {
        _ if is_roomy => 54.0,
        true => 48.0,
        false => 40.0,
    };
    let (radius, reach, way) = if stop.is_next {
        let radius = (room / 2.0).min(band.height() * 0.3).min(half - tall / 2.0 - 12.0);
        (radius, tall / 2.0 + 6.0, side)
    } else {
        let radius = (room * 0.52).min((half - tall - 4.0) * 0.64);
        (radius, (half - tall - 4.0 - radius).min(radius * 1.3), -side)
    };
    let centre = band.center() - vec2(0.0, side * reach);
    let gap = if stop.is_next { 10.0 } else { 4.0 };
    let middle = centre + vec2(0.0, way * (radius + gap + tall / 2.0));
    let width =
        if stop.is_next { room * 0.76 } else { room + if is_roomy { 2.0 } else { 3.6 } * OVERHANG };
    let label = Rect::from_center_size(middle, vec2(width, tall));
    Spot { band, centre, radius, label, anchor: Align2::CENTER_CENTER }
}

fn curve(ends: [&Spot; 2], crosses: bool) -> Vec<Pos2> {
    let [from, to] = ends.map(|it| it.centre);
    // A climbing road passes along the border of two bands, clear of both their labels.
    let to_border = ends[0].band.top() - from.lerp(to, 0.5).y;
    let shift = vec2(0.0, if crosses { 0.0 } else { to_border / 0.75 });
    let bend = (to - from) * if crosses { vec2(0.85, 0.0) } else { vec2(0.0, 0.85) };
    let curve = CubicBezierShape::from_points_stroke(
        [from, from + bend + shift, to - bend + shift, to],
        false,
        Color32::TRANSPARENT,
        Stroke::NONE,
    );
    (0..=32_u8).map(|step| curve.sample(f32::from(step) / 32.0)).collect()
}

fn vault(canvas: &Canvas, stop: &Stop, centre: Pos2, radius: f32, is_lit: bool) {
    if stop.is_next || stop.inside.is_some() {
        lamplight(canvas, centre, radius, if stop.is_next { 0.6 } else { 0.4 });
    }
    let gloom = if stop.is_next || is_lit { 0.0 } else { 0.55 };
    match stop.inside {
        Some(treasure) => opened(canvas, treasure, centre, radius),
        None => {
            canvas.door(centre, radius, &DoorPose { bolt_count: 8, gloom, ..DoorPose::default() })
        }
    }
}
