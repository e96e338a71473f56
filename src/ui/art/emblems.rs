//! A picture for each mode and page, so that a child who cannot read can find it.

use std::f32::consts::FRAC_PI_4;

use bevy_egui::egui::{Color32, Vec2};
use strum::EnumIter;

use super::{
    CENTRE, INK, Input, Paint, darker, faces::person, inputs, pegs, rgb, sketch::Sketch, treasures,
    white,
};

const PAPER: Color32 = rgb(0xf6eedb);
const RED: Color32 = rgb(0xf2594b);
const BLUE: Color32 = rgb(0x4d9bff);
const GREEN: Color32 = rgb(0x2fc497);
const PURPLE: Color32 = rgb(0xb58cff);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Emblem {
    Flame,
    Gem,
    Pair,
    Letter,
    Jigsaw,
    Sliders,
    Sheet,
    Clipping,
    Bulb,
    Cup,
    Gear,
    Magnifier,
    Chest,
    Eye,
    Thought,
    Turns,
    Key,
    Padlock,
    Hourglass,
    Gamepad,
    Export,
    Import,
    File,
    Folder,
    Globe,
    Bull,
    Van,
}

impl Emblem {
    pub(super) fn draw(self, sketch: &mut Sketch) {
        match self {
            Self::Flame => flame(sketch),
            Self::Van => van(sketch),
            Self::Gem => {
                sketch.part((0.0, 4.0), 0.95, 0.0, |it| treasures::diamond(it, rgb(0x4dc3ff)));
                treasures::sparkle(sketch, (70.0, -70.0), 27.0);
            }
            Self::Pair => {
                sketch.part((46.0, 2.0), 0.76, 5.0, |it| {
                    person(it, rgb(0xb9774a), rgb(0x2a1a1c), GREEN, false)
                });
                sketch.part((-44.0, 10.0), 0.7, -6.0, |it| {
                    person(it, rgb(0xffd2ad), rgb(0xc9562a), PURPLE, true)
                });
            }
            Self::Letter => sketch.part(CENTRE, 1.0, -7.0, letter),
            Self::Jigsaw => sketch.part(CENTRE, 1.0, -10.0, jigsaw),
            Self::Sliders => sliders(sketch),
            Self::Sheet => sketch.part(CENTRE, 1.0, 6.0, sheet),
            Self::Clipping => sketch.part(CENTRE, 1.0, -6.0, clipping),
            Self::Bulb => bulb(sketch),
            Self::Cup => sketch.part(CENTRE, 0.95, 0.0, treasures::chalice),
            Self::Gear => gear(sketch),
            Self::Magnifier => magnifier(sketch),
            Self::Chest => treasures::chest(sketch),
            Self::Eye => eye(sketch),
            Self::Thought => thought(sketch),
            Self::Turns => sketch.around(2, |arrow, index| {
                let paint = if index == 0 { Paint::gold() } else { Paint::lit(GREEN) };
                arrow.line("M-68-14C-58-74 26-88 56-40", 24.0, paint);
                arrow.shape("M22-30L86-64L84 4Z", paint);
            }),
            Self::Key => sketch.part(CENTRE, 1.0, 45.0, key),
            Self::Padlock => padlock(sketch),
            Self::Hourglass => hourglass(sketch),
            Self::Gamepad => inputs::gamepad(sketch, Input::Steering),
            Self::Export => chest_and_arrow(sketch, 0.0, GREEN),
            Self::Import => chest_and_arrow(sketch, 180.0, BLUE),
            Self::File => file(sketch),
            Self::Folder => folder(sketch),
            Self::Globe => globe(sketch),
            Self::Bull => bull(sketch),
        }
    }
}

