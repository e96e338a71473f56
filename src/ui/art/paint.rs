//! Colours that change across a shape.

use bevy_egui::egui::{Color32, Vec2, vec2};

use crate::app::Theme;

const MOST_STOPS: usize = 5;
/// The light on steel.
const GLEAM: Color32 = rgb(0xc4d0ff);

/// It is laid over a shape's bounds, which run from -1 to 1 both ways.
#[derive(Clone, Copy)]
pub struct Paint {
    spread: Spread,
    stops: [(f32, Color32); MOST_STOPS],
    count: usize,
}

#[derive(Clone, Copy)]
enum Spread {
    Along(Vec2),
    From { centre: Vec2, radius: f32 },
}

/// A colour written as `0xrrggbb`.
pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub fn lighter(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, amount)
}

pub fn darker(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, amount)
}

pub fn white(opacity: f32) -> Color32 {
    Color32::WHITE.gamma_multiply(opacity)
}

pub fn black(opacity: f32) -> Color32 {
    Color32::BLACK.gamma_multiply(opacity)
}

impl From<Color32> for Paint {
    fn from(colour: Color32) -> Self {
        Self::slanted(0.0, &[(0.0, colour)])
    }
}

impl Paint {
    pub fn down(top: Color32, bottom: Color32) -> Self {
        Self::slanted(0.0, &[(0.0, top), (1.0, bottom)])
    }

    /// Downwards, and `slant` times as far to the right, as the light falls.
    pub fn slanted(slant: f32, stops: &[(f32, Color32)]) -> Self {
        Self::new(Spread::Along(vec2(slant, 1.0) / (1.0 + slant * slant).sqrt()), stops)
    }

    pub fn across(stops: &[(f32, Color32)]) -> Self {
        Self::new(Spread::Along(Vec2::X), stops)
    }

    pub fn radial(centre: Vec2, radius: f32, stops: &[(f32, Color32)]) -> Self {
        Self::new(Spread::From { centre, radius }, stops)
    }

    /// A colour under a dome of light.
    pub fn dome(colour: Color32) -> Self {
        let stops = [
            (0.0, lighter(colour, 0.4)),
            (0.45, colour),
            (0.76, darker(colour, 0.05)),
            (1.0, darker(colour, 0.36)),
        ];
        Self::radial(vec2(-0.25, -0.42), 1.56, &stops)
    }

    /// A flat surface, lit from above.
    pub fn lit(colour: Color32) -> Self {
        Self::slanted(0.3, &[(0.0, lighter(colour, 0.26)), (1.0, darker(colour, 0.14))])
    }

    pub fn brass() -> Self {
        let stops = [
            (0.0, 0xfff0b8),
            (0.28, 0xe9b75a),
            (0.55, 0xa9752a),
            (0.75, 0xe2ae55),
            (1.0, 0x6e4716),
        ];
        Self::slanted(0.6, &stops.map(|(at, hex)| (at, rgb(hex))))
    }

    /// Brass that slopes the other way.
    pub fn bevel() -> Self {
        Self::slanted(0.4, &[(0.0, rgb(0x6e4716)), (0.5, rgb(0xc8923b)), (1.0, rgb(0xffe9a8))])
    }

    pub fn gold() -> Self {
        Self::slanted(0.15, &[(0.0, rgb(0xfff1bf)), (1.0, rgb(0xd2962f))])
    }

    fn new(spread: Spread, given: &[(f32, Color32)]) -> Self {
        let mut stops = [given[0]; MOST_STOPS];
        stops[..given.len()].copy_from_slice(given);
        Self { spread, stops, count: given.len() }
    }

    pub fn at(&self, point: Vec2) -> Color32 {
        let along = match self.spread {
            Spread::Along(direction) => 0.5 + 0.5 * (point.x * direction.x + point.y * direction.y),
            Spread::From { centre, radius } => (point - centre).length() / radius,
        };
        self.colour(along)
    }

    fn colour(&self, along: f32) -> Color32 {
        let mut before = self.stops[0];
        for &stop in &self.stops[1..self.count] {
            if along < stop.0 {
                return before
                    .1
                    .lerp_to_gamma(stop.1, ((along - before.0) / (stop.0 - before.0)).max(0.0));
            }
            before = stop;
        }
        before.1
    }

    /// Its colour, if it has only one.
    pub fn plain(&self) -> Option<Color32> {
        (self.count == 1).then_some(self.stops[0].1)
    }

    /// One colour in its place, for the high-contrast theme.
    pub fn flattened(&self) -> Self {
        self.colour(if self.count > 3 { 0.35 } else { 0.5 }).into()
    }

    /// Whether colours at a shape's outline are too few to draw it.
    pub fn is_curved(&self) -> bool {
        self.count > 2 || matches!(self.spread, Spread::From { .. })
    }

    pub fn is_translucent(&self) -> bool {
        self.stops[..self.count].iter().any(|stop| !stop.1.is_opaque())
    }
}

impl Theme {
    pub fn steel(&self) -> Paint {
        let shades = [(0.0, 0.09), (0.3, -0.08), (0.55, 0.04), (1.0, -0.36)];
        let shade = |by: f32| {
            if by < 0.0 {
                darker(self.steel, -by)
            } else {
                self.steel.lerp_to_gamma(GLEAM, 1.6 * by)
            }
        };
        Paint::slanted(0.8, &shades.map(|(at, by)| (at, shade(by))))
    }

    /// The edge of something raised, light above and dark below.
    pub fn rim_light(&self) -> Paint {
        let stops = [
            (0.0, self.steel.lerp_to_gamma(GLEAM, 0.7)),
            (0.25, self.edge),
            (1.0, darker(self.steel, 0.5)),
        ];
        if self.is_flat { self.rim.into() } else { Paint::slanted(0.2, &stops) }
    }
}
