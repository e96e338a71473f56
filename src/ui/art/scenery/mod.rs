//! The scenery of the Journey's places. Each is a list of layers, back to front, in its colours by
//! night. It is 200 units wide and stands on [`GROUND`]. What matters lies within [`SUBJECT`] of
//! that, so that it can be cropped to a strip, and the sky is left to whoever frames it.

mod early;
mod late;
mod street;

use bevy_egui::egui::{Color32, vec2};

use super::{Paint, rgb, sketch::Sketch};
use crate::app::{Place, Theme};

pub const GROUND: f32 = 40.0;
pub const SUBJECT: f32 = 80.0;
const STARS: u8 = 70;

/// A colour is `0xrrggbb`, and a path is SVG.
enum Layer {
    Fill(u32, &'static str),
    /// From the first colour at its top to the second at its bottom.
    Shade(u32, u32, &'static str),
    /// With its width.
    Line(u32, f32, &'static str),
    /// With their radius, and their centres.
    Dots(u32, f32, &'static [(i8, i8)]),
    /// Light around these centres, which reaches so far.
    Glow(u32, f32, &'static [(i8, i8)]),
    /// Light that fades from the top of its path downwards.
    Beam(u32, &'static str),
    /// Once for each place, size in percent and turn in degrees.
    Copies(&'static [(i8, i8, u8, i16)], &'static [Layer]),
    /// Only by night.
    Stars,
}

pub(super) fn draw(sketch: &mut Sketch, theme: &Theme, place: Place) {
    let horizon = place.sky(theme.is_day())[1];
    sketch.shape("M-100-60H100V20H-100Z", Paint::down(Color32::TRANSPARENT, horizon));
    sketch.shape("M-100 19H100V40H-100Z", Paint::down(horizon, horizon.gamma_multiply(0.99)));
    let layers = match place {
        Place::Fair => early::FAIR,
        Place::Castle => early::CASTLE,
        Place::Lighthouse => early::LIGHTHOUSE,
        Place::Jungle => early::JUNGLE,
        Place::Mine => early::MINE,
        Place::IcePalace => early::ICE_PALACE,
        Place::Pyramids => early::PYRAMIDS,
        Place::Volcano => early::VOLCANO,
        Place::Wreck => late::WRECK,
        Place::Train => late::TRAIN,
        Place::Garden => late::GARDEN,
        Place::Ball => late::BALL,
        Place::Moon => late::MOON,
    };
    // Without shading, the night's dark shapes would be lost on black.
    paint(sketch, layers, theme.is_day() || theme.is_flat);
}

pub(super) fn street(sketch: &mut Sketch, theme: &Theme) {
    paint(sketch, street::STREET, theme.is_day() || theme.is_flat);
}

fn paint(sketch: &mut Sketch, layers: &[Layer], is_day: bool) {
    let lit = |hex: u32| if is_day { by_day(rgb(hex)) } else { rgb(hex) };
    let at = |&(x, y): &(i8, i8)| (f32::from(x), f32::from(y));
    for layer in layers {
        match *layer {
            Layer::Fill(colour, path) => sketch.shape(path, lit(colour)),
            Layer::Shade(top, bottom, path) => {
                sketch.shape(path, Paint::down(lit(top), lit(bottom)));
            }
            Layer::Line(colour, width, path) => sketch.line(path, width, lit(colour)),
            Layer::Dots(colour, radius, centres) => {
                centres.iter().for_each(|it| sketch.disc(at(it), radius, lit(colour)));
            }
            Layer::Glow(colour, reach, centres) => {
                let light = lit(colour).gamma_multiply(0.55);
                centres.iter().for_each(|it| sketch.halo(at(it), 0.0, reach, light));
            }
            Layer::Beam(colour, path) => {
                let light = lit(colour).gamma_multiply(0.5);
                sketch.shape(path, Paint::down(light, Color32::TRANSPARENT));
            }
            Layer::Copies(copies, layers) => {
                for &(x, y, size, turn) in copies {
                    let size = f32::from(size) / 100.0;
                    sketch.part(at(&(x, y)), size, turn.into(), |it| paint(it, layers, is_day));
                }
            }
            Layer::Stars if is_day => {}
            Layer::Stars => {
                for star in (0..STARS).map(f32::from) {
                    // Steps that never line up scatter them evenly.
                    let share = vec2((star * 0.7549).fract(), (star * star * 0.0917).fract());
                    let centre = vec2(-99.0, -110.0) + share * vec2(198.0, 112.0);
                    sketch.disc(centre.into(), 0.22 + 0.12 * (star % 3.0), rgb(0xe6ecff));
                }
            }
        }
    }
}

/// Daylight lifts the dark colours most, and keeps their hue.
fn by_day(colour: Color32) -> Color32 {
    let channels = [colour.r(), colour.g(), colour.b()].map(f32::from);
    let peak = channels.into_iter().fold(1.0, f32::max) / 255.0;
    let [red, green, blue] =
        channels.map(|it| (it * peak.powf(-0.42) + 26.0 * (1.0 - peak)).min(255.0) as u8);
    Color32::from_rgb(red, green, blue)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{app::Palette, ui::Drawing};

    /// The map moves every point of three or four in each frame that it scrolls.
    #[test]
    fn a_scenery_as_wide_as_a_phone_has_few_points() {
        for &place in Place::VARIANTS {
            let points = Drawing::Scenery(place).art(Palette::default(), 512.0).points.len();
            assert!(points < 6000, "{place:?} has {points}");
        }
    }
}
