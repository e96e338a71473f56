//! What the vault holds.

use bevy_egui::egui::Color32;
use strum::{EnumIter, IntoStaticStr};

use super::{CENTRE, Paint, darker, lighter, rgb, sketch::Sketch, white};
use crate::app::Theme;

const OUTLINE: Color32 = rgb(0x5a3510);
const RUBY: Color32 = rgb(0xe8384a);
const SAPPHIRE: Color32 = rgb(0x3d8bf5);
const EMERALD: Color32 = rgb(0x22bf85);

/// A vault's has its name in the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Treasure {
    Diamond,
    Crown,
    Chalice,
    Pearl,
    Chest,
    Egg,
    Emerald,
    Ruby,
    Compass,
    Watch,
    Apple,
    Fan,
    Moonstone,
    /// Behind the door of the ending.
    MasterKey,
    Coins,
    Bars,
    Sack,
    Ring,
}

impl Treasure {
    /// What lies behind every other door than a vault's last, from the least to the most.
    pub const LOOT: [Self; 4] = [Self::Coins, Self::Sack, Self::Ring, Self::Bars];

    /// The same match always holds the same loot.
    pub fn of_match(id: u64) -> Self {
        Self::LOOT[(id % Self::LOOT.len() as u64) as usize]
    }

    pub(super) fn draw(self, sketch: &mut Sketch) {
        sketch.ground(84.0, 190.0);
        coins(sketch);
        sketch.part(
            (0.0, -10.0),
            0.86,
            0.0,
            match self {
                Self::Diamond => |it: &mut Sketch| diamond(it, rgb(0x4dc3ff)),
                Self::Crown => crown,
                Self::Chalice => chalice,
                Self::Pearl => pearl,
                Self::Chest => chest,
                Self::Egg => egg,
                Self::Emerald => emerald,
                Self::Ruby => ruby,
                Self::Compass => compass,
                Self::Watch => watch,
                Self::Apple => apple,
                Self::Fan => fan,
                Self::Moonstone => moonstone,
                Self::MasterKey => master_key,
                Self::Coins => stacks,
                Self::Bars => bars,
                Self::Sack => sack,
                Self::Ring => ring,
            },
        );
    }
}

pub fn sparkle(sketch: &mut Sketch, at: (f32, f32), radius: f32) {
    sketch.part(at, radius / 100.0, 0.0, |it| {
        it.shape(
            "M0-100C6-30 30-6 100 0C30 6 6 30 0 100C-6 30-30 6-100 0C-30-6-6-30 0-100Z",
            rgb(0xfffbe6),
        )
    });
}

/// Gold on gold light needs a dark edge.
fn outlined(sketch: &mut Sketch, path: &str, paint: Paint) {
    sketch.line(path, 6.0, OUTLINE);
    sketch.shape(path, paint);
}

fn jewel(sketch: &mut Sketch, at: (f32, f32), radius: f32, colour: Color32) {
    sketch.disc(at, radius + 2.5, OUTLINE);
    sketch.disc(at, radius, Paint::dome(colour));
    sketch.disc((at.0 - radius * 0.3, at.1 - radius * 0.35), radius * 0.24, white(0.9));
}

fn coin(sketch: &mut Sketch, (x, y): (f32, f32)) {
    sketch.oval((x, y + 4.0), (23.0, 10.5), OUTLINE);
    sketch.oval((x, y + 2.5), (21.5, 8.5), rgb(0xb9812c));
    sketch.oval((x, y), (21.5, 7.5), Paint::gold());
}

fn coins(sketch: &mut Sketch) {
    for (x, floor, count) in
        [(-62.0, 72.0, 4_u8), (62.0, 72.0, 3), (-24.0, 84.0, 2), (26.0, 85.0, 1)]
    {
        for height in (0..count).map(f32::from) {
            coin(sketch, (x + (height * 2.4).sin() * 2.5, floor - 7.5 * height));
        }
    }
}

pub fn diamond(sketch: &mut Sketch, colour: Color32) {
    let (pale, deep) = (lighter(colour, 0.68), colour.lerp_to_gamma(rgb(0x10309a), 0.62));
    let outline = "M0-68H48L90-20L0 90L-90-20L-48-68Z";
    sketch.line(outline, 7.0, darker(deep, 0.3));
    sketch.shape(outline, Paint::lit(colour));
    sketch.shape("M-48-68L-32-20H-90ZM0-68L32-20H-32Z", Paint::down(Color32::WHITE, pale));
    sketch.shape("M48-68L90-20H32Z", Paint::down(pale, colour));
    sketch.shape("M-32-20H32L0 90Z", Paint::down(lighter(colour, 0.45), pale));
    sketch.shape("M32-20H90L0 90Z", Paint::down(darker(colour, 0.18), deep));
    sketch.line("M-90-20H90M-48-68L-32-20L0-68L32-20L48-68", 1.6, white(0.8));
}

