//! The QR code that opens a puzzle on screen.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    area::Area,
    page::{Grey, Page},
};

/// The blank margin that a scanner needs, in modules.
const QUIET: i32 = 4;

/// It fills the square. A link too long for any QR code draws nothing.
pub fn draw(page: &mut Page, square: Area, link: &str) {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return };
    let unit = square.width / (code.size() + 2 * QUIET) as f32;
    let module = |(x, y): (i32, i32)| Area {
        left: square.left + unit * (x + QUIET) as f32,
        top: square.top + unit * (y + QUIET) as f32,
        width: unit,
        height: unit,
    };
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    page.fill(square, 3.0, Grey::PAPER);
    page.ink(places.filter(|&(x, y)| code.get_module(x, y)).map(module));
}
