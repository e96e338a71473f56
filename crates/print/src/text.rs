//! Measures and encodes text for Helvetica, which every PDF reader has.

use crate::{page::Grey, widths};

/// What WinAnsi has at bytes 0x80 to 0x9f. Elsewhere it is Latin-1.
const EXTRAS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
const ELLIPSIS: u8 = 0x85;
const LINE_SPACING: f32 = 1.28;
const SMALLEST_PERCENT: u8 = 60;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub grey: Grey,
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false, grey: Grey::INK }
    }

    pub const fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::regular(size) }
    }

    pub const fn in_grey(self, grey: Grey) -> Self {
        Self { grey, ..self }
    }

    /// The largest size that `fits`. Its own, if none does that can still be read.
    pub fn shrunk_until(self, fits: impl Fn(Self) -> bool) -> Self {
        let scaled = |percent| Self { size: self.size * f32::from(percent) / 100.0, ..self };
        (SMALLEST_PERCENT..=100).rev().step_by(5).map(scaled).find(|&it| fits(it)).unwrap_or(self)
    }

    pub fn line_height(self) -> f32 {
        LINE_SPACING * self.size
    }

    pub fn height(self, text: &str, room: f32) -> f32 {
        self.wrap(text, room).len() as f32 * self.line_height()
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(encode(character))).sum()
    }

    /// The text in WinAnsi, cut short with an ellipsis if it is too wide, and its width.
    pub fn fit(self, text: &str, room: f32) -> (Vec<u8>, f32) {
        let is_whole = self.width(text) <= room;
        let mut width = if is_whole { 0.0 } else { self.advance(ELLIPSIS) };
        let mut bytes = Vec::new();
        for byte in text.chars().map(encode) {
            if width + self.advance(byte) > room {
                break;
            }
            width += self.advance(byte);
            bytes.push(byte);
        }
        bytes.extend((!is_whole).then_some(ELLIPSIS));
        (bytes, width)
    }

    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        wrap(text, |line| self.width(line) <= room)
    }

    fn advance(self, byte: u8) -> f32 {
        let table = if self.is_bold { &widths::BOLD } else { &widths::REGULAR };
        f32::from(table[usize::from(byte - b' ')]) * self.size / 1000.0
    }
}

pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn encode(character: char) -> u8 {
    match character {
        _ if character.is_whitespace() => b' ',
        '!'..='~' | '¡'..='ÿ' => character as u8,
        '\u{2010}'..='\u{2012}' | '\u{2212}' => b'-',
        _ => EXTRAS.chars().position(|extra| extra == character).map_or(b'?', |at| 0x80 + at as u8),
    }
}
