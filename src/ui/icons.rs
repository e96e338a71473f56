//! Small drawings, made of strokes so that they are sharp at any size.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Check,
    Arrows,
    Back,
    Menu,
    Question,
    Minus,
    Plus,
    Cross,
    Copy,
    Fill,
    Pin,
    Swap,
    Forward,
    Pencil,
    List,
    Erase,
}

impl Icon {
    /// Polylines in a square from -1 to 1.
    fn strokes(self) -> &'static [&'static [(f32, f32)]] {
        match self {
            Self::Check => &[&[(-0.85, 0.05), (-0.3, 0.65), (0.85, -0.65)]],
            Self::Arrows => &[
                &[(-0.85, -0.45), (0.85, -0.45)],
                &[(0.42, -0.88), (0.85, -0.45), (0.42, -0.02)],
                &[(0.85, 0.45), (-0.85, 0.45)],
                &[(-0.42, 0.02), (-0.85, 0.45), (-0.42, 0.88)],
            ],
            Self::Back => &[&[(0.3, -0.8), (-0.45, 0.0), (0.3, 0.8)]],
            Self::Forward => &[&[(-0.3, -0.8), (0.45, 0.0), (-0.3, 0.8)]],
            Self::Pencil => &[
                &[(-0.9, 0.9), (-0.75, 0.25), (0.4, -0.9), (0.9, -0.4), (-0.25, 0.75), (-0.9, 0.9)],
                &[(0.1, -0.6), (0.6, -0.1)],
            ],
            Self::Erase => &[
                &[(-1.3, 0.0), (-0.6, -0.85), (1.2, -0.85), (1.2, 0.85), (-0.6, 0.85), (-1.3, 0.0)],
                &[(-0.15, -0.35), (0.55, 0.35)],
                &[(0.55, -0.35), (-0.15, 0.35)],
            ],
            Self::List => &[
                &[(-0.95, -0.7), (-0.85, -0.7)],
                &[(-0.3, -0.7), (0.95, -0.7)],
                &[(-0.95, 0.0), (-0.85, 0.0)],
                &[(-0.3, 0.0), (0.95, 0.0)],
                &[(-0.95, 0.7), (-0.85, 0.7)],
                &[(-0.3, 0.7), (0.95, 0.7)],
            ],
            Self::Menu => &[
                &[(-0.9, -0.7), (0.9, -0.7)],
                &[(-0.9, 0.0), (0.9, 0.0)],
                &[(-0.9, 0.7), (0.9, 0.7)],
            ],
            Self::Question => &[
                &[
                    (-0.5, -0.45),
                    (-0.42, -0.7),
                    (-0.24, -0.87),
                    (0.0, -0.93),
                    (0.25, -0.88),
                    (0.44, -0.72),
                    (0.5, -0.48),
                    (0.41, -0.25),
                    (0.12, -0.03),
                    (0.02, 0.1),
                    (0.0, 0.28),
                ],
                &[(0.0, 0.84), (0.0, 0.9)],
            ],
            Self::Cross => &[&[(-0.7, -0.7), (0.7, 0.7)], &[(0.7, -0.7), (-0.7, 0.7)]],
            Self::Copy => &[
                &[(-0.9, -0.9), (0.9, -0.9)],
                &[(0.0, -0.4), (0.0, 0.85)],
                &[(-0.55, 0.3), (0.0, 0.85), (0.55, 0.3)],
            ],
            Self::Fill => &[
                &[(-1.1, -0.6), (-0.5, 0.0), (-1.1, 0.6)],
                &[(-0.3, -0.6), (0.3, 0.0), (-0.3, 0.6)],
                &[(0.5, -0.6), (1.1, 0.0), (0.5, 0.6)],
            ],
            Self::Pin => &[
                &[(-0.5, -0.9), (0.5, -0.9)],
                &[
                    (-0.3, -0.9),
                    (-0.3, -0.25),
                    (-0.68, 0.25),
                    (0.68, 0.25),
                    (0.3, -0.25),
                    (0.3, -0.9),
                ],
                &[(0.0, 0.25), (0.0, 1.0)],
            ],
            Self::Swap => &[
                &[(-1.1, 0.0), (1.1, 0.0)],
                &[(-0.55, -0.55), (-1.1, 0.0), (-0.55, 0.55)],
                &[(0.55, -0.55), (1.1, 0.0), (0.55, 0.55)],
            ],
            Self::Minus => &[&[(-0.8, 0.0), (0.8, 0.0)]],
            Self::Plus => &[&[(-0.8, 0.0), (0.8, 0.0)], &[(0.0, -0.8), (0.0, 0.8)]],
        }
    }
}

impl Canvas<'_> {
    /// `reach` is the distance from its centre to its sides.
    pub fn icon(&self, icon: Icon, centre: Pos2, reach: Vec2, colour: Color32) {
        let width = (reach.y * 0.28).max(1.3);
        for stroke in icon.strokes() {
            self.stroke(
                stroke.iter().map(|&(x, y)| centre + vec2(x, y) * reach).collect(),
                width,
                colour,
            );
        }
    }

    /// An icon on a small disc, for the corner of a peg.
    pub fn badge(&self, icon: Icon, peg: Pos2, peg_radius: f32, colour: Color32) {
        let (centre, radius) = (peg + vec2(0.72, -0.66) * peg_radius, (peg_radius * 0.4).max(8.0));
        self.painter.circle(centre, radius, colour, Stroke::new(1.5, self.theme.ink));
        self.icon(icon, centre, Vec2::splat(radius * 0.56), self.theme.ink);
    }

    /// `open` runs from 0, shut, to 1, and may overshoot for a spring.
    pub fn padlock(&self, centre: Pos2, height: f32, open: f32) {
        let (brass, unit) = (self.theme.lock, height / 2.0);
        let at = |x: f32, y: f32| centre + vec2(x, y) * unit;
        let lift = 0.34 * open;
        let bow = (0..=16).map(|step| Vec2::angled(PI + PI * step as f32 / 16.0) * 0.42);
        let mut shackle = vec![at(-0.42, 0.0)];
        shackle.extend(bow.map(|point| at(point.x, point.y - 0.46 - lift)));
        shackle.push(at(0.42, -0.12 - lift * 1.35));
        self.stroke(shackle, unit * 0.21, self.theme.accent.lerp_to_gamma(self.theme.text, 0.2));
        let body = Rect::from_min_max(at(-0.74, -0.14), at(0.74, 1.0));
        self.fill(body, unit * 0.22, brass.lerp_to_gamma(self.theme.ink, 0.25));
        self.fill(body.with_max_y(at(0.0, 0.9).y), unit * 0.22, brass);
        self.painter.circle_filled(at(0.0, 0.28), unit * 0.17, self.theme.ink);
        self.stroke(vec![at(0.0, 0.3), at(0.0, 0.6)], unit * 0.14, self.theme.ink);
    }

    pub fn stroke(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        for &end in points.first().into_iter().chain(points.last()) {
            self.painter.circle_filled(end, width * 0.48, colour);
        }
        self.painter.add(Shape::line(points, Stroke::new(width, colour)));
    }
}
