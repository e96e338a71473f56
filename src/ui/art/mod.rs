//! Every picture, drawn by code. Each is cut into triangles once for a theme and a rough size, so a
//! frame only moves points, and it is sharp at any size.

mod cache;
mod door;
mod emblems;
mod faces;
mod inputs;
mod ornaments;
mod paint;
mod paper;
mod pegs;
mod scenery;
mod sets;
mod sketch;
mod techniques;
mod treasures;
mod twists;

use std::{cell::RefCell, rc::Rc};

use bevy_egui::egui::{Color32, Vec2};
use code_breaker_core::{Piece, Technique, Twist};

use self::{cache::Cache, sketch::Sketch};
pub use self::{
    door::{DoorPart, LEAF, NEXT_DOOR},
    emblems::Emblem,
    faces::Mood,
    inputs::Input,
    paint::{Paint, black, darker, lighter, rgb, white},
    paper::Paper,
    scenery::{GROUND, SUBJECT},
    sketch::join_loops,
    treasures::Treasure,
};
use crate::prelude::*;

/// Eyes, keyholes and outlines.
const INK: Color32 = rgb(0x151a30);
const CENTRE: (f32, f32) = (0.0, 0.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Peg(Piece, PieceStyle, PieceSet),
    /// A piece's symbol or digit alone, in its colour.
    Glyph(Piece, PieceStyle),
    /// Earned, or only its place.
    Star(bool),
    /// The question mark on a drum.
    Unknown,
    Socket,
    Rivet,
    /// White, to be tinted.
    Glow,
    Sparkle,
    /// Points to the right.
    Arrow,
    Door(DoorPart),
    /// A passage that ends in another door.
    NextDoor,
    Treasure(Treasure),
    Scenery(Place),
    Street,
    Face(Character, Mood),
    Emblem(Emblem),
    Technique(Technique),
    Twist(Twist),
    /// To be stretched over a badge.
    Rust,
    /// A cover, with this piece drawn on it.
    Chalked(Piece, PieceStyle),
    Input(Input),
    Paper(Paper),
}

#[derive(Default)]
pub struct Art {
    pub points: Vec<Point>,
    pub indices: Vec<u32>,
}

pub struct Point {
    /// From -100 to 100.
    pub at: Vec2,
    /// Which way it moves by half a pixel, to smooth its edge.
    pub fade: Vec2,
    pub colour: Color32,
}

impl Drawing {
    pub fn art(self, theme: Palette, radius_in_pixels: f32) -> Rc<Art> {
        thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
        CACHE.with_borrow_mut(|cache| cache.get(self, theme, radius_in_pixels))
    }

    fn draw(self, theme: Palette, radius_in_pixels: f32) -> Art {
        let theme = theme.colours();
        let sketch = &mut Sketch::new(radius_in_pixels, theme.is_flat);
        match self {
            Self::Peg(piece, style, set) => pegs::peg(sketch, theme, piece, style, set),
            Self::Glyph(piece, style) => pegs::glyph(sketch, theme, piece, style),
            Self::Star(is_earned) => treasures::star(sketch, theme, is_earned),
            Self::Unknown => pegs::unknown(sketch, theme),
            Self::Socket => pegs::socket(sketch, theme),
            Self::Rivet => door::rivet(sketch, CENTRE, 100.0),
            Self::Glow => sketch.halo(CENTRE, 0.0, 100.0, Color32::WHITE),
            Self::Sparkle => treasures::sparkle(sketch, CENTRE, 100.0),
            Self::Arrow => arrow(sketch),
            Self::Door(part) => part.draw(sketch, theme),
            Self::NextDoor => door::next_door(sketch, theme),
            Self::Street => scenery::street(sketch, theme),
            Self::Treasure(treasure) => treasure.draw(sketch),
            Self::Scenery(place) => scenery::draw(sketch, theme, place),
            Self::Face(character, mood) => faces::draw(sketch, character, mood),
            Self::Emblem(emblem) => emblem.draw(sketch),
            Self::Technique(technique) => techniques::draw(sketch, technique),
            Self::Twist(twist) => twists::emblem(sketch, theme, twist),
            Self::Rust => twists::rust(sketch),
            Self::Chalked(piece, style) => twists::cover(sketch, theme, Some((piece, style))),
            Self::Input(input) => input.draw(sketch, theme),
            Self::Paper(paper) => paper.draw(sketch),
        }
        std::mem::take(&mut sketch.art)
    }
}

fn arrow(sketch: &mut Sketch) {
    let outline = "M-84-26H0V-68L88 0L0 68V26H-84Z";
    sketch.line(outline, 26.0, INK);
    sketch.shape(outline, Paint::gold());
}

#[cfg(test)]
mod tests {
    use code_breaker_core::Strength;
    use strum::{IntoEnumIterator, VariantArray};

    use super::*;

    #[test]
    fn every_drawing_is_a_sound_mesh_in_every_theme_and_size() {
        let faces = Strength::ALL
            .map(Character::Computer)
            .into_iter()
            .chain([Character::Shifty])
            .flat_map(|it| Mood::iter().map(move |mood| Drawing::Face(it, mood)));
        let drawings = faces
            .chain(
                (0..Piece::KINDS)
                    .filter_map(Piece::new)
                    .zip(PieceSet::ALL.into_iter().cycle())
                    .flat_map(|(piece, set)| {
                        PieceStyle::ALL.map(|style| {
                            [
                                Drawing::Peg(piece, style, set),
                                Drawing::Glyph(piece, style),
                                Drawing::Chalked(piece, style),
                            ]
                        })
                    })
                    .flatten(),
            )
            .chain(Treasure::iter().map(Drawing::Treasure))
            .chain(Place::VARIANTS.iter().copied().map(Drawing::Scenery))
            .chain(Emblem::iter().map(Drawing::Emblem))
            .chain(Technique::ALL.map(Drawing::Technique))
            .chain(Twist::ALL.map(Drawing::Twist))
            .chain(Input::iter().map(Drawing::Input))
            .chain(
                [true, false]
                    .map(|it| Drawing::Paper(Paper { has_puzzles: it, is_letter: it, slots: 5 })),
            )
            .chain([
                Drawing::Unknown,
                Drawing::Socket,
                Drawing::Rivet,
                Drawing::Rust,
                Drawing::NextDoor,
                Drawing::Street,
                Drawing::Sparkle,
                Drawing::Arrow,
                Drawing::Star(true),
                Drawing::Star(false),
            ]);
        let doors = Metal::all().flat_map(|it| DoorPart::iter().map(move |part| (part, it)));
        let doors = doors.map(|(part, metal)| (Drawing::Door(part), metal));
        for (drawing, metal) in drawings.map(|it| (it, Metal::default())).chain(doors) {
            for (theme, size) in
                ThemeName::ALL.into_iter().flat_map(|it| [8.0, 64.0, 1024.0].map(|size| (it, size)))
            {
                let art = drawing.art(Palette(theme, metal), size);
                let is_sound =
                    |point: &Point| point.at.abs().max_elem() < 135.0 && point.fade.is_finite();
                assert!(!art.indices.is_empty() && art.points.iter().all(is_sound), "{drawing:?}");
                assert!(art.indices.iter().all(|&index| (index as usize) < art.points.len()));
            }
        }
    }
}
