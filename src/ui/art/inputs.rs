//! Gestures and the parts of a gamepad, for the Controls page.

use bevy_egui::egui::Color32;
use code_breaker_core::Piece;
use strum::EnumIter;

use super::{CENTRE, INK, Paint, pegs, rgb, sketch::Sketch};
use crate::app::{PieceSet, PieceStyle, Theme};

const SHELL: Color32 = rgb(0x8894cc);
const UNLIT: Color32 = rgb(0x252d57);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Input {
    TapPiece,
    TapSlot,
    Drag,
    /// The face buttons, by their place.
    North,
    East,
    South,
    West,
    /// The left stick and the d-pad.
    Steering,
    LeftStick,
    RightStick,
    Shoulders,
    Triggers,
    Start,
    Select,
}

impl Input {
    pub(super) fn draw(self, sketch: &mut Sketch, theme: &Theme) {
        let peg = |sketch: &mut Sketch, at, size, index| {
            if let Some(piece) = Piece::new(index) {
                sketch.part(at, size, 0.0, |it| {
                    pegs::peg(it, theme, piece, PieceStyle::Symbols, PieceSet::Enamel)
                });
            }
        };
        match self {
            Self::TapPiece => {
                peg(sketch, (-28.0, -26.0), 0.66, 0);
                hand(sketch, (0.0, -2.0));
            }
            Self::TapSlot => {
                sketch.part((-28.0, -26.0), 0.62, 0.0, |it| pegs::socket(it, theme));
                sketch.ring((-28.0, -26.0), 66.0, 57.0, Paint::gold());
                hand(sketch, (-10.0, -12.0));
            }
            Self::Drag => {
                sketch.line("M-92-62H-52M-98-34H-60M-92-6H-52", 10.0, theme.accent);
                peg(sketch, (14.0, -34.0), 0.58, 1);
                hand(sketch, (22.0, -6.0));
            }
            Self::North => face_buttons(sketch, 0),
            Self::East => face_buttons(sketch, 1),
            Self::South => face_buttons(sketch, 2),
            Self::West => face_buttons(sketch, 3),
            _ => gamepad(sketch, self),
        }
    }
}

fn hand(sketch: &mut Sketch, fingertip: (f32, f32)) {
    let glove = "M-14 12C-14-7 14-7 14 12V48C18 37 35 40 37 52C42 43 57 46 59 58C65 51 79 54 79 68V100C79 124 66 140 44 140H22C6 140-4 132-14 118L-42 82C-52 66-32 56-22 68L-14 77Z";
    sketch.part(fingertip, 0.68, -24.0, |it| {
        it.line(glove, 12.0, INK);
        it.shape(glove, Paint::down(Color32::WHITE, rgb(0xc4cef5)));
        it.line("M14 50V76M37 54V78M59 60V80", 4.5, SHELL);
    });
}

/// `lit` counts clockwise from the top.
fn face_buttons(sketch: &mut Sketch, lit: usize) {
    sketch.disc(CENTRE, 96.0, Paint::lit(SHELL));
    for (index, at) in
        [(0.0, -52.0), (52.0, 0.0), (0.0, 52.0), (-52.0, 0.0)].into_iter().enumerate()
    {
        sketch.disc(at, if index == lit { 39.0 } else { 25.0 }, UNLIT);
        if index == lit {
            sketch.disc(at, 33.0, Paint::dome(rgb(0xffcf4d)));
        }
    }
}

/// With one part in gold.
pub(super) fn gamepad(sketch: &mut Sketch, lit: Input) {
    let paint = |parts: &[Input]| if parts.contains(&lit) { Paint::gold() } else { UNLIT.into() };
    let edge = |part: Input| if part == lit { Paint::gold() } else { rgb(0x55609a).into() };
    for x in [-52.0, 52.0] {
        sketch.block((x, -70.0), (36.0, 30.0), 11.0, edge(Input::Triggers));
        sketch.block((x, -46.0), (66.0, 32.0), 13.0, INK);
        sketch.block((x, -45.0), (60.0, 28.0), 11.0, edge(Input::Shoulders));
    }
    sketch.shape("M-56-42H56C86-42 96-10 102 40C106 78 72 86 58 62L48 50H-48L-58 62C-72 86-106 78-102 40C-96-10-86-42-56-42Z", Paint::lit(SHELL));
    let cross = "M-82-6H-46M-64-24V12";
    sketch.line(cross, 19.0, UNLIT);
    sketch.line(cross, 13.0, paint(&[Input::Steering]));
    sketch
        .part((64.0, -6.0), 1.0, 0.0, |it| it.around(4, |it, _| it.disc((0.0, -15.0), 8.0, UNLIT)));
    for (x, parts) in
        [(-28.0, &[Input::Steering, Input::LeftStick][..]), (28.0, &[Input::RightStick])]
    {
        sketch.disc((x, 25.0), 21.0, UNLIT);
        sketch.disc((x, 25.0), 17.0, paint(parts));
    }
    for (x, part) in [(-19.0, Input::Select), (19.0, Input::Start)] {
        let size = if part == lit { (38.0, 28.0) } else { (22.0, 12.0) };
        sketch.block((x, -19.0), size, size.1 * 0.48, UNLIT);
        sketch.block((x, -19.0), (size.0 - 7.0, size.1 - 7.0), size.1 * 0.2, paint(&[part]));
    }
}