fn emerald(sketch: &mut Sketch) {
    let outline = "M0-92H38L70-58V50L38 84H-38L-70 50V-58L-38-92Z";
    sketch.line(outline, 7.0, darker(EMERALD, 0.65));
    sketch.shape(outline, EMERALD);
    sketch.shape("M-38-92H38L22-62H-22ZM-70-58L-38-92L-22-62L-42-42Z", lighter(EMERALD, 0.72));
    sketch.shape("M-70-58L-42-42V34L-70 50ZM38-92L70-58L42-42L22-62Z", lighter(EMERALD, 0.35));
    sketch.shape("M70-58V50L42 34V-42ZM-38 84L-22 54H22L38 84Z", darker(EMERALD, 0.28));
    sketch.shape("M70 50L38 84L22 54L42 34Z", darker(EMERALD, 0.5));
    sketch.shape(
        "M-22-62H22L42-42V34L22 54H-22L-42 34V-42Z",
        Paint::slanted(0.7, &[(0.0, lighter(EMERALD, 0.55)), (1.0, darker(EMERALD, 0.12))]),
    );
    sketch.shape("M-42-8L14-62H22L30-54L-42 18Z", white(0.45));
}

fn ruby(sketch: &mut Sketch) {
    let outline = "M0-50L38-80L78-68L94-22L66 32L0 88L-66 32L-94-22L-78-68L-38-80Z";
    sketch.line(outline, 7.0, darker(RUBY, 0.62));
    sketch.shape(outline, RUBY);
    sketch.shape("M-78-68L-38-80L-30-48L-54-40ZM0-50L38-80L30-48L0-22Z", lighter(RUBY, 0.68));
    sketch.shape("M-94-22L-78-68L-54-40L-60-14ZM38-80L78-68L54-40L30-48Z", lighter(RUBY, 0.36));
    sketch.shape("M78-68L94-22L60-14L54-40ZM-66 32L-40 18L0 52V88Z", darker(RUBY, 0.2));
    sketch.shape("M94-22L66 32L40 18L60-14Z", darker(RUBY, 0.36));
    sketch.shape("M66 32L0 88V52L40 18Z", darker(RUBY, 0.5));
    sketch.shape(
        "M0-22L30-48L54-40L60-14L40 18L0 52L-40 18L-60-14L-54-40L-30-48Z",
        Paint::slanted(0.7, &[(0.0, lighter(RUBY, 0.5)), (1.0, darker(RUBY, 0.1))]),
    );
    sketch.shape("M-58-12L-26-44L-16-36L-50 2Z", white(0.5));
}

/// One that is not earned is hollow, so that the two differ without colour.
pub fn star(sketch: &mut Sketch, theme: &Theme, is_earned: bool) {
    let outline = "M-14-58L0-88L28-31L90-22L45 22L56 84L0 55L-56 84L-45 22L-90-22L-28-31Z";
    if !is_earned {
        sketch.line(outline, 14.0, theme.soft_text.lerp_to_gamma(theme.edge, 0.6));
        return sketch.shape(outline, theme.hole);
    }
    sketch.line(outline, 14.0, OUTLINE);
    sketch.shape(outline, Paint::down(rgb(0xffe493), rgb(0xf0ad2e)));
    if !theme.is_flat {
        sketch.shape("M0 8L0-88L-28-31ZM0 8L-90-22L-45 22ZM0 8L28-31L90-22Z", white(0.5));
        sketch.shape("M0 8L56 84L0 55ZM0 8L45 22L90-22ZM0 8L-56 84L0 55Z", rgb(0xdd9622));
    }
}

