//! The pictures of the twists: rust, the joined badge, the cover and the mask.

use bevy_egui::egui::Color32;
use code_breaker_core::{Piece, Twist};

use super::{CENTRE, INK, Paint, black, darker, lighter, pegs, rgb, sketch::Sketch, white};
use crate::app::{PieceStyle, Theme};

const SLATE: Color32 = rgb(0x1f3a3a);

pub fn emblem(sketch: &mut Sketch, theme: &Theme, twist: Twist) {
    match twist {
        Twist::Rusted => {
            sketch.block(CENTRE, (184.0, 184.0), 46.0, Paint::lit(theme.misplaced));
            rust(sketch);
            sketch.part(CENTRE, 0.95, 0.0, |it| pegs::question_mark(it, rgb(0xffe9cf).into()));
        }
        Twist::Total => total(sketch, theme),
        Twist::Covered => cover(sketch, theme, None),
        Twist::Liar => mask(sketch),
    }
}

/// It eats over a badge that fills the drawing, and spares its upper left corner.
pub fn rust(sketch: &mut Sketch) {
    let crust = "M-30-97L2-90L24-101L62-99Q98-98 100-62L95-34L103-6L96 26L101 60Q98 99 60 100\
        L48 112L38 98L4 95L-10 108L-22 97L-62 99Q-96 96-98 62L-90 34L-98 8L-88-22L-70-34L-72-58\
        L-50-64L-46-84Z";
    sketch.line(crust, 5.0, rgb(0xd08a4e));
    sketch.shape(crust, Paint::slanted(0.5, &[(0.0, rgb(0x94481f)), (1.0, rgb(0x4f220f))]));
    let patches = "M-30-86L4-78L20-88L44-84L36-64L8-58L-12-68L-38-56ZM-88 44L-68 36L-54 58L-30 66\
        L-36 88L-70 88L-86 70ZM72 44L90 40L92 68L76 88L52 86L56 66Z";
    sketch.shape(patches, rgb(0xb9622a));
    for (x, y, size) in [(72, -70, 9), (86, -44, 5), (-66, 66, 6), (10, 78, 7), (-82, -62, 6)] {
        sketch.disc((x as f32, y as f32), size as f32, rgb(0x45200e));
    }
}

fn total(sketch: &mut Sketch, theme: &Theme) {
    sketch.block(CENTRE, (204.0, 128.0), 34.0, INK);
    sketch.shape("M14-60H-68Q-98-60-98-30V30Q-98 60-68 60H-14Z", Paint::lit(theme.exact));
    sketch.shape("M14-60H68Q98-60 98-30V30Q98 60 68 60H-14Z", Paint::lit(theme.misplaced));
    sketch.line("M-86 2L-74 16M-74 16L-52-16", 11.0, INK);
    sketch.line("M52-13H86M86-13L75-24M86 13H52M52 13L63 24", 9.0, INK);
    sketch.disc(CENTRE, 42.0, Paint::brass());
    sketch.disc(CENTRE, 36.0, INK);
    sketch.line("M-18 0H18M0-18V18", 12.0, white(1.0));
}

/// A lid grown over with barnacles, and on it in chalk what the player takes it to hide.
pub fn cover(sketch: &mut Sketch, theme: &Theme, noted: Option<(Piece, PieceStyle)>) {
    sketch.halo((3.0, 12.0), 84.0, 112.0, black(0.6));
    sketch.disc(CENTRE, 101.0, if theme.is_flat { theme.rim } else { darker(SLATE, 0.4) });
    sketch.disc(CENTRE, 96.0, Paint::lit(rgb(0x5b8574)));
    sketch.disc(CENTRE, 76.0, Paint::down(darker(SLATE, 0.45), SLATE));
    sketch.around(9, |it, index| {
        let size = [21.0, 14.0, 18.0, 12.0][index % 4];
        it.disc((12.0, -82.0), size + 3.0, darker(SLATE, 0.2));
        it.disc((12.0, -82.0), size, Paint::lit(rgb(0xb3cbb8)));
        it.disc((12.0, -83.0), size * 0.42, SLATE);
    });
    let Some((piece, style)) = noted else {
        return sketch.part(CENTRE, 0.85, 0.0, |it| pegs::question_mark(it, white(1.0).into()));
    };
    let chalk = lighter(theme.piece(piece), 0.6);
    sketch.part(CENTRE, 0.68, -7.0, |it| pegs::glyph_in(it, piece, style, chalk));
    // The strokes of the chalk.
    let grain = "M-50 14L14-50M-46 32L32-46M-34 44L44-34M-18 50L50-18M4 52L52 4M-50-10L-10-50";
    sketch.line(grain, 3.5, SLATE.gamma_multiply(0.55));
}

/// Twice as wide as it is tall. Its eyes are large, so that a clue can be read in them.
fn mask(sketch: &mut Sketch) {
    let outline = "M0-27C16-48 52-48 74-43Q92-41 106-58C112 0 98 46 52 46C28 46 12 40 0 24\
        C-12 40-28 46-52 46C-98 46-112 0-106-58Q-92-41-74-43C-52-48-16-48 0-27Z";
    sketch.line(outline, 6.0, rgb(0x4a2c0c));
    sketch.shape(outline, Paint::down(rgb(0xffeeb0), rgb(0xc98a26)));
    let eyes =
        "M13 8C16-34 62-32 89-24C88 36 30 42 13 8ZM-13 8C-16-34-62-32-89-24C-88 36-30 42-13 8Z";
    sketch.line(eyes, 6.0, rgb(0xa9752a));
    sketch.shape(eyes, INK);
    let jewel = "M0-48L9-32L0-16L-9-32Z";
    sketch.line(jewel, 5.0, rgb(0x4a2c0c));
    sketch.shape(jewel, Paint::lit(rgb(0xe0355a)));
}
