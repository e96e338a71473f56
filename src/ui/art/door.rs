//! The parts of the vault's door, which move apart from each other.

use bevy_egui::egui::{Color32, Vec2};
use strum::EnumIter;

use super::{
    CENTRE, INK, Paint, black, darker, lighter, ornaments::Ornament, rgb, sketch::Sketch, white,
};
use crate::app::Theme;

/// The radius of the part that swings, as a share of the frame's.
pub const LEAF: f32 = 0.81;
/// The radius of a door that stands behind another, as a share of its drawing's.
pub const NEXT_DOOR: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum DoorPart {
    Frame,
    /// What lies behind the door.
    Chamber,
    /// A dark lining for the chamber.
    Velvet,
    /// At twelve o'clock, and shot home.
    Bolt,
    LitBolt,
    /// The leaf's thickness, seen once it swings.
    Edge,
    Leaf,
    Dial,
    Spokes,
    /// The wheel's round parts, whose highlights stay where they are as it turns.
    Hub,
}

impl DoorPart {
    pub(super) fn draw(self, sketch: &mut Sketch, theme: &Theme) {
        let ornament = theme.place.map(Ornament::of);
        match self {
            Self::Frame => frame(sketch, theme),
            Self::Chamber => chamber(sketch),
            Self::Velvet => {
                let stops = [(0.0, rgb(0x4b3a8f)), (0.65, rgb(0x261d57)), (1.0, rgb(0x0e0b26))];
                sketch.disc(CENTRE, 71.0, Paint::radial(Vec2::new(0.0, -0.1), 1.05, &stops));
                sketch.ring(CENTRE, 73.0, 70.0, Paint::bevel());
            }
            Self::Bolt => bolt(sketch, [0x4a5685, 0xeef2ff, 0x98a4dc, 0x2a335e].map(rgb)),
            Self::LitBolt => bolt(sketch, [0x2fa873, 0xd2ffe8, 0x6fe8ab, 0x259162].map(rgb)),
            Self::Edge => {
                let stops = [(0.0, 0x6e4716), (0.25, 0xffe9a8), (0.55, 0xc8923b), (1.0, 0x4d300d)];
                sketch.disc(
                    CENTRE,
                    100.0 * LEAF,
                    Paint::slanted(0.0, &stops.map(|(at, hex)| (at, rgb(hex)))),
                );
            }
            Self::Leaf => leaf(sketch, theme, ornament),
            Self::Dial => dial(sketch),
            Self::Spokes if let Some(ornament) = &ornament => ornament.draw_arms(sketch),
            Self::Spokes => sketch.around(5, |spoke, _| {
                let stops = [(0.0, 0x8a5c1c), (0.35, 0xffeeb5), (0.65, 0xdba64b), (1.0, 0x7a4f17)];
                spoke.block(
                    (0.0, -25.0),
                    (6.4, 36.0),
                    1.0,
                    Paint::across(&stops.map(|(at, hex)| (at, rgb(hex)))),
                );
                spoke.disc(
                    (0.0, -43.5),
                    6.6,
                    Paint::radial(
                        Vec2::ZERO,
                        1.0,
                        &[(0.0, rgb(0xfff0b8)), (0.55, rgb(0xe2ae55)), (1.0, rgb(0x8a5c1c))],
                    ),
                );
            }),
            Self::Hub => hub(sketch, ornament.is_none_or(|it| it.has_rim)),
        }
    }
}

pub(super) fn next_door(sketch: &mut Sketch, theme: &Theme) {
    for (radius, shade) in [(132.0, 0.2), (108.0, 0.4), (88.0, 0.6)] {
        sketch.ring(CENTRE, radius, radius - 2.5, darker(rgb(0xe9b75a), shade));
    }
    sketch.part(CENTRE, NEXT_DOOR, 0.0, |it| {
        use DoorPart::*;
        [Frame, Leaf, Dial, Spokes, Hub].into_iter().for_each(|part| part.draw(it, theme));
    });
}

fn frame(sketch: &mut Sketch, theme: &Theme) {
    sketch.halo((2.0, 5.0), 93.0, 113.0, black(if theme.rim.is_opaque() { 0.35 } else { 0.7 }));
    sketch.ring(CENTRE, 100.0, 97.0, theme.rim_light());
    sketch.ring(CENTRE, 98.3, 88.0, theme.steel());
    sketch.ring(CENTRE, 90.2, 87.0, Paint::down(darker(theme.steel, 0.7), theme.lip));
    sketch.ring(CENTRE, 89.0, 78.0, rgb(0x05070f));
}

