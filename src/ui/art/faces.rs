//! The characters, and what their faces say.

use bevy_egui::egui::Color32;
use code_breaker_core::Strength;
use strum::EnumIter;

use super::{CENTRE, INK, Paint, darker, lighter, rgb, sketch::Sketch, white};
use crate::play::Character;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Mood {
    Friendly,
    Thinking,
    Gloating,
    Conceding,
}

pub fn draw(sketch: &mut Sketch, character: Character, mood: Mood) {
    sketch.ground(90.0, 150.0);
    match character {
        Character::Computer(Strength::Forgetful) => goldfish(sketch, mood),
        Character::Computer(Strength::Careful) => owl(sketch, mood),
        Character::Computer(Strength::Best) => robot(sketch, mood),
        Character::Shifty => fox(sketch, mood),
    }
    match mood {
        Mood::Thinking => {
            for (at, radius) in [((74.0, -56.0), 5.0), ((84.0, -72.0), 7.5), ((94.0, -93.0), 10.5)]
            {
                sketch.disc(at, radius, Paint::dome(rgb(0xcfd8ff)));
            }
        }
        Mood::Gloating => super::treasures::sparkle(sketch, (84.0, -66.0), 20.0),
        Mood::Conceding => {
            sketch.shape("M76-52C88-32 92-14 76-14C60-14 64-32 76-52Z", Paint::lit(rgb(0x6cc6ff)))
        }
        Mood::Friendly => {}
    }
}

/// A player, for the picture of playing together.
pub fn person(
    sketch: &mut Sketch,
    skin: Color32,
    hair: Color32,
    shirt: Color32,
    has_bunches: bool,
) {
    sketch.shape("M-66 100C-66 40 66 40 66 100Z", Paint::lit(shirt));
    for x in [-62.0, 62.0].into_iter().filter(|_| has_bunches) {
        sketch.disc((x, -52.0), 25.0, Paint::dome(hair));
    }
    sketch.disc((0.0, -4.0), 64.0, Paint::dome(skin));
    sketch.shape("M-65-4C-78-96 78-96 65-4C52-14 36-26 28-42C4-20-40-26-65-4Z", Paint::lit(hair));
    for x in [-23.0, 23.0] {
        sketch.oval((x, 4.0), (6.5, 8.5), INK);
    }
    sketch.line("M-19 28Q0 44 19 28", 6.0, INK);
}

fn goldfish(sketch: &mut Sketch, mood: Mood) {
    let (body, fin) = (rgb(0xff9ec6), rgb(0xe8608f));
    sketch.shape("M-26-58C-30-96 6-104 32-90C20-80 22-68 28-58Z", Paint::lit(fin));
    sketch.shape(
        "M-66 8C-92-8-108 8-102 26C-106 46-84 54-62 40ZM66 8C92-8 108 8 102 26C106 46 84 54 62 40Z",
        Paint::lit(fin),
    );
    sketch.oval((0.0, 10.0), (80.0, 76.0), Paint::dome(body));
    sketch.line("M-22-44q7 9 14 0M4-46q7 9 14 0", 3.0, darker(fin, 0.05));
    for x in [-50.0, 50.0] {
        sketch.oval((x, 32.0), (12.0, 8.0), fin);
    }
    eyes(sketch, (30.0, -2.0), 21.0, mood, INK);
    mouth(sketch, 42.0, mood, INK);
}

fn owl(sketch: &mut Sketch, mood: Mood) {
    let feathers = rgb(0x2fb8a0);
    sketch.shape("M-74-24L-78-88L-24-60ZM74-24L78-88L24-60Z", Paint::lit(darker(feathers, 0.2)));
    sketch.oval((0.0, 10.0), (82.0, 78.0), Paint::dome(feathers));
    sketch.oval((0.0, 60.0), (44.0, 26.0), lighter(feathers, 0.6));
    sketch.line("M-24 62q7 9 14 0M10 62q7 9 14 0M-7 72q7 9 14 0", 3.0, darker(feathers, 0.2));
    for x in [-34.0, 34.0] {
        sketch.disc((x, -4.0), 31.0, lighter(feathers, 0.82));
    }
    eyes(sketch, (34.0, -4.0), 21.0, mood, INK);
    for x in [-34.0, 34.0] {
        sketch.ring((x, -4.0), 34.5, 28.5, Paint::brass());
    }
    if mood == Mood::Gloating {
        sketch.shape("M-14 28H14L0 56Z", rgb(0x8a2a1c));
    }
    sketch.shape(
        if mood == Mood::Gloating {
            "M-15 26Q0 12 15 26L0 38Z"
        } else {
            "M-13 26Q0 12 13 26L0 48Z"
        },
        Paint::lit(rgb(0xffb23d)),
    );
}

