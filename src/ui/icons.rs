//! Small drawings, made of strokes so that they are sharp at any size.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{Canvas, Paint};

/// From a peg's centre, in its radii. It leaves the symbol clear.
pub const BADGE_PLACE: Vec2 = vec2(0.86, -0.62);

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
    Bulb,
    Gear,
    Bars,
    Power,
    Share,
    Magnifier,
    Play,
    Flag,
    Expand,
    Printer,
    Keys,
    Again,
    Download,
    Gem,
    Space,
    Globe,
    Sheets,
    Undo,
    Ghost,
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
            Self::Space => &[&[(-1.1, 0.0), (-1.1, 0.6), (1.1, 0.6), (1.1, 0.0)]],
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
            Self::Bulb => &[
                &[(-0.3, 0.25), (-0.3, 0.6), (0.3, 0.6), (0.3, 0.25)],
                &[(-0.24, 1.02), (0.24, 1.02)],
            ],
            Self::Gear => &[
                &[(0.0, -0.8), (0.0, -1.08)],
                &[(0.0, 0.8), (0.0, 1.08)],
                &[(-0.8, 0.0), (-1.08, 0.0)],
                &[(0.8, 0.0), (1.08, 0.0)],
                &[(0.56, 0.56), (0.76, 0.76)],
                &[(-0.56, 0.56), (-0.76, 0.76)],
                &[(0.56, -0.56), (0.76, -0.76)],
                &[(-0.56, -0.56), (-0.76, -0.76)],
            ],
            Self::Bars => &[
                &[(-0.75, 0.9), (-0.75, 0.15)],
                &[(0.0, 0.9), (0.0, -0.9)],
                &[(0.75, 0.9), (0.75, -0.3)],
            ],
            Self::Power => &[&[(0.0, -1.0), (0.0, -0.05)]],
            Self::Share => &[
                &[(0.0, 0.35), (0.0, -1.0)],
                &[(-0.45, -0.55), (0.0, -1.0), (0.45, -0.55)],
                &[(-0.8, 0.1), (-0.8, 0.9), (0.8, 0.9), (0.8, 0.1)],
            ],
            Self::Download => &[
                &[(0.0, -1.0), (0.0, 0.35)],
                &[(-0.45, -0.1), (0.0, 0.35), (0.45, -0.1)],
                &[(-0.8, 0.3), (-0.8, 0.9), (0.8, 0.9), (0.8, 0.3)],
            ],
            Self::Magnifier => &[&[(0.32, 0.32), (0.92, 0.92)]],
            Self::Play => &[&[(-0.55, 0.0), (-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8), (-0.55, 0.0)]],
            Self::Flag => &[&[
                (-0.7, 1.0),
                (-0.7, -0.9),
                (0.85, -0.9),
                (0.45, -0.35),
                (0.85, 0.2),
                (-0.7, 0.2),
            ]],
            Self::Expand => &[
                &[(-0.9, -0.3), (-0.9, -0.9), (-0.3, -0.9)],
                &[(0.9, -0.3), (0.9, -0.9), (0.3, -0.9)],
                &[(-0.9, 0.3), (-0.9, 0.9), (-0.3, 0.9)],
                &[(0.9, 0.3), (0.9, 0.9), (0.3, 0.9)],
            ],
            Self::Printer => &[
                &[(-0.5, -0.35), (-0.5, -0.95), (0.5, -0.95), (0.5, -0.35)],
                &[
                    (-0.5, 0.55),
                    (-1.0, 0.55),
                    (-1.0, -0.35),
                    (1.0, -0.35),
                    (1.0, 0.55),
                    (0.5, 0.55),
                ],
                &[(0.0, 0.2), (-0.5, 0.2), (-0.5, 1.0), (0.5, 1.0), (0.5, 0.2), (0.0, 0.2)],
            ],
            Self::Keys => &[
                &[
                    (0.0, -0.75),
                    (1.1, -0.75),
                    (1.1, 0.75),
                    (-1.1, 0.75),
                    (-1.1, -0.75),
                    (0.0, -0.75),
                ],
                &[(-0.5, 0.3), (0.5, 0.3)],
                &[(-0.55, -0.22), (-0.5, -0.22)],
                &[(-0.03, -0.22), (0.03, -0.22)],
                &[(0.5, -0.22), (0.55, -0.22)],
            ],
            Self::Gem => &[
                &[
                    (0.0, -0.8),
                    (0.55, -0.8),
                    (1.05, -0.2),
                    (0.0, 0.95),
                    (-1.05, -0.2),
                    (-0.55, -0.8),
                    (0.0, -0.8),
                ],
                &[(-1.0, -0.2), (1.0, -0.2)],
            ],
            Self::Again => &[&[(0.85, -0.95), (0.85, -0.35), (0.25, -0.35)]],
            Self::Globe => &[
                &[(-1.0, 0.0), (1.0, 0.0)],
                &[(0.0, -1.0), (0.33, -0.62), (0.46, 0.0), (0.33, 0.62), (0.0, 1.0)],
                &[(0.0, -1.0), (-0.33, -0.62), (-0.46, 0.0), (-0.33, 0.62), (0.0, 1.0)],
            ],
            Self::Sheets => &[
                &[(0.3, -0.4), (0.9, -0.4), (0.9, 0.95), (-0.3, 0.95), (-0.3, -0.4), (0.3, -0.4)],
                &[(-0.85, 0.4), (-0.85, -0.95), (0.35, -0.95)],
            ],
            Self::Undo => &[
                &[(-0.4, -0.95), (-0.95, -0.4), (-0.4, 0.15)],
                &[(-0.9, -0.4), (0.3, -0.4)],
                &[(0.3, 0.9), (-0.3, 0.9)],
            ],
            Self::Ghost => &[
                &[(-0.8, -0.2), (-0.8, 1.0), (-0.4, 0.65), (0.0, 1.0)],
                &[(0.8, -0.2), (0.8, 1.0), (0.4, 0.65), (0.0, 1.0)],
                &[(-0.3, -0.2), (-0.3, -0.1)],
                &[(0.3, -0.2), (0.3, -0.1)],
            ],
            Self::Minus => &[&[(-0.8, 0.0), (0.8, 0.0)]],
            Self::Plus => &[&[(-0.8, 0.0), (0.8, 0.0)], &[(0.0, -0.8), (0.0, 0.8)]],
        }
    }

    /// Its round part: the centre, the radius, and the degrees from and to, clockwise from the right.
    fn arc(self) -> Option<((f32, f32), f32, [f32; 2])> {
        match self {
            Self::Bulb => Some(((0.0, -0.35), 0.67, [117.0, 423.0])),
            Self::Gear => Some(((0.0, 0.0), 0.64, [0.0, 360.0])),
            Self::Globe => Some(((0.0, 0.0), 1.02, [0.0, 360.0])),
            Self::Power => Some(((0.0, 0.1), 0.85, [-50.0, 230.0])),
            Self::Magnifier => Some(((-0.2, -0.2), 0.7, [0.0, 360.0])),
            Self::Again => Some(((0.0, 0.0), 0.88, [25.0, 335.0])),
            Self::Undo => Some(((0.3, 0.25), 0.65, [-90.0, 90.0])),
            Self::Ghost => Some(((0.0, -0.2), 0.8, [180.0, 360.0])),
            _ => None,
        }
    }
}