fn crown(sketch: &mut Sketch) {
    sketch.shape("M-66 30C-84-62 84-62 66 30Z", Paint::dome(rgb(0xb8203c)));
    outlined(
        sketch,
        "M0 52H-72L-90-42Q-62 6-46-2Q-24-2 0-70Q24-2 46-2Q62 6 90-42L72 52Z",
        Paint::gold(),
    );
    outlined(sketch, "M0 36H78V66Q0 84-78 66V36Z", Paint::brass());
    for at in [(-90.0, -48.0), (0.0, -78.0), (90.0, -48.0)] {
        jewel(sketch, at, 10.0, rgb(0xfdf6ff));
    }
    jewel(sketch, (0.0, 4.0), 16.0, RUBY);
    for (x, colour) in [(-48.0, SAPPHIRE), (0.0, EMERALD), (48.0, SAPPHIRE)] {
        jewel(sketch, (x, if x == 0.0 { 57.0 } else { 54.0 }), 9.0, colour);
    }
}

pub fn chalice(sketch: &mut Sketch) {
    let handles = "M-52-62C-104-70-98 0-34 6M52-62C104-70 98 0 34 6";
    sketch.line(handles, 17.0, OUTLINE);
    sketch.line(handles, 10.5, Paint::gold());
    outlined(sketch, "M0 10H12Q8 56 44 70V88H-44V70Q-8 56-12 10Z", Paint::gold());
    let stops = [(0.0, 0xc8923b), (0.25, 0xfff6d2), (0.55, 0xf0c265), (1.0, 0x9a6620)];
    outlined(
        sketch,
        "M0-82H62C62-10 40 26 0 26C-40 26-62-10-62-82Z",
        Paint::across(&stops.map(|(at, hex)| (at, rgb(hex)))),
    );
    sketch.oval((0.0, -82.0), (66.0, 13.0), OUTLINE);
    sketch.oval((0.0, -82.0), (63.0, 10.5), Paint::gold());
    sketch.oval((0.0, -81.0), (54.0, 6.5), rgb(0x7a4f17));
    jewel(sketch, (0.0, -32.0), 18.0, SAPPHIRE);
    for x in [-36.0, 36.0] {
        jewel(sketch, (x, -42.0), 7.0, RUBY);
    }
}

fn pearl(sketch: &mut Sketch) {
    let (shell, rib) = (rgb(0xc78bf0), rgb(0x7a45b5));
    let fan =
        "M0 50L-84 6Q-108-26-76-46Q-76-82-40-78Q-26-106 0-92Q26-106 40-78Q76-82 76-46Q108-26 84 6Z";
    sketch.line(fan, 6.0, darker(rib, 0.4));
    sketch.shape(fan, Paint::down(lighter(shell, 0.5), rib));
    sketch.line("M0 44L-76-46M0 44L-40-78M0 44V-92M0 44L40-78M0 44L76-46", 3.0, rib);
    let dish = "M0 28Q70 22 92 38Q70 84 0 84Q-70 84-92 38Q-70 22 0 28Z";
    sketch.line(dish, 6.0, darker(rib, 0.4));
    sketch.shape(dish, Paint::down(lighter(shell, 0.3), rib));
    sketch.oval((0.0, 42.0), (72.0, 14.0), Paint::down(rgb(0xd9669a), rgb(0xffc2dc)));
    sketch.halo((0.0, 8.0), 30.0, 66.0, white(0.8));
    sketch.disc((0.0, 8.0), 38.0, Paint::dome(rgb(0xf7f1ff)));
    sketch.oval((-13.0, -8.0), (10.0, 7.0), Color32::WHITE);
}

pub fn chest(sketch: &mut Sketch) {
    let wood = rgb(0x9a4a24);
    outlined(
        sketch,
        "M0-6H-76L-66-70Q0-98 66-70L76-6Z",
        Paint::down(darker(wood, 0.15), darker(wood, 0.6)),
    );
    sketch.line("M-76-6L-66-70Q0-98 66-70L76-6", 8.0, Paint::gold());
    outlined(sketch, "M0 10H-74Q-60-22-34-20Q-16-50 12-34Q44-40 52-16Q70-12 74 10Z", Paint::gold());
    jewel(sketch, (-30.0, -10.0), 10.0, RUBY);
    jewel(sketch, (6.0, -22.0), 9.0, SAPPHIRE);
    jewel(sketch, (38.0, -8.0), 10.0, EMERALD);
    outlined(sketch, "M0 4H82L76 82H-76L-82 4Z", Paint::lit(wood));
    sketch.line("M-78 34H78M-76 58H76", 2.5, darker(wood, 0.45));
    outlined(sketch, "M0 2H84V16H62V82H46V16H-46V82H-62V16H-84V2Z", Paint::gold());
    outlined(sketch, "M0 12H17V40Q0 56-17 40V12Z", Paint::gold());
    sketch.shape("M-2.5 30A5.5 5.5 0 1 1 2.5 30L4 40H-4Z", OUTLINE);
}