fn flame(sketch: &mut Sketch) {
    sketch.shape("M8-98C14-56 70-34 70 26C70 70 38 94 0 94C-42 94-70 66-70 26C-70-2-54-18-46-46C-32-36-26-26-24-14C-4-34-14-66 8-98Z", Paint::down(rgb(0xffb23d), rgb(0xf2503a)));
    sketch.shape("M10-34C16-4 46 10 46 46C46 74 24 90 0 90C-26 90-46 72-46 48C-46 34-40 24-34 14C-26 22-22 26-16 30C-2 12-4-12 10-34Z", Paint::down(rgb(0xffe993), rgb(0xffb830)));
    sketch.shape("M2 36C14 52 22 58 22 70C22 94-22 94-22 70C-22 58-6 52 2 36Z", rgb(0xfffbe6));
}

fn globe(sketch: &mut Sketch) {
    sketch.disc(CENTRE, 92.0, Paint::brass());
    sketch.disc(CENTRE, 83.0, Paint::dome(BLUE));
    sketch.shape("M-52-58C-30-72-8-66-12-46C-16-30-34-32-30-14C-26 0-2 2 0 22C2 42-16 50-22 68C-36 56-30 34-42 20C-56 6-72-4-70-24Z", Paint::lit(GREEN));
    sketch.shape("M22-62C44-66 68-44 74-18C62-14 60 0 62 14C62 32 50 48 40 46C30 42 36 20 24 8C10-4 12-20 26-28C34-38 14-48 22-62Z", Paint::lit(GREEN));
}

fn bull(sketch: &mut Sketch) {
    let hide = rgb(0x9a5a34);
    sketch.shape("M-30-56C-54-54-68-64-70-94C-100-62-80-24-34-28Z", Paint::lit(PAPER));
    sketch.shape("M30-56C54-54 68-64 70-94C100-62 80-24 34-28Z", Paint::lit(PAPER));
    for side in [-1.0, 1.0] {
        sketch.part((side * 66.0, -10.0), 1.0, side * 16.0, |ear| {
            ear.oval(CENTRE, (28.0, 16.0), darker(hide, 0.2));
            ear.oval(CENTRE, (17.0, 8.0), rgb(0xf0a08e));
        });
    }
    sketch.shape(
        "M-52-30C-52-76 52-76 52-30C52 0 46 20 42 40H-42C-46 20-52 0-52-30Z",
        Paint::lit(hide),
    );
    sketch
        .shape("M-24-58C-16-78 18-80 24-58C20-44 10-46 6-52C2-38-18-40-24-58Z", darker(hide, 0.45));
    sketch.ring((0.0, 76.0), 21.0, 13.0, Paint::gold());
    sketch.oval((0.0, 39.0), (52.0, 32.0), Paint::lit(rgb(0xf6b9a0)));
    for side in [-1.0, 1.0] {
        sketch.oval((side * 20.0, 37.0), (7.0, 10.0), darker(hide, 0.35));
        sketch.oval((side * 23.0, -16.0), (12.0, 14.0), Color32::WHITE);
        sketch.disc((side * 21.0, -14.0), 7.0, INK);
    }
}

fn letter(sketch: &mut Sketch) {
    sketch.block((0.0, 5.0), (180.0, 126.0), 12.0, darker(PAPER, 0.45));
    sketch.block(CENTRE, (180.0, 126.0), 12.0, Paint::lit(darker(PAPER, 0.06)));
    sketch.line("M-85 57L-22-2M85 57L22-2", 3.5, darker(PAPER, 0.28));
    sketch.shape("M-87-57L0 22L87-57Z", darker(PAPER, 0.3));
    sketch.shape("M-87-58Q-84-63-78-63H78Q84-63 87-58L0 14Z", Paint::lit(PAPER));
    sketch.disc((0.0, 12.0), 29.0, Paint::dome(rgb(0xd8323f)));
    sketch.ring((0.0, 12.0), 22.0, 20.0, rgb(0x9a1c2a));
    sketch.shape("M-3.5 12A8 8 0 1 1 3.5 12L6 26H-6Z", rgb(0xffe9a8));
}