impl Canvas<'_> {
    /// `reach` is the distance from its centre to its sides.
    pub fn icon(&self, icon: Icon, centre: Pos2, reach: Vec2, colour: Color32) {
        let width = (reach.y * 0.28).max(1.3);
        if let Some((middle, radius, [from, to])) = icon.arc() {
            let way =
                |step: u8| Vec2::angled((from + (to - from) * f32::from(step) / 20.0).to_radians());
            self.stroke(
                (0..=20)
                    .map(|step| centre + (Vec2::from(middle) + way(step) * radius) * reach)
                    .collect(),
                width,
                colour,
            );
        }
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
        let (centre, radius) = (peg + BADGE_PLACE * peg_radius, (peg_radius * 0.36).max(6.8));
        self.painter.circle(centre, radius, colour, Stroke::new(1.5, self.theme.ink));
        self.icon(icon, centre, Vec2::splat(radius * 0.56), self.theme.ink);
    }

    /// `open` runs from 0, shut, to 1, and may overshoot for a spring.
    pub fn padlock(&self, centre: Pos2, height: f32, open: f32) {
        let unit = height / 2.0;
        let at = |x: f32, y: f32| centre + vec2(x, y) * unit;
        let lift = 0.34 * open;
        let bow = (0..=16).map(|step| Vec2::angled(PI + PI * step as f32 / 16.0) * 0.42);
        let mut shackle = vec![at(-0.42, 0.0)];
        shackle.extend(bow.map(|point| at(point.x, point.y - 0.46 - lift)));
        shackle.push(at(0.42, -0.12 - lift * 1.35));
        self.stroke(shackle, unit * 0.21, self.theme.accent);
        let body = Rect::from_min_max(at(-0.74, -0.14), at(0.74, 1.0));
        self.surface(body, unit * 0.22, Paint::brass(), Paint::gold());
        self.painter.circle_filled(at(0.0, 0.28), unit * 0.17, self.theme.ink);
        self.stroke(vec![at(0.0, 0.3), at(0.0, 0.6)], unit * 0.14, self.theme.ink);
    }

    pub fn dotted(&self, points: &[Pos2], colour: Color32) {
        self.painter.extend(Shape::dotted_line(points, colour, 6.0, 1.5));
    }

    pub fn stroke(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        for &end in points.first().into_iter().chain(points.last()) {
            self.painter.circle_filled(end, width * 0.48, colour);
        }
        self.painter.add(Shape::line(points, Stroke::new(width, colour)));
    }
}
