//! Pegs and answers, wherever they appear.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use code_breaker_core::{Answer, Piece};

use super::{
    Canvas, Drawing, Icon, Paint, Placing, Text,
    art::{darker, lighter},
    words::{Badge, Dot},
};
use crate::{
    app::{PieceStyle, timing},
    play::Stars,
};

const POP: f32 = 0.16;

/// An answer, some seconds into being counted up.
#[derive(Clone, Copy)]
pub struct Counting {
    pub answer: Answer,
    pub age: f32,
}

impl Counting {
    pub fn done(answer: Answer) -> Self {
        Self { answer, age: f32::INFINITY }
    }

    /// How many of `count` points, starting at point `first`, show yet; and how far the last one swells.
    pub(super) fn shown(self, slots: usize, first: u8, count: u8) -> (u8, f32) {
        let times = timing::Count { answer: self.answer, slots };
        let shown =
            (first..first + count).filter(|&point| times.at(point) <= self.age).count() as u8;
        let since = shown.checked_sub(1).map_or(POP, |last| self.age - times.at(first + last));
        (shown, (1.0 - since / POP).max(0.0))
    }
}

impl Canvas<'_> {
    pub(super) fn peg_in(&self, style: PieceStyle, piece: Piece, centre: Pos2, radii: Vec2) {
        let placing = Placing { radii, ..Placing::new(centre, 0.0) };
        self.place_drawing(Drawing::Peg(piece, style, self.piece_set), placing);
    }

    /// A peg, or without a piece the question mark of a hidden one. Unequal `radii` squash it.
    pub fn peg(&self, piece: Option<Piece>, centre: Pos2, radii: Vec2) {
        match piece {
            Some(piece) => self.peg_in(self.piece_style, piece, centre, radii),
            None => {
                self.place_drawing(Drawing::Unknown, Placing { radii, ..Placing::new(centre, 0.0) })
            }
        }
    }

    /// Dims a peg and strikes it through, so that its symbol still shows.
    pub fn strike(&self, centre: Pos2, radius: f32) {
        self.painter.circle_filled(centre, radius + 0.5, self.theme.panel.gamma_multiply(0.55));
        let reach = vec2(0.74, -0.74) * radius;
        self.stroke(vec![centre - reach, centre + reach], (radius * 0.1).max(2.0), self.theme.text);
    }

    /// As the emoji of a shared text look.
    pub(super) fn dot(&self, dot: Dot, centre: Pos2, radius: f32) {
        let (theme, corners) = (self.theme, [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]);
        let stud = Rect::from_pos(centre).expand(radius);
        match dot {
            Dot::Exact => self.surface(stud, radius, Paint::brass(), Paint::dome(theme.exact)),
            Dot::Misplaced => {
                let points = corners.map(|corner| centre + corner * radius * 1.08);
                let rim = Stroke::new(1.4, darker(theme.lock, 0.25));
                self.painter.add(Shape::convex_polygon(points.into(), theme.misplaced, rim));
                let facet =
                    vec![centre, points[3].lerp(centre, 0.15), points[0].lerp(centre, 0.15)];
                let light = lighter(theme.misplaced, 0.55);
                self.painter.add(Shape::convex_polygon(facet, light, Stroke::NONE));
            }
            Dot::Blank => self.surface(stud.shrink(radius * 0.3), radius, theme.edge, theme.hole),
        }
    }

    /// A badge in text of this `size` and colour.
    pub(super) fn inline_badge(
        &self,
        badge: Badge,
        number: Option<u8>,
        centre: Pos2,
        size: f32,
        colour: Color32,
    ) {
        let width = if number.is_some() { 2.15 } else { 1.35 };
        let rect = Rect::from_center_size(centre, vec2(width, 1.2) * size);
        let mark = rect.lerp_inside(vec2(if number.is_some() { 0.29 } else { 0.5 }, 0.5));
        let ink = if self.classic_pegs {
            self.classic_peg(badge, mark, 0.5 * size);
            colour
        } else {
            let (icon, fill) = match badge {
                Badge::Exact => (Icon::Check, self.theme.exact),
                Badge::Misplaced => (Icon::Arrows, self.theme.misplaced),
            };
            let ink = self.pill_face(rect, 0.34 * size, fill, number == Some(0));
            self.icon(icon, mark, Vec2::splat(0.3 * size), ink);
            ink
        };
        if let Some(number) = number {
            let (style, at) = (Text::heavy(0.92 * size, ink), rect.lerp_inside(vec2(0.73, 0.5)));
            self.text(&number.to_string(), style.fixed(), at, Align2::CENTER_CENTER);
        }
    }

    /// So many of three stars, side by side.
    pub fn stars(&self, count: u8, centre: Pos2, radius: f32) {
        for star in 0..Stars::MOST {
            let at = centre + vec2((f32::from(star) - 1.0) * 2.1 * radius, 0.0);
            self.draw(Drawing::Star(star < count), at, radius);
        }
    }

    pub fn hole(&self, centre: Pos2, radius: f32) {
        self.draw(Drawing::Socket, centre, radius);
    }

    pub fn answer(&self, rect: Rect, counting: Counting, positions: usize) {
        let Answer { exact, misplaced } = counting.answer;
        let (green, yellow) =
            (counting.shown(positions, 0, exact), counting.shown(positions, exact, misplaced));
        if self.classic_pegs {
            return self.classic_pegs(rect, green.0, yellow.0, positions);
        }
        let [left, right] = self.pills(rect);
        self.pill(left, Icon::Check, self.theme.exact, green);
        self.pill(right, Icon::Arrows, self.theme.misplaced, yellow);
    }

    /// Where an answer's two badges go.
    pub fn pills(&self, rect: Rect) -> [Rect; 2] {
        let size = vec2(
            rect.width() / 2.0 - 2.0,
            (rect.height() - 1.0).min(rect.width() * (0.12 + 0.3 * self.viewport.text_scale)),
        );
        [Align2::LEFT_CENTER, Align2::RIGHT_CENTER].map(|it| it.align_size_within_rect(size, rect))
    }

    /// A number or a sign on a small bright disc.
    pub fn token(&self, text: &str, centre: Pos2, colour: Color32) {
        let size = vec2(8.0 * text.chars().count().max(2) as f32 + 8.0, 20.0);
        self.surface(Rect::from_center_size(centre, size), 10.0, self.theme.ink, colour);
        self.text(text, Text::heavy(13.0, self.theme.ink).fixed(), centre, Align2::CENTER_CENTER);
    }

    pub fn pill(&self, rect: Rect, icon: Icon, colour: Color32, (number, swell): (u8, f32)) {
        let shape = rect.expand(swell * rect.height() * 0.09);
        let ink = self.pill_face(shape, corner(rect), colour, number == 0);
        self.pill_label(rect, icon, &number.to_string(), ink);
    }

    pub(super) fn pill_label(&self, rect: Rect, icon: Icon, text: &str, ink: Color32) {
        let height = rect.height();
        let size = ((height * 0.62).max(15.0) * self.viewport.text_scale)
            .min(height * 0.9)
            .min(rect.width() * 0.6);
        self.icon(
            icon,
            rect.lerp_inside(vec2(0.29, 0.5)),
            Vec2::splat((size * 0.32).min(rect.width() * 0.14)),
            ink,
        );
        let at = rect.lerp_inside(vec2(0.7, 0.5));
        self.text(text, Text::heavy(size, ink).fixed(), at, Align2::CENTER_CENTER);
    }

    /// Gives the colour to write on it with.
    pub(super) fn pill_face(
        &self,
        shape: Rect,
        radius: f32,
        colour: Color32,
        is_empty: bool,
    ) -> Color32 {
        if is_empty {
            self.well(shape, radius);
            return self.theme.soft_text;
        }
        let rim =
            if self.theme.rim.is_opaque() { darker(colour, 0.4) } else { lighter(colour, 0.5) };
        self.surface(shape, radius, rim, Paint::down(lighter(colour, 0.32), darker(colour, 0.07)));
        self.theme.ink
    }

    /// The plate of an answer's classic pegs. `peg` paints each, given its number, centre and radius.
    pub(super) fn peg_plate(&self, rect: Rect, positions: usize, peg: impl Fn(u8, Pos2, f32)) {
        let (centres, radius) = cluster(rect, positions, self.viewport.text_scale);
        let plate = Rect::from_points(&centres).expand(radius + 1.5);
        self.well(plate.expand2(vec2(3.0, 0.0)), radius + 1.5);
        (0..).zip(centres).for_each(|(index, centre)| peg(index, centre, radius));
    }

    fn classic_pegs(&self, rect: Rect, exact: u8, misplaced: u8, positions: usize) {
        let theme = self.theme;
        self.peg_plate(rect, positions, |index, centre, radius| {
            if index < exact {
                for (reach, strength) in [(1.5, 0.1), (1.25, 0.2)] {
                    self.painter.circle_filled(
                        centre,
                        radius * reach,
                        theme.exact.gamma_multiply(strength),
                    );
                }
                self.classic_peg(Badge::Exact, centre, radius);
            } else if index < exact + misplaced {
                self.classic_peg(Badge::Misplaced, centre, radius);
            } else {
                self.hole(centre, radius * 0.72);
            }
        });
    }

    pub fn classic_peg(&self, badge: Badge, centre: Pos2, radius: f32) {
        let theme = self.theme;
        let (icon, top, bottom) = match badge {
            Badge::Exact => {
                (Icon::Check, theme.exact.lerp_to_gamma(Color32::WHITE, 0.4), theme.exact)
            }
            Badge::Misplaced => (Icon::Arrows, Color32::WHITE, Color32::from_gray(220)),
        };
        // The dark ring and the mark keep a white peg from looking like a hole on a pale board.
        self.surface(
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius + 1.0)),
            radius + 1.0,
            theme.ink,
            Paint::down(top, bottom),
        );
        self.icon(icon, centre, Vec2::splat(radius * 0.48), theme.ink);
    }
}