fn egg(sketch: &mut Sketch) {
    outlined(sketch, "M0 52H22Q20 72 46 80V90H-46V80Q-20 72-22 52Z", Paint::gold());
    outlined(
        sketch,
        "M0-92C36-92 62-36 62 4C62 44 34 66 0 66C-34 66-62 44-62 4C-62-36-36-92 0-92Z",
        Paint::dome(rgb(0x2f6fe0)),
    );
    sketch.line("M-47-52Q0-34 47-52M-52 38Q0 58 52 38M-59-18L-32-43L0-8L32-43L59-18M-60 14L-32 44L0 14L32 44L60 14", 4.5, Paint::gold());
    sketch.line("M-61-6Q0 14 61-6", 13.0, Paint::gold());
    jewel(sketch, (0.0, 4.0), 12.0, RUBY);
    jewel(sketch, (0.0, -94.0), 8.0, rgb(0xfdf6ff));
    sketch.part((-26.0, -62.0), 1.0, 28.0, |it| it.oval(CENTRE, (6.0, 14.0), white(0.7)));
}

/// The round case of an instrument, with a ring to hang it by.
fn casing(sketch: &mut Sketch, face: Color32) {
    sketch.ring((0.0, -80.0), 21.0, 8.0, OUTLINE);
    sketch.ring((0.0, -80.0), 18.0, 11.0, Paint::gold());
    sketch.disc((0.0, 8.0), 79.0, OUTLINE);
    sketch.disc((0.0, 8.0), 76.0, Paint::brass());
    sketch.disc((0.0, 8.0), 65.0, OUTLINE);
    sketch.disc((0.0, 8.0), 62.0, Paint::lit(face));
}

fn compass(sketch: &mut Sketch) {
    casing(sketch, rgb(0x14787c));
    sketch.part((0.0, 8.0), 1.0, 0.0, |rose| {
        rose.around(8, |it, point| match point % 2 {
            0 => it.shape("M0-58L9-12H-9Z", rgb(0xf0c265)),
            _ => it.shape("M0-40L7-12H-7Z", rgb(0x8fe0d8)),
        });
    });
    sketch.shape("M32-38L9 14L-9 2Z", RUBY);
    sketch.shape("M-32 54L9 14L-9 2Z", Color32::WHITE);
    jewel(sketch, (0.0, 8.0), 6.0, rgb(0xf0c265));
}

fn watch(sketch: &mut Sketch) {
    sketch.line("M14-88Q70-110 90-50T78 66", 9.0, OUTLINE);
    sketch.line("M14-88Q70-110 90-50T78 66", 4.0, rgb(0xf0c265));
    casing(sketch, rgb(0xfaf4e4));
    sketch.part((0.0, 8.0), 1.0, 0.0, |face| {
        face.around(12, |it, hour| {
            it.line(if hour % 3 == 0 { "M0-54V-42" } else { "M0-54V-49" }, 4.5, rgb(0x342e7c));
        });
        face.line("M0 0L-22-20M0 0L24-36", 6.0, rgb(0x151a30));
        jewel(face, CENTRE, 6.0, RUBY);
    });
}

fn apple(sketch: &mut Sketch) {
    sketch.line("M0-44Q-2-70 10-88", 9.0, OUTLINE);
    let fruit = "M0-48C44-78 88-42 76 14C68 58 36 92 0 76C-36 92-68 58-76 14C-88-42-44-78 0-48Z";
    outlined(sketch, fruit, Paint::dome(rgb(0xffc62e)));
    outlined(sketch, "M6-64Q24-102 70-86Q52-50 6-64Z", Paint::lit(EMERALD));
    sketch.part((-44.0, -18.0), 1.0, 20.0, |it| it.oval(CENTRE, (9.0, 22.0), white(0.75)));
}

fn fan(sketch: &mut Sketch) {
    for (turn, colour) in [-54.0, 54.0, -36.0, 36.0, -18.0, 18.0, 0.0]
        .into_iter()
        .zip([0x7a45d0, 0x7a45d0, 0x2f8ce0, 0x2f8ce0, 0x7a45d0, 0x7a45d0, 0x2f8ce0])
    {
        sketch.part((0.0, 54.0), 1.0, turn, |feather| {
            outlined(feather, "M0 0L-20-100Q0-150 20-100Z", Paint::lit(rgb(colour)));
            feather.line("M0 14V-84", 4.0, rgb(0xf0c265));
            jewel(feather, (0.0, -98.0), 8.0, EMERALD);
        });
    }
    jewel(sketch, (0.0, 54.0), 13.0, RUBY);
}

