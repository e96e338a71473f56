//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// A longer link gives squares too fine to be read from a phone's screen.
const MOST_CHARACTERS: usize = 2400;

pub fn fits(link: &str) -> bool {
    link.len() <= MOST_CHARACTERS
}

pub fn of(link: &str) -> Option<QrCode> {
    // The last value may be in either case, and capitals take two thirds of the room.
    let (start, value) =
        link.split_at(link.trim_end_matches(|it: char| it.is_ascii_alphanumeric()).len());
    if !start.contains('#') {
        return QrCode::encode_text(link, QrCodeEcc::Medium).ok();
    }
    let value = QrSegment::make_alphanumeric(&value.to_ascii_uppercase());
    QrCode::encode_segments(&[QrSegment::make_bytes(start.as_bytes()), value], QrCodeEcc::Low).ok()
}