fn jigsaw(sketch: &mut Sketch) {
    let piece = "M-64-50H-26C-46-104 34-104 14-50H52V-12C106-32 106 48 52 28V70H14C32 20-44 20-26 70H-64V28C-14 46-14-30-64-12Z";
    sketch.part((3.0, 9.0), 1.0, 0.0, |it| it.shape(piece, darker(PURPLE, 0.5)));
    sketch.shape(piece, Paint::lit(PURPLE));
    sketch.line("M-55-24V-41H-34", 5.0, white(0.7));
    treasures::sparkle(sketch, (66.0, -66.0), 22.0);
}

fn sliders(sketch: &mut Sketch) {
    sketch.block(CENTRE, (176.0, 164.0), 30.0, Paint::brass());
    sketch.block(CENTRE, (160.0, 148.0), 23.0, Paint::down(rgb(0x0c1128), rgb(0x27305c)));
    for (y, x, colour) in [(-44.0, -26.0, RED), (0.0, 30.0, BLUE), (44.0, -4.0, GREEN)] {
        sketch.block((0.0, y), (122.0, 9.0), 4.4, rgb(0x6673ab));
        sketch.disc((x, y), 19.0, Paint::brass());
        sketch.disc((x, y), 15.0, Paint::dome(colour));
    }
}

fn sheet(sketch: &mut Sketch) {
    sketch.block((3.0, 5.0), (136.0, 176.0), 10.0, darker(PAPER, 0.45));
    sketch.block(CENTRE, (136.0, 176.0), 10.0, Paint::lit(PAPER));
    for (row, y) in [-54.0, -18.0, 18.0, 54.0].into_iter().enumerate() {
        for (column, x) in [-38.0, 0.0, 38.0].into_iter().enumerate() {
            match row {
                0 | 1 => {
                    sketch.disc((x, y), 13.5, [RED, BLUE, GREEN, PURPLE][(column + 2 * row) % 4])
                }
                _ => sketch.ring((x, y), 13.5, 10.0, darker(PAPER, 0.4)),
            }
        }
    }
}

/// A lock's riddle, torn from a newspaper, and a pencil.
fn clipping(sketch: &mut Sketch) {
    let scrap = "M-84-74H84V62L66 73L48 62L28 76L8 64L-12 77L-32 64L-50 75L-68 63L-84 72Z";
    sketch.part((3.0, 6.0), 1.0, 0.0, |it| it.shape(scrap, darker(PAPER, 0.45)));
    sketch.shape(scrap, Paint::lit(PAPER));
    sketch.block((0.0, -28.0), (152.0, 70.0), 13.0, Paint::brass());
    sketch.block((0.0, -28.0), (142.0, 60.0), 9.0, INK);
    for (x, digit, colour) in [(-46.0, '6', RED), (0.0, '8', BLUE), (46.0, '2', GREEN)] {
        sketch.block((x, -28.0), (41.0, 51.0), 7.0, Paint::lit(colour));
        sketch.part((x, -28.0), 0.34, 0.0, |it| pegs::digit(it, digit, INK));
    }
    sketch.line("M-68 25L-61 32L-49 18", 7.0, rgb(0x14805a));
    sketch.line("M-34 25H30M-68 47H4", 7.0, darker(PAPER, 0.36));
    sketch.part((62.0, 52.0), 1.0, 48.0, |pencil| {
        pencil.block((0.0, -38.0), (22.0, 20.0), 7.0, Paint::lit(RED));
        pencil.shape("M-11-34H11V22H-11Z", Paint::gold());
        pencil.shape("M-11 22H11L0 48Z", rgb(0xd9a877));
        pencil.shape("M-4.5 38H4.5L0 49Z", INK);
    });
}

fn bulb(sketch: &mut Sketch) {
    sketch.halo((0.0, -26.0), 40.0, 104.0, rgb(0xffd77a).gamma_multiply(0.7));
    sketch.block((0.0, 82.0), (26.0, 20.0), 9.0, rgb(0x6e4716));
    sketch.shape(
        "M-26 44C-26 16-60 6-60-30C-60-108 60-108 60-30C60 6 26 16 26 44Z",
        Paint::dome(rgb(0xffdc5c)),
    );
    sketch.line("M-10 42L-20-16Q-10-4 0-18Q10-4 20-16L10 42", 4.5, rgb(0xd9821e));
    sketch.line("M-42-36Q-38-64-12-70", 7.0, Color32::WHITE);
    for y in [48.0, 61.0, 74.0] {
        sketch.block((0.0, y), (58.0, 13.0), 6.0, Paint::gold());
    }
}

