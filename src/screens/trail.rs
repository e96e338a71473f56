//! A winding path from vault to vault. It climbs a tall page, and crosses a wide one.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, Vec2, epaint::CubicBezierShape, vec2};

use super::tiles;
use crate::{
    art::{DoorPart, Drawing, darker, rgb},
    ui::{Button, Canvas, DoorPose, Text},
};

/// How much more room the next stop has than any other.
const NEXT: f32 = 1.55;
/// How far a door reaches into the room of its neighbours, which stand on the other side.
const OVERHANG: f32 = 7.0;

pub struct Stop {
    pub button: Button,
    /// What shows in its open vault.
    pub inside: Option<Drawing>,
    /// Whether it is the one to play now.
    pub is_next: bool,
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

pub fn height(canvas: &Canvas, stops: &[Stop], width: f32) -> f32 {
    let scale = canvas.viewport.text_scale;
    if crosses(canvas, width) { 170.0 } else { (stops.len() as f32 + NEXT - 1.0) * 50.0 * scale }
}

fn crosses(canvas: &Canvas, width: f32) -> bool {
    tiles::is_low(canvas) && width > 500.0 * canvas.viewport.text_scale
}

pub fn paint(canvas: &mut Canvas, stops: &[Stop], rect: Rect) {
    let crosses = crosses(canvas, rect.width());
    let places = places(stops, rect, crosses);
    for (pair, stop) in places.windows(2).zip(stops) {
        let is_walked = matches!(stop.inside, Some(Drawing::Treasure(_)));
        road(canvas, [pair[0].centre, pair[1].centre], crosses, is_walked);
    }
    for (stop, place) in stops.iter().zip(&places) {
        // A narrow column has room for the name alone.
        let detail = stop.button.detail.as_ref().filter(|_| !crosses);
        let attention = canvas.list(place.band, &stop.button);
        let is_lit = attention.hovered || attention.focused;
        vault(canvas, stop, place.centre, place.radius * if is_lit { 1.05 } else { 1.0 }, is_lit);
        let (theme, mut label, mut anchor) = (canvas.theme, place.label, place.anchor);
        let (mut ink, mut soft_ink) = (theme.text, theme.soft_text);
        if stop.is_next {
            (label, ink) = canvas.button_face(label, stop.button.look, attention);
            (label, soft_ink, anchor) =
                (label.shrink2(vec2(11.0, 3.0)), ink, Align2::CENTER_CENTER);
        } else if attention.focused {
            let door = Rect::from_center_size(place.centre, Vec2::splat(2.0 * place.radius));
            canvas.focus_ring(door, place.radius);
        }
        let (upper, lower) =
            label.split_top_bottom_at_fraction(if detail.is_some() { 0.56 } else { 1.0 });
        let size = if stop.is_next { 19.0 } else { 16.0 };
        canvas.text_in(&stop.button.label, Text::bold(size, ink), upper, anchor);
        if let Some(detail) = detail {
            canvas.text_in(detail, Text::plain(13.0, soft_ink), lower, anchor);
        }
    }
}

fn places(stops: &[Stop], rect: Rect, crosses: bool) -> Vec<Place> {
    let share = |stop: &Stop| if stop.is_next { NEXT } else { 1.0 };
    let length = if crosses { rect.width() } else { rect.height() } - 2.0 * OVERHANG;
    let (unit, mut along) = (length / stops.iter().map(share).sum::<f32>(), OVERHANG);
    let place = |(index, stop): (usize, &Stop)| {
        let (from, room) = (along, unit * share(stop));
        let side = if index % 2 == 0 { -1.0 } else { 1.0 };
        along += room;
        if crosses {
            let band = rect.with_min_x(rect.left() + from).with_max_x(rect.left() + along);
            let radius = (room / 2.0).min(rect.height() * 0.33);
            let reach = (rect.height() * 0.24).min(rect.height() / 2.0 - radius);
            let centre = band.center() - vec2(0.0, side * reach);
            let size = vec2(room - 14.0, if stop.is_next { 46.0 } else { 22.0 });
            let middle = centre + vec2(0.0, side * (radius + 5.0 + size.y / 2.0));
            let label = Rect::from_center_size(middle, size);
            return Place { band, centre, radius, label, anchor: Align2::CENTER_CENTER };
        }
        let band = rect.with_min_y(rect.bottom() - along).with_max_y(rect.bottom() - from);
        let radius = (room / 2.0 + OVERHANG).min(rect.width() * 0.13 * share(stop));
        let reach = (rect.width() * 0.3).min(rect.width() / 2.0 - radius);
        let centre = band.center() + vec2(side * reach, 0.0);
        let width = (rect.width() / 2.0 + reach - radius - 14.0).min(unit * 3.2);
        let size = vec2(width, room * 0.54);
        let middle = centre - vec2(side * (radius + 10.0 + width / 2.0), 0.0);
        let anchor = if side < 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        Place { band, centre, radius, label: Rect::from_center_size(middle, size), anchor }
    };
    stops.iter().enumerate().map(place).collect()
}

/// Its lamps are lit once the vault that it leaves has been opened.
fn road(canvas: &Canvas, [from, to]: [Pos2; 2], crosses: bool, is_walked: bool) {
    let theme = canvas.theme;
    let bend = (to - from) * if crosses { vec2(0.85, 0.0) } else { vec2(0.0, 0.85) };
    let curve = CubicBezierShape::from_points_stroke(
        [from, from + bend, to - bend, to],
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

fn vault(canvas: &Canvas, stop: &Stop, centre: Pos2, radius: f32, is_lit: bool) {
    if stop.is_next {
        canvas.glow(centre, radius * 1.7, rgb(0xffc45c).gamma_multiply(0.6));
    }
    let Some(inside) = stop.inside else {
        let gloom = f32::from(!stop.is_next && !is_lit);
        return canvas.door(
            centre,
            radius,
            &DoorPose { bolt_count: 8, gloom, ..DoorPose::default() },
        );
    };
    let lining = (!matches!(inside, Drawing::Treasure(_))).then_some(DoorPart::Velvet);
    for part in [DoorPart::Frame, DoorPart::Chamber].into_iter().chain(lining) {
        canvas.draw(Drawing::Door(part), centre, radius);
    }
    canvas.draw(inside, centre, radius * if lining.is_some() { 0.52 } else { 0.64 });
}
