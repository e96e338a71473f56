//! Measures, wraps and shortens text.

use crate::{page::Grey, typeface::Weight};

const ELLIPSIS: char = '…';
const LINE_SPACING: f32 = 1.28;
const SMALLEST_PERCENT: u8 = 60;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub grey: Grey,
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular, grey: Grey::INK }
    }

    pub const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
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
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// The text's glyphs, cut short with an ellipsis if it is too wide, and its width.
    pub fn fit(self, text: &str, room: f32) -> (Vec<u8>, f32) {
        let is_whole = self.width(text) <= room;
        let mut width = if is_whole { 0.0 } else { self.advance(ELLIPSIS) };
        let mut shown = Vec::new();
        for character in text.chars() {
            if width + self.advance(character) > room {
                break;
            }
            width += self.advance(character);
            shown.push(character);
        }
        shown.extend((!is_whole).then_some(ELLIPSIS));
        (shown.into_iter().flat_map(|it| self.weight.glyph(it).0.to_be_bytes()).collect(), width)
    }

    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        wrap(text, |line| self.width(line) <= room)
    }

    fn advance(self, character: char) -> f32 {
        self.weight.glyph(character).1 * self.size / 1000.0
    }
}

pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let is_a_break = |it: char| it.is_whitespace() && it != '\u{a0}';
    for word in text.split(is_a_break).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