fn chamber(sketch: &mut Sketch) {
    let stops = [(0.0, 0xfff7d6), (0.3, 0xffd77a), (0.72, 0xb8701f), (1.0, 0x47250a)];
    sketch.disc(
        CENTRE,
        82.0,
        Paint::radial(Vec2::new(0.0, -0.08), 1.05, &stops.map(|(at, hex)| (at, rgb(hex)))),
    );
    for radius in [74.0, 65.0] {
        sketch.ring(CENTRE, radius, radius - 1.6, black(0.16));
    }
    sketch.ring(CENTRE, 86.0, 80.0, Paint::brass());
}

fn bolt(sketch: &mut Sketch, [edge, gleam, body, shade]: [Color32; 4]) {
    sketch.block((0.0, -85.5), (22.0, 23.0), 3.0, INK);
    sketch.block(
        (0.0, -85.5),
        (20.4, 21.4),
        2.4,
        Paint::across(&[(0.0, edge), (0.32, gleam), (0.6, body), (1.0, shade)]),
    );
    if sketch.shows(1.0) {
        sketch.block((0.0, -92.5), (20.4, 0.9), 0.3, black(0.3));
    }
}

fn leaf(sketch: &mut Sketch, theme: &Theme, ornament: Option<Ornament>) {
    sketch.ring(CENTRE, 100.0 * LEAF, 76.0, Paint::brass());
    sketch.ring(CENTRE, 77.4, 73.0, Paint::bevel());
    sketch.ring(CENTRE, 74.6, 55.0, theme.steel());
    if sketch.shows(0.6) {
        // The marks of the lathe.
        for radius in [72.0, 69.5, 62.5, 60.0] {
            sketch.ring(CENTRE, radius, radius - 0.6, white(0.08));
        }
    }
    sketch.shape(
        "M-71-20A74 74 0 0 1 22-70.6L17-55A57.5 57.5 0 0 0-55-16Z",
        Paint::across(&[(0.0, white(0.0)), (0.45, white(0.22)), (1.0, white(0.0))]),
    );
    if let Some(ornament) = &ornament {
        ornament.draw_studs(sketch);
    } else if sketch.shows(3.0) {
        for step in 0..16_u8 {
            rivet(
                sketch,
                (Vec2::angled(f32::from(step) * std::f32::consts::TAU / 16.0) * 66.0).into(),
                2.5,
            );
        }
    }
    sketch.ring(CENTRE, 57.5, 54.0, Paint::down(rgb(0x03040a), lighter(theme.lip, 0.1)));
    let enamel = ornament.map(|it| Paint::down(darker(it.enamel, 0.6), it.enamel));
    sketch.disc(CENTRE, 55.8, enamel.unwrap_or(Paint::down(rgb(0x04060e), rgb(0x171e3d))));
}

fn dial(sketch: &mut Sketch) {
    sketch.around(60, |tick, index| {
        if index.is_multiple_of(5) {
            tick.shape("M-.8-53.5h1.6v8h-1.6z", rgb(0xf0c265));
        } else if tick.shows(0.9) {
            tick.shape("M-.4-53.5h.8v4.2h-.8z", rgb(0x8390c8));
        }
    });
}

fn hub(sketch: &mut Sketch, has_rim: bool) {
    if has_rim {
        sketch.ring(CENTRE, 31.5, 26.0, Paint::brass());
        sketch.ring(CENTRE, 27.6, 26.0, Paint::bevel());
    }
    sketch.halo((1.0, 2.0), 12.0, 21.0, black(0.7));
    sketch.disc(CENTRE, 15.5, Paint::brass());
    sketch.disc(CENTRE, 11.6, Paint::bevel());
    sketch.shape("M-1.6-.4A3.5 3.5 0 1 1 1.6-.4L2.8 6.6H-2.8Z", INK);
}

pub fn rivet(sketch: &mut Sketch, at: (f32, f32), radius: f32) {
    sketch.part(at, radius / 100.0, 0.0, |rivet| {
        rivet.disc((6.0, 18.0), 108.0, black(0.55));
        rivet.disc(
            CENTRE,
            100.0,
            Paint::slanted(0.6, &[(0.0, rgb(0xfff0b8)), (1.0, rgb(0x8a5c1c))]),
        );
    });
}
