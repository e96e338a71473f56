//! A small picture for each of the coach's techniques, on a dark medal.

use code_breaker_core::Technique;

use super::{CENTRE, INK, Paint, rgb, sketch::Sketch};

pub fn draw(sketch: &mut Sketch, technique: Technique) {
    let (gold, green, red, pale) = (rgb(0xf6cf78), rgb(0x5fe0a0), rgb(0xff8a7a), rgb(0xf6f1e4));
    sketch.ring(CENTRE, 100.0, 86.0, Paint::brass());
    sketch.disc(CENTRE, 88.0, Paint::down(rgb(0x232c58), rgb(0x0b1024)));
    match technique {
        Technique::NothingScored => {
            sketch.ring(CENTRE, 54.0, 39.0, pale);
            sketch.line("M-44 44L44-44", 15.0, red);
        }
        Technique::CountThem => {
            sketch.line("M-30-40V40M0-40V40M30-40V40", 14.0, pale);
            sketch.line("M-54 22L54-22", 14.0, gold);
        }
        Technique::RightPlace => sketch.line("M-44 4L-14 36L46-34", 21.0, green),
        Technique::OnlyPlaceLeft => {
            sketch.line("M-68-12L-46 12M-68 12L-46-12M68-12L46 12M68 12L46-12", 10.0, red);
            sketch.disc(CENTRE, 30.0, gold);
        }
        Technique::OneChange => {
            for (at, colour) in
                [((-28.0, -28.0), pale), ((-28.0, 28.0), pale), ((28.0, -28.0), pale)]
            {
                sketch.disc(at, 20.0, colour);
            }
            sketch.shape("M28 0L56 28L28 56L0 28Z", green);
        }
        Technique::WhatIsMissing => {
            sketch.shape("M0 0V-56A56 56 0 1 0 56 0Z", gold);
            sketch.line("M20-20V-46L46-20Z", 8.0, pale);
        }
        Technique::AddThemUp => sketch.line("M-44 0H44M0-44V44", 21.0, gold),
        Technique::Suppose => {
            sketch.shape("M-44 54V-12A44 44 0 0 1 44-12V54L22 36L0 54L-22 36Z", pale);
            sketch.disc((-17.0, -10.0), 10.0, INK);
            sketch.disc((17.0, -10.0), 10.0, INK);
        }
        Technique::EitherWay => {
            sketch.line("M0-58L-42 0L0 44M0-58L42 0L0 44", 14.0, pale);
            sketch.disc((0.0, 44.0), 21.0, green);
        }
    }
}
