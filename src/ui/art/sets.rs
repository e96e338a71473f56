//! What each set's pegs are made of. Within 62 of the middle, where the symbol is, all have the
//! piece's own colour.

use bevy_egui::egui::Color32;

use super::{CENTRE, Paint, darker, lighter, rgb, sketch::Sketch, white};
use crate::app::{PieceSet, Theme};

pub fn body(sketch: &mut Sketch, theme: &Theme, set: PieceSet, colour: Color32) {
    match set {
        PieceSet::Enamel if theme.is_flat => sketch.disc(CENTRE, 96.0, colour),
        PieceSet::Enamel => {
            sketch.ring(CENTRE, 100.0, 84.0, Paint::brass());
            if sketch.shows(5.0) {
                sketch.ring(CENTRE, 91.0, 82.0, Paint::bevel());
            }
            sketch.disc(CENTRE, 86.5, Paint::dome(colour));
        }
        PieceSet::Gems => gem(sketch, colour),
        PieceSet::Sweets => {
            sketch.disc(CENTRE, 100.0, Paint::dome(rgb(0xfff6ee)));
            sketch.around(9, |stripe, _| {
                stripe.shape(
                    "M-8-98A98 98 0 0 1 28-94Q24-76 2-68L-22-66Q-6-80-8-98Z",
                    darker(colour, 0.08),
                );
            });
            sketch.disc(CENTRE, 76.0, darker(colour, 0.22));
            sketch.disc(CENTRE, 73.0, Paint::dome(colour));
        }
        PieceSet::Wood => {
            let (pale, grain) = (rgb(0xecc48c), rgb(0x8a5426));
            sketch.disc(CENTRE, 100.0, Paint::slanted(0.5, &[(0.0, pale), (1.0, rgb(0xa96e35))]));
            if sketch.shows(3.0) {
                let rings = "M-90-22A93 93 0 0 1 40-84M70-58A91 91 0 0 1 52 74M20 92A94 94 0 0 1-92 16M-60-60A85 85 0 0 1 80-28M66 53A85 85 0 0 1-72 45";
                sketch.line(rings, 2.6, grain);
            }
            sketch.disc(CENTRE, 79.0, Paint::down(darker(grain, 0.4), pale));
            sketch.disc(CENTRE, 74.5, Paint::down(darker(colour, 0.08), lighter(colour, 0.12)));
        }
        PieceSet::Medals => {
            let (bright, dull) = (rgb(0xf7f9ff), rgb(0x7f89ad));
            sketch.around(18, |scallop, _| scallop.disc((0.0, -86.0), 15.5, rgb(0xc9d1ec)));
            sketch.disc(CENTRE, 90.0, Paint::slanted(0.6, &[(0.0, bright), (1.0, dull)]));
            sketch.disc(
                CENTRE,
                81.0,
                Paint::slanted(0.6, &[(0.0, darker(dull, 0.3)), (1.0, bright)]),
            );
            sketch.disc(CENTRE, 76.0, Paint::dome(colour));
        }
        PieceSet::Stars => {
            sketch.disc(CENTRE, 100.0, Paint::gold());
            sketch.disc(CENTRE, 96.0, Paint::down(rgb(0x3a2f8f), rgb(0x120f3a)));
            sketch.around(8, |ray, _| {
                ray.shape("M0-104L17-68H-17Z", Paint::down(rgb(0xfffbe6), rgb(0xf5bd3a)));
                ray.disc((33.0, -80.0), 4.5, white(1.0));
            });
            sketch.disc(CENTRE, 77.0, lighter(colour, 0.75));
            sketch.disc(CENTRE, 72.0, Paint::dome(colour));
        }
    }
}

/// Eight facets around a flat table.
fn gem(sketch: &mut Sketch, colour: Color32) {
    const LIGHT: [f32; 8] = [0.6, 0.22, -0.16, -0.36, -0.24, -0.04, 0.38, 0.78];
    sketch.shape("M-40-97H40L97-40V40L40 97H-40L-97 40V-40Z", lighter(colour, 0.7));
    sketch.around(LIGHT.len(), |facet, index| {
        let light = LIGHT[index];
        let shade = if light > 0.0 { lighter(colour, light) } else { darker(colour, -light) };
        facet.shape("M-37-93H37L26-66H-26Z", shade);
    });
    let table = Paint::slanted(0.6, &[(0.0, lighter(colour, 0.24)), (1.0, darker(colour, 0.06))]);
    sketch.shape("M-28-68H28L68-28V28L28 68H-28L-68 28V-28Z", table);
}

pub fn gloss(sketch: &mut Sketch, set: PieceSet) {
    let size = match set {
        PieceSet::Enamel => 1.0,
        PieceSet::Sweets | PieceSet::Medals | PieceSet::Stars => 0.88,
        PieceSet::Gems | PieceSet::Wood => return,
    };
    sketch.part(CENTRE, size, 0.0, |it| {
        it.shape(
            "M-70-28A76 76 0 0 1 34-68C-12-72-50-58-70-28Z",
            Paint::down(white(0.85), white(0.2)),
        );
    });
}
