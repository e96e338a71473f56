//! A winding path from vault to vault. It climbs a tall page, and crosses a wide one.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, Vec2, epaint::CubicBezierShape, vec2};

use super::{Block, Growth, Passages, Widget};
use crate::{
    prelude::*,
    ui::{
        DoorPose, TARGET,
        art::{DoorPart, darker, rgb},
    },
};

/// How far a door reaches into the room of its neighbours, which stand on the other side.
const OVERHANG: f32 = 7.0;

pub struct Stop {
    pub button: Button,
    /// What shows in its open vault.
    pub inside: Option<Drawing>,
    /// Whether it is the one to play now.
    pub is_next: bool,
    /// Small, beside its name.
    pub caption: Option<Phrase>,
    /// How many it has, and how many it could.
    pub stars: Option<(usize, usize)>,
    /// How many of its door's bolts are drawn back, and how many there are.
    pub bolts: (usize, usize),
    /// On its door while that is shut, and the door's metal.
    pub sign: Option<(Drawing, Finish)>,
    /// A button of its own, under its name.
    pub go: Option<Button>,
}

impl Stop {
    pub fn new(button: Button, inside: Option<Drawing>, is_next: bool) -> Self {
        Self {
            button,
            inside,
            is_next,
            caption: None,
            stars: None,
            bolts: (0, 8),
            sign: None,
            go: None,
        }
    }

    /// Its room, where a plain one has 1.
    fn share(&self) -> f32 {
        match self.go {
            Some(_) => 1.9,
            None if self.is_next => 1.55,
            None => 1.0,
        }
    }
}

