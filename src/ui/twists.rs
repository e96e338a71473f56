//! Answers that say less than a plain one, and covered pieces.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use code_breaker_core::{Answer, ShownAnswer, Twist};

use super::{
    Canvas, Counting, Drawing, Icon, Paint, Placing, Text,
    art::{lighter, rgb},
    pieces::corner,
    words::Badge,
};

const ON_RUST: Color32 = rgb(0xffe9cf);

impl Placing {
    /// Of the mask over these badges. On a thin row it overhangs, so that its eyes can be read.
    pub fn of_mask(badges: Rect) -> Self {
        let height = (badges.height() * 1.1).max(32.0).min(badges.width() * 0.54);
        Self {
            radii: vec2((badges.width() * 0.5).min(height * 1.35), height),
            ..Self::new(badges.center(), 0.0)
        }
    }
}

impl Canvas<'_> {
    /// As much of an answer as can be read, `age` seconds into being counted up.
    pub fn shown_answer(&self, rect: Rect, shown: ShownAnswer, age: f32, positions: usize) {
        let counting = |exact, misplaced| Counting { answer: Answer { exact, misplaced }, age };
        match shown {
            ShownAnswer::Whole(answer) => self.answer(rect, Counting { answer, age }, positions),
            ShownAnswer::Rusted(exact) => {
                self.rusted(rect, counting(exact, 0).shown(positions, 0, exact), positions)
            }
            ShownAnswer::Total(total) => {
                self.total(rect, counting(0, total).shown(positions, 0, total), positions)
            }
        }
    }

    /// A total inside a sentence of this size.
    pub(super) fn inline_total(&self, total: u8, centre: Pos2, size: f32, ink: Color32) {
        if !self.classic_pegs {
            return self.total(
                Rect::from_center_size(centre, vec2(3.0, 1.25) * size),
                (total, 0.0),
                0,
            );
        }
        self.scored(centre - vec2(0.5 * size, 0.0), 0.5 * size, Color32::WHITE);
        let (style, at) = (Text::heavy(0.92 * size, ink).fixed(), centre + vec2(0.55 * size, 0.0));
        self.text(&total.to_string(), style, at, Align2::CENTER_CENTER);
    }

    pub fn covered_peg(&self, centre: Pos2, radius: f32) {
        self.draw(Drawing::Twist(Twist::Covered), centre, radius);
    }

    /// The mask over these `badges`, with their numbers in its eyes.
    pub fn masked_answer(&self, badges: Rect, shown: ShownAnswer) {
        let (theme, placing) = (self.theme, Placing::of_mask(badges));
        self.place_drawing(Drawing::Twist(Twist::Liar), placing);
        let numbers = match shown {
            ShownAnswer::Whole(it) => [it.exact, it.misplaced].map(|it| it.to_string()),
            ShownAnswer::Rusted(exact) => [exact.to_string(), "?".into()],
            ShownAnswer::Total(_) => Default::default(),
        };
        let size = (placing.radii.y * 0.5).min(placing.radii.x * 0.48);
        let eyes = [(-0.5, Icon::Check, theme.exact), (0.5, Icon::Arrows, theme.misplaced)];
        for ((side, icon, colour), number) in eyes.into_iter().zip(numbers) {
            let (eye, colour) =
                (placing.centre + placing.radii * vec2(side, 0.0), lighter(colour, 0.3));
            let aside = vec2(if number.is_empty() { 0.0 } else { size * 0.33 }, 0.0);
            self.icon(icon, eye - aside, Vec2::splat(size * 0.23), colour);
            self.text(
                &number,
                Text::heavy(size, colour).fixed(),
                eye + aside,
                Align2::CENTER_CENTER,
            );
        }
        if let ShownAnswer::Total(total) = shown {
            self.medal(badges.shrink2(vec2(badges.width() * 0.14, 0.0)), total, 0.0);
        }
    }

    fn rusted(&self, rect: Rect, exact: (u8, f32), positions: usize) {
        if self.classic_pegs {
            return self.peg_plate(rect, positions, |index, centre, radius| {
                match index < exact.0 {
                    true => self.classic_peg(Badge::Exact, centre, radius),
                    false => self.draw(Drawing::Twist(Twist::Rusted), centre, radius * 0.82),
                }
            });
        }
        let [left, right] = self.pills(rect);
        self.pill(left, Icon::Check, self.theme.exact, exact);
        self.pill_face(right.shrink(1.0), corner(right), self.theme.misplaced, false);
        let radii = right.size() / 2.0;
        self.place_drawing(Drawing::Rust, Placing { radii, ..Placing::new(right.center(), 0.0) });
        self.pill_label(right, Icon::Arrows, "?", ON_RUST);
    }

    /// The two badges joined, with their sum on a medal.
    fn total(&self, rect: Rect, (total, swell): (u8, f32), positions: usize) {
        let theme = self.theme;
        if self.classic_pegs {
            return self.peg_plate(rect, positions, |index, centre, radius| match index < total {
                true => self.scored(centre, radius, Color32::WHITE),
                false => self.hole(centre, radius * 0.72),
            });
        }
        let [left, right] = self.pills(rect);
        let (whole, corner) = (left.union(right), corner(left));
        let middle = whole.center();
        self.pill_face(left.with_max_x(middle.x + 2.0 * corner), corner, theme.exact, false);
        self.pill_face(right.with_min_x(middle.x - 0.4 * corner), corner, theme.misplaced, false);
        let reach = Vec2::splat((whole.width() * 0.07).min(whole.height() * 0.26));
        for (icon, along) in [(Icon::Check, 0.15), (Icon::Arrows, 0.85)] {
            self.icon(icon, whole.lerp_inside(vec2(along, 0.5)), reach, theme.ink);
        }
        self.medal(whole, total, swell);
    }

    /// A total's number, in the middle of its joined `badges`.
    pub fn medal(&self, badges: Rect, total: u8, swell: f32) {
        let (middle, radius) =
            (badges.center(), (badges.height() * 0.5).min(badges.width() * 0.21));
        let medal = Rect::from_pos(middle).expand(radius * (1.0 + 0.2 * swell));
        self.surface(medal, medal.height(), Paint::brass(), self.theme.ink);
        let style = Text::heavy((radius * 1.4).max(15.0), Color32::WHITE).fixed();
        self.text(&total.to_string(), style, middle, Align2::CENTER_CENTER);
    }

    /// Stands for a piece that scored in either way: half the colour of ✓, and half `other`.
    pub(super) fn scored(&self, centre: Pos2, radius: f32, other: Color32) {
        let theme = self.theme;
        self.painter.circle_filled(centre, radius, other);
        let edge = |step: u8| centre + Vec2::angled(PI * (0.75 + f32::from(step) / 10.0)) * radius;
        let half = (0..=10).map(edge).collect();
        self.painter.add(Shape::convex_polygon(half, lighter(theme.exact, 0.1), Stroke::NONE));
        self.painter.circle_stroke(centre, radius - 0.6, Stroke::new(1.5, theme.ink));
        self.icon(Icon::Plus, centre, Vec2::splat(radius * 0.55), theme.ink);
    }
}