fn robot(sketch: &mut Sketch, mood: Mood) {
    let (shell, light) = (rgb(0xcfe2f7), rgb(0x7dffc4));
    sketch.shape("M-34-52L-42-94L-18-76L0-102L18-76L42-94L34-52Z", Paint::gold());
    sketch.disc((0.0, -70.0), 6.0, Paint::dome(rgb(0xe8384a)));
    sketch.block((0.0, 16.0), (186.0, 48.0), 14.0, Paint::brass());
    sketch.block((0.0, 14.0), (158.0, 140.0), 42.0, Paint::dome(shell));
    sketch.block((0.0, 14.0), (126.0, 102.0), 28.0, Paint::down(rgb(0x0a1026), rgb(0x22305c)));
    sketch.shape("M-54-8Q-52-30-28-30H18Q-34-24-54-8Z", white(0.25));
    if mood == Mood::Gloating {
        eyes(sketch, (27.0, 2.0), 17.0, mood, light);
    } else {
        let (shift, height) = match mood {
            Mood::Thinking => (7.0, [26.0, 12.0]),
            Mood::Conceding => (0.0, [9.0, 9.0]),
            _ => (0.0, [28.0, 28.0]),
        };
        for (side, height) in [-1.0, 1.0].into_iter().zip(height) {
            let tilt = if mood == Mood::Conceding { 18.0 * side } else { 0.0 };
            sketch.part((27.0 * side + shift, -shift), 1.0, tilt, |eye| {
                eye.block(CENTRE, (if height < 20.0 { 26.0 } else { 18.0 }, height), 4.4, light)
            });
        }
    }
    mouth(sketch, 34.0, mood, light);
}

fn fox(sketch: &mut Sketch, mood: Mood) {
    let (fur, cream, mask) = (rgb(0xff8f35), rgb(0xfff1dc), rgb(0x3b2670));
    sketch.shape(
        "M-78-8C-90-50-84-84-74-98C-50-90-28-70-18-50ZM78-8C90-50 84-84 74-98C50-90 28-70 18-50Z",
        Paint::lit(darker(fur, 0.1)),
    );
    sketch.shape(
        "M-70-34C-74-56-72-70-68-78C-56-72-46-62-40-52ZM70-34C74-56 72-70 68-78C56-72 46-62 40-52Z",
        mask,
    );
    sketch.shape(
        "M0-62C50-62 76-34 82 2L98 28C66 44 40 88 0 88C-40 88-66 44-98 28L-82 2C-76-34-50-62 0-62Z",
        Paint::dome(fur),
    );
    sketch.shape(
        "M-96 28C-60 14-22 18 0 40C22 18 60 14 96 28C66 44 40 88 0 88C-40 88-66 44-96 28Z",
        Paint::down(cream, darker(cream, 0.12)),
    );
    sketch.shape(
        "M0-20C26-40 66-36 80-12C76 20 30 26 0 6C-30 26-76 20-80-12C-66-36-26-40 0-20Z",
        Paint::lit(mask),
    );
    eyes(sketch, (36.0, -7.0), 17.0, mood, cream);
    if mood == Mood::Friendly {
        // Even his friendly look is a sly one.
        let lids = "M-52-16C-46-30-22-29-18-11ZM52-16C46-30 22-29 18-11Z";
        sketch.shape(lids, lighter(mask, 0.2));
    }
    sketch.shape("M-12 32Q0 26 12 32Q8 45 0 45Q-8 45-12 32Z", INK);
    sketch.part((0.0, 57.0), 0.85, -7.0, |it| mouth(it, 0.0, mood, INK));
}

/// `lids` is the colour of closed eyes and of brows.
fn eyes(sketch: &mut Sketch, (x, y): (f32, f32), radius: f32, mood: Mood, lids: Color32) {
    for side in [-1.0, 1.0] {
        sketch.part((x * side, y), radius / 20.0, 0.0, |eye| {
            let look = match mood {
                Mood::Gloating => return eye.line("M-15 6Q0-18 15 6", 7.0, lids),
                Mood::Friendly => (-2.0 * side, 1.0),
                Mood::Thinking => (7.0, -7.0),
                Mood::Conceding => (-2.0 * side, 7.0),
            };
            eye.disc(CENTRE, 20.0, Paint::down(Color32::WHITE, rgb(0xdfe4f5)));
            eye.disc(look, 11.0, INK);
            eye.disc((look.0 - 3.5, look.1 - 4.0), 3.6, Color32::WHITE);
            match mood {
                Mood::Conceding => eye.part((2.0 * side, -19.0), 1.0, 22.0 * side, |brow| {
                    brow.line("M-16 0H16", 6.5, lids)
                }),
                Mood::Thinking if side < 0.0 => eye.line("M-15-26Q0-35 14-28", 5.5, lids),
                _ => {}
            }
        });
    }
}

fn mouth(sketch: &mut Sketch, y: f32, mood: Mood, colour: Color32) {
    sketch.part((0.0, y), 1.0, 0.0, |mouth| match mood {
        Mood::Friendly => mouth.line("M-19 0Q0 17 19 0", 6.0, colour),
        Mood::Thinking => mouth.line("M-8 7Q3 2 15 4", 6.0, colour),
        Mood::Gloating => {
            mouth.shape("M-27-5Q0 1 27-5C24 28-24 28-27-5Z", colour);
            mouth.shape("M-20-1Q0 3 20-1L18 6Q0 9-18 6Z", Color32::WHITE);
        }
        Mood::Conceding => mouth.line("M-15 12Q0-2 15 12", 6.0, colour),
    });
}