struct Place {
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
        let reached = stops.iter().position(|stop| stop.go.is_some()).unwrap_or(0);
        for (index, (pair, stop)) in places.windows(2).zip(stops).enumerate() {
            let is_walked = index < reached || matches!(stop.inside, Some(Drawing::Treasure(_)));
            road(canvas, [&pair[0], &pair[1]], crosses, is_walked);
        }
        for (stop, place) in stops.iter().zip(&places) {
            let door = Rect::from_center_size(place.centre, Vec2::splat(2.0 * place.radius));
            let attention = canvas.list(
                if stop.go.is_some() { door.intersect(place.band) } else { place.band },
                &stop.button,
            );
            let is_lit = attention.hovered || attention.focused;
            vault(
                canvas,
                stop,
                place.centre,
                place.radius * if is_lit { 1.05 } else { 1.0 },
                is_lit,
            );
            if stop.is_next && stop.go.is_none() {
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
            match &stop.go {
                Some(go) => way_in(canvas, stop, go, place, crosses),
                None => name(canvas, stop, place, crosses),
            }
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

fn way_in(canvas: &mut Canvas, stop: &Stop, go: &Button, place: &Place, crosses: bool) {
    let (theme, label) = (canvas.theme, place.label);
    let key = label.with_min_y(label.bottom() - (label.height() * 0.46).max(TARGET + 2.0));
    let above = label.with_max_y(key.top() - 4.0);
    let caption = stop.caption.as_ref().filter(|_| !crosses || above.height() > 40.0);
    let (upper, lower) =
        above.split_top_bottom_at_fraction(if caption.is_some() { 0.4 } else { 0.0 });
    caption
        .inspect(|it| _ = canvas.text_in(it, Text::bold(14.0, theme.accent), upper, place.anchor));
    canvas.text_in(&stop.button.label, Text::heavy(21.0, theme.text), lower, place.anchor);
    canvas.button(key, go);
}

fn name(canvas: &Canvas, stop: &Stop, place: &Place, crosses: bool) {
    let (theme, anchor) = (canvas.theme, place.anchor);
    // A low window has room only for a caption.
    let detail =
        stop.button.detail.as_ref().or(stop.caption.as_ref()).filter(|it| {
            !crosses || !canvas.viewport.is_low() || stop.caption.as_ref() == Some(it)
        });
    let share = if detail.is_some() || stop.stars.is_some() { 0.52 } else { 1.0 };
    let (upper, lower) = place.label.split_top_bottom_at_fraction(share);
    let style = Text::bold(if canvas.viewport.is_low() { 13.0 } else { 17.0 }, theme.text);
    let text = match crosses {
        true => canvas.fitted_paragraph(&stop.button.label, style.centred(), upper.size()),
        false => canvas.fitted(&stop.button.label, style, upper.size()),
    };
    canvas.place(text, anchor.pos_in_rect(&upper), anchor);
    let small = Text::plain(13.0, theme.soft_text);
    if let Some((stars, all)) = stop.stars {
        let radius = (lower.height() * 0.52).min(11.0 * canvas.viewport.text_scale);
        let row = anchor.align_size_within_rect(vec2(6.3 * radius, lower.height()), lower);
        canvas.stars((3 * stars / all) as u8, row.center(), radius);
        let beside = match anchor == Align2::LEFT_CENTER {
            true => lower.with_min_x(row.right() + 6.0),
            false => lower.with_max_x(row.left() - 6.0),
        };
        if !crosses {
            canvas.text_in(&t!("stars-of", stars, all), small, beside, anchor);
        }
    } else if let Some(detail) = detail {
        canvas.text_in(detail, small, lower, anchor);
    }
}

fn places(stops: &[Stop], rect: Rect, crosses: bool) -> Vec<Place> {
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
        let radius = (room / 2.0 + OVERHANG).min(rect.width() * 0.13 * share(stop).min(1.7));
        let reach = (rect.width() * 0.3).min(rect.width() / 2.0 - radius);
        let centre = band.center() + vec2(side * reach, 0.0);
        let width = (rect.width() / 2.0 + reach - radius - 14.0).min(unit * 3.2);
        let size = vec2(width, room * if stop.go.is_some() { 0.74 } else { 0.54 });
        let middle = centre - vec2(side * (radius + 10.0 + width / 2.0), 0.0);
        let anchor = if side < 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        Place { band, centre, radius, label: Rect::from_center_size(middle, size), anchor }
    };
    stops.iter().enumerate().map(place).collect()
}

/// A name stands on the outer side of its door, clear of the road, and a button on the inner.
fn in_column(stop: &Stop, band: Rect, side: f32) -> Place {
    let (room, half, is_roomy) = (band.width(), band.height() / 2.0, band.height() > 300.0);
    let tall = match (&stop.go, stop.is_next) {
        (Some(_), _) if is_roomy => 116.0,
        (Some(_), _) => 78.0,
        _ if is_roomy => 54.0,
        (None, true) => 48.0,
        (None, false) => 40.0,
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
    Place { band, centre, radius, label, anchor: Align2::CENTER_CENTER }
}

/// Its lamps are lit once the vault that it leaves has been opened or passed.
fn road(canvas: &Canvas, ends: [&Place; 2], crosses: bool, is_walked: bool) {
    let (theme, [from, to]) = (canvas.theme, ends.map(|it| it.centre));
    // A climbing road passes along the border of two bands, clear of both their labels.
    let to_border = ends[0].band.top() - from.lerp(to, 0.5).y;
    let shift = vec2(0.0, if crosses { 0.0 } else { to_border / 0.75 });
    let bend = (to - from) * if crosses { vec2(0.85, 0.0) } else { vec2(0.0, 0.85) };
    let curve = CubicBezierShape::from_points_stroke(
        [from, from + bend + shift, to - bend + shift, to],
        false,
        theme.hole,
        Stroke::NONE,
    );
    let points: Vec<Pos2> = (0..=32_u8).map(|step| curve.sample(f32::from(step) / 32.0)).collect();
    canvas.stroke(points.clone(), 15.0, theme.lip);
    canvas.stroke(points.clone(), 12.5, darker(theme.hole, 0.12));
    let (radius, colour) = if is_walked { (3.0, theme.accent) } else { (2.0, theme.edge) };
    let mut ahead = 0.0;
    for pair in points.windows(2) {
        let length = pair[0].distance(pair[1]);
        while ahead < length {
            canvas.painter.circle_filled(pair[0].lerp(pair[1], ahead / length), radius, colour);
            ahead += 12.0;
        }
        ahead -= length;
    }
}

fn vault(canvas: &mut Canvas, stop: &Stop, centre: Pos2, radius: f32, is_lit: bool) {
    let light = if stop.is_next {
        0.6
    } else if stop.inside.is_some() || stop.stars.is_some() {
        0.4
    } else {
        0.0
    };
    if light > 0.0 {
        canvas.glow(centre, radius * 1.7, rgb(0xffc45c).gamma_multiply(light));
    }
    let Some(inside) = stop.inside else {
        let gloom = if stop.is_next || is_lit || stop.stars.is_some() { 0.0 } else { 0.55 };
        let mut pose = DoorPose { bolt_count: stop.bolts.1, gloom, ..DoorPose::default() };
        if stop.is_next {
            // On a small door their glow would be a blur.
            pose.bolts[..stop.bolts.0].fill(1.0);
        }
        let Some((sign, finish)) = stop.sign.filter(|_| !stop.is_next) else {
            return canvas.door(centre, radius, &pose);
        };
        canvas.in_finish(finish, |canvas| canvas.door(centre, radius, &pose));
        return canvas.draw(sign, centre, radius * 0.56);
    };
    let lining = (!matches!(inside, Drawing::Treasure(_))).then_some(DoorPart::Velvet);
    for part in [DoorPart::Frame, DoorPart::Chamber].into_iter().chain(lining) {
        canvas.draw(Drawing::Door(part), centre, radius);
    }
    canvas.draw(inside, centre, radius * if lining.is_some() { 0.52 } else { 0.64 });
}