fn gear(sketch: &mut Sketch) {
    let corners = (0..8_u8).flat_map(|tooth| {
        [(-0.29, 68.0), (-0.15, 93.0), (0.15, 93.0), (0.29, 68.0)]
            .map(|(turn, reach)| Vec2::angled(f32::from(tooth) * FRAC_PI_4 + turn) * reach)
    });
    let outline = Vec::from_iter(corners.map(|at| format!("{} {}", at.x, at.y))).join("L");
    sketch.shape(&format!("M{outline}Z"), Paint::brass());
    sketch.ring(CENTRE, 58.0, 52.0, Paint::bevel());
    sketch.disc(CENTRE, 30.0, INK);
    sketch.ring(CENTRE, 38.0, 28.0, Paint::bevel());
}

fn magnifier(sketch: &mut Sketch) {
    let handle = "M57 39L89 71C101 83 83 101 71 89L39 57Z";
    sketch.shape(handle, Paint::lit(rgb(0x9a4a24)));
    sketch.shape("M33 21L59 41L41 59L21 33Z", Paint::gold());
    sketch.disc((-20.0, -20.0), 62.0, Paint::dome(rgb(0x9fdcff)));
    sketch.ring((-20.0, -20.0), 72.0, 58.0, Paint::brass());
    sketch.line("M-48-18L-28 2L8-42", 13.0, rgb(0x14805a));
}

fn eye(sketch: &mut Sketch) {
    let almond = "M0-54C44-54 76-26 94 0C76 26 44 54 0 54C-44 54-76 26-94 0C-76-26-44-54 0-54Z";
    sketch.line(almond, 12.0, Paint::gold());
    sketch.shape(almond, Paint::down(rgb(0xdfe4f5), Color32::WHITE));
    sketch.disc(CENTRE, 42.0, Paint::dome(BLUE));
    sketch.disc(CENTRE, 20.0, INK);
    sketch.disc((-13.0, -14.0), 9.0, Color32::WHITE);
}

fn thought(sketch: &mut Sketch) {
    let cloud = Paint::down(Color32::WHITE, rgb(0xc4cef5));
    sketch.shape("M-58 30C-108 26-104-42-60-44C-56-86 0-92 18-66C48-86 82-62 74-36C108-22 100 32 62 32C50 58 10 56 0 42C-16 58-50 54-58 30Z", cloud);
    sketch.disc((-52.0, 64.0), 13.0, cloud);
    sketch.disc((-76.0, 85.0), 8.0, cloud);
    for (x, colour) in [(-44.0, RED), (0.0, BLUE), (44.0, GREEN)] {
        sketch.disc((x, -10.0), 19.0, Paint::dome(colour));
    }
}

fn key(sketch: &mut Sketch) {
    sketch.shape("M4 46H40V62H26V72H40V90H4Z", Paint::gold());
    sketch.block(
        (0.0, 42.0),
        (20.0, 124.0),
        9.0,
        Paint::across(&[(0.0, rgb(0xfff0b8)), (1.0, rgb(0xb9812c))]),
    );
    sketch.block((0.0, -4.0), (38.0, 13.0), 6.0, Paint::gold());
    sketch.ring((0.0, -58.0), 46.0, 24.0, Paint::brass());
    sketch.ring((0.0, -58.0), 31.0, 23.0, Paint::bevel());
}