fn moonstone(sketch: &mut Sketch) {
    let (pale, deep) = (rgb(0xe4dcff), rgb(0x6a54d8));
    sketch.halo(CENTRE, 0.0, 110.0, white(0.7));
    let outline = "M30-90L-22-86L-64-54L-82-4L-66 48L-22 82L34 84L82 50L34 48L-4 26L-18-14L-4-58Z";
    sketch.line(outline, 7.0, darker(deep, 0.5));
    sketch.shape(outline, Paint::down(pale, deep));
    sketch.shape("M30-90L-22-86L-36-52ZM-64-54L-36-52L-52-8ZM-82-4L-52-8L-38 36Z", Color32::WHITE);
    sketch.shape("M-36-52L-4-58L-18-14ZM-52-8L-18-14L-4 26ZM-38 36L-4 26L4 62Z", rgb(0x9fdcff));
    sketch.shape("M-38 36L4 62L-22 82ZM4 62L82 50L34 84Z", darker(deep, 0.15));
    jewel(sketch, (44.0, -18.0), 15.0, rgb(0xff9cd8));
    sparkle(sketch, (74.0, -58.0), 20.0);
}

/// Its bow has a jewel for each of the twelve places on the way.
fn master_key(sketch: &mut Sketch) {
    sketch.disc((0.0, 8.0), 124.0, Paint::down(rgb(0x3a2f8f), rgb(0x120f3a)));
    sketch.part((0.0, 8.0), 1.12, 32.0, |key| {
        let blade = "M-9-10H9V46H36V60H24V72H40V88H9V98H-9Z";
        outlined(key, blade, Paint::gold());
        outlined(key, "M-18 8H18V20H-18Z", Paint::brass());
        key.part((0.0, -44.0), 1.0, 0.0, |bow| {
            bow.disc(CENTRE, 55.0, OUTLINE);
            bow.disc(CENTRE, 51.0, Paint::gold());
            bow.around(12, |it, index| {
                jewel(it, (0.0, -39.0), 7.0, [RUBY, SAPPHIRE, EMERALD][index % 3]);
            });
            jewel(bow, CENTRE, 24.0, rgb(0x6a54d8));
        });
    });
}

fn stacks(sketch: &mut Sketch) {
    for (x, floor, count) in [(0.0, 34.0, 9_u8), (-32.0, 46.0, 6), (34.0, 47.0, 4)] {
        sketch.part(CENTRE, 1.5, 0.0, |stack| {
            for height in (0..count).map(f32::from) {
                coin(stack, (x + (height * 2.4).sin() * 2.0, floor - 8.5 * height));
            }
        });
    }
}

fn bars(sketch: &mut Sketch) {
    for at in [(-46.0, 44.0), (46.0, 44.0), (0.0, -8.0)] {
        sketch.part(at, 1.0, 0.0, |bar| {
            outlined(bar, "M0-34H26L36-14L45 24H-45L-36-14L-26-34Z", rgb(0xfff6d2).into());
            bar.shape("M-36-14H36L45 24H-45Z", Paint::down(rgb(0xffd24a), rgb(0xc8821e)));
            bar.line("M-18 4H18", 5.0, rgb(0xa9681a));
        });
    }
}

fn sack(sketch: &mut Sketch) {
    let cloth = rgb(0x2f9a6a);
    outlined(sketch, "M0-40H-20L-42-82Q-18-70 0-88Q18-70 42-82L20-40Z", Paint::lit(cloth));
    let body = "M0-46H20C70-10 96 76 40 78H-40C-96 76-70-10-20-46Z";
    outlined(sketch, body, Paint::dome(cloth));
    sketch.line("M-24-44H24", 12.0, Paint::gold());
    sketch.disc((0.0, 22.0), 29.0, OUTLINE);
    sketch.disc((0.0, 22.0), 26.0, Paint::gold());
    sketch.shape("M-4 20A9 9 0 1 1 4 20L7 38H-7Z", OUTLINE);
}

fn ring(sketch: &mut Sketch) {
    sketch.ring((0.0, 24.0), 60.0, 37.0, OUTLINE);
    sketch.ring((0.0, 24.0), 56.0, 41.0, Paint::gold());
    outlined(sketch, "M0-24H-18L-34-52H34L18-24Z", Paint::brass());
    jewel(sketch, (0.0, -58.0), 29.0, rgb(0xb05cf0));
}