/// The radius of a badge's corners.
pub(super) fn corner(badge: Rect) -> f32 {
    (badge.height() * 0.28).min(11.0)
}

/// The centres and the radius of an answer's classic pegs. They stand in two lines, so that nobody
/// takes them to line up with the slots. The lines interlock where large text needs the room.
fn cluster(rect: Rect, pegs: usize, text_scale: f32) -> (Vec<Pos2>, f32) {
    let (columns, pitch) = (pegs.div_ceil(2), (rect.height() * 0.5).max(12.0));
    let steps = pegs as f32 - 1.0;
    // From one interlocked peg of this size to the next. Any steeper, and a line's pegs would touch.
    let step = |size: f32| {
        let rise = (rect.height() - size).min(size * 0.85);
        vec2((size.powi(2) - rise.powi(2)).sqrt() * 1.04, rise)
    };
    let mut interlocked =
        (12.0 * text_scale).max(1.2 * (rect.height() - 12.0)).min(rect.height() * 0.76);
    while interlocked > pitch && interlocked + steps * step(interlocked).x > rect.width() {
        interlocked -= 0.25;
    }
    let from_middle = |index: usize| {
        if interlocked > pitch {
            return vec2(index as f32 - steps / 2.0, (index % 2) as f32 - 0.5) * step(interlocked);
        }
        let (row, column) = (index / columns, index % columns);
        let in_row = if row == 0 { columns } else { pegs - columns };
        vec2((column as f32 - (in_row - 1) as f32 / 2.0) * 1.1, row as f32 - 0.5) * pitch
    };
    (
        (0..pegs).map(|index| rect.center() + from_middle(index)).collect(),
        interlocked.max(pitch) * 0.45,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_pegs_grow_with_the_text_and_never_touch() {
        for pegs in 3..=6 {
            let row = |width, height| Rect::from_min_size(Pos2::ZERO, vec2(width, height));
            let (small, large) =
                (cluster(row(90.0, 22.0), pegs, 1.0), cluster(row(116.0, 32.0), pegs, 2.0));
            assert!(large.1 >= 1.6 * small.1, "{pegs} pegs: {} and {}", small.1, large.1);
            let narrow = cluster(row(79.0, 32.0), pegs, 2.0);
            assert!(narrow.1 >= 8.0, "{pegs} pegs on a phone: {}", narrow.1);
            assert!(Rect::from_points(&narrow.0).width() + 2.0 * narrow.1 <= 79.0);
            for (centres, radius) in [small, large, narrow] {
                for (index, centre) in centres.iter().enumerate() {
                    assert!(centres[..index].iter().all(|it| it.distance(*centre) > 2.0 * radius));
                }
            }
        }
    }
}