fn padlock(sketch: &mut Sketch) {
    sketch.line("M-42 0V-42A42 42 0 0 1 42-42V0", 22.0, Paint::down(rgb(0xeef2ff), rgb(0x7783b8)));
    sketch.block((0.0, 38.0), (144.0, 112.0), 22.0, Paint::brass());
    sketch.block((0.0, 38.0), (120.0, 88.0), 13.0, Paint::gold());
    sketch.shape("M-7 36A15 15 0 1 1 7 36L11 66H-11Z", INK);
}

fn hourglass(sketch: &mut Sketch) {
    sketch.shape(
        "M-48-76H48C48-26 10-14 10 0C10 14 48 26 48 76H-48C-48 26-10 14-10 0C-10-14-48-26-48-76Z",
        Paint::lit(rgb(0x9fdcff)),
    );
    sketch.shape(
        "M-33-42H33C22-20 3-14 2 0V44C20 48 38 58 42 76H-42C-38 58-20 48-2 44V0C-3-14-22-20-33-42Z",
        rgb(0xe8962e),
    );
    for y in [-82.0, 82.0] {
        sketch.block((0.0, y), (128.0, 20.0), 9.0, Paint::gold());
    }
}

fn chest_and_arrow(sketch: &mut Sketch, turn: f32, colour: Color32) {
    sketch.part((-16.0, 14.0), 0.86, 0.0, treasures::chest);
    sketch.disc((54.0, -50.0), 46.0, Paint::brass());
    sketch.disc((54.0, -50.0), 39.0, Paint::dome(colour));
    sketch.part((54.0, -50.0), 1.0, turn, |it| {
        it.shape("M0-28L25 1H10V26H-10V1H-25Z", Color32::WHITE)
    });
}

fn file(sketch: &mut Sketch) {
    let page = "M-56-92H26L68-50V80Q68 92 56 92H-56Q-68 92-68 80V-80Q-68-92-56-92Z";
    sketch.part((3.0, 5.0), 1.0, 0.0, |it| it.shape(page, darker(PAPER, 0.45)));
    sketch.shape(page, Paint::lit(PAPER));
    sketch.shape("M26-92L68-50H26Z", darker(PAPER, 0.3));
    sketch.part((0.0, 14.0), 0.56, 0.0, padlock);
}

fn folder(sketch: &mut Sketch) {
    sketch.shape("M-90-58Q-90-72-76-72H-30L-12-52H76Q90-52 90-38V56H-90Z", rgb(0xa9752a));
    sketch.part((0.0, -6.0), 1.0, -4.0, |it| it.block(CENTRE, (150.0, 72.0), 6.0, PAPER));
    sketch.block((0.0, 26.0), (184.0, 98.0), 13.0, Paint::gold());
}

/// It drives to the right.
fn van(sketch: &mut Sketch) {
    let body = "M-82-50H36Q48-50 55-39L72-10L88-4Q97 0 97 10V34Q97 42 89 42H-88Q-96 42-96 34V-36Q-96-50-82-50Z";
    sketch.line(body, 6.0, INK);
    sketch.shape(body, Paint::down(rgb(0xf2695b), rgb(0xa32a34)));
    sketch.shape("M-96 8H97V16H-96Z", rgb(0xffe9cf));
    sketch.shape("M18-39H38Q43-39 46-34L60-10H18Z", Paint::down(rgb(0xd9f3ff), rgb(0x5a8fd0)));
    sketch.line("M8-42V36", 2.5, rgb(0x7a1c2a));
    sketch.disc((-44.0, -20.0), 19.0, Paint::brass());
    sketch.disc((-44.0, -24.0), 6.0, INK);
    sketch.shape("M-46-22H-42L-39-9H-49Z", INK);
    sketch.disc((90.0, 4.0), 7.0, rgb(0xfff6c8));
    sketch.block((0.0, 39.0), (200.0, 9.0), 4.0, Paint::brass());
    for x in [-54.0, 54.0] {
        sketch.disc((x, 44.0), 22.0, INK);
        sketch.ring((x, 44.0), 22.0, 19.5, rgb(0x56639c));
        sketch.disc((x, 44.0), 10.0, Paint::brass());
    }
}
