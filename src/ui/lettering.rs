//! Words that the game's typeface cannot draw, such as a name in another script. The platform draws
//! each as a picture, so its direction has no effect on the sentence around it.

use std::{collections::HashMap, ops::Range, sync::Mutex};

use bevy::prelude::Resource;
use bevy_egui::egui::{
    Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, emath::GuiRounding, pos2, vec2,
};

use super::{Canvas, words::Inline};

/// Sorted.
const IN_TYPEFACE: &[char] = &include!(concat!(env!("OUT_DIR"), "/characters.rs"));
/// Private-use characters from here on stand for the words in a laid-out text.
const FIRST_MARKER: u32 = 0x10_0000;
const MEASURED_AT: f32 = 48.0;
const WIDEST_PICTURE: f32 = 2000.0;
/// Past this many words or pictures, the next frame starts afresh.
const MOST_KEPT: usize = 256;

/// What a platform is asked to draw. All lengths are in pixels.
pub struct Line<'a> {
    pub text: &'a str,
    pub is_bold: bool,
    pub size: f32,
}

impl Line<'_> {
    /// With room for stacked marks above and below.
    pub fn height(&self) -> usize {
        (self.size * 2.0).ceil() as usize
    }

    pub fn baseline(&self) -> f32 {
        (self.size * 1.35).round()
    }

    /// Left and right, for ink that reaches past its letter.
    pub fn margin(&self) -> f32 {
        (self.size * 0.25).ceil()
    }
}

#[derive(Resource)]
pub struct Lettering {
    /// Gives the ink of each pixel, row by row.
    draw: fn(&Line) -> Vec<u8>,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    words: Vec<Word>,
    /// By the word's marker and its size in pixels.
    pictures: HashMap<(char, u32), TextureHandle>,
}

#[derive(Clone)]
struct Word {
    text: String,
    is_bold: bool,
    /// At a size of 1.
    width: f32,
}

impl Lettering {
    pub fn new(draw: fn(&Line) -> Vec<u8>) -> Self {
        Self { draw, kept: Mutex::default() }
    }

    fn with<T>(&self, use_it: impl FnOnce(&mut Kept) -> T) -> T {
        use_it(&mut self.kept.lock().unwrap_or_else(|poisoned| poisoned.into_inner()))
    }

    pub(super) fn begin_frame(&self) {
        self.with(|kept| {
            if kept.words.len().max(kept.pictures.len()) > MOST_KEPT {
                *kept = Kept::default();
            }
        });
    }

    /// The character that stands for a word during this frame, and the word's width at a size of 1.
    pub(super) fn marker(&self, text: &str, is_bold: bool) -> (char, f32) {
        self.with(|Kept { words, .. }| {
            let known = words.iter().position(|it| it.text == text && it.is_bold == is_bold);
            let index = known.unwrap_or_else(|| {
                let line = Line { text, is_bold, size: MEASURED_AT };
                let width = ((self.draw)(&line).len() / line.height()) as f32 - 2.0 * line.margin();
                words.push(Word { text: text.into(), is_bold, width: width.max(1.0) / line.size });
                words.len() - 1
            });
            (char::from_u32(FIRST_MARKER + index as u32).unwrap_or('?'), words[index].width)
        })
    }

    fn word(&self, marker: char) -> Option<Word> {
        let index = u32::from(marker).checked_sub(FIRST_MARKER)?;
        self.with(|kept| kept.words.get(index as usize).cloned())
    }
}

impl Canvas<'_> {
    /// Paints the word that a character stands for, if any, from the left end of its baseline.
    pub(super) fn letter(&self, marker: char, start: Pos2, width: f32, ink: Color32) {
        let Some(word) = self.lettering.word(marker) else { return };
        let scale = self.painter.pixels_per_point();
        let size = ((width * scale).min(WIDEST_PICTURE) / word.width).round().clamp(1.0, 256.0);
        let line = Line { text: &word.text, is_bold: word.is_bold, size };
        let draw = || {
            let mut coverage = (self.lettering.draw)(&line);
            let size = [(coverage.len() / line.height()).max(1), line.height()];
            coverage.resize(size[0] * size[1], 0);
            let pixels = coverage.into_iter().map(Color32::from_white_alpha).collect();
            let image = ColorImage::new(size, pixels);
            self.painter.ctx().load_texture("word", image, TextureOptions::LINEAR)
        };
        let (id, pixels) = self.lettering.with(|kept| {
            let picture = kept.pictures.entry((marker, size as u32)).or_insert_with(draw);
            (picture.id(), picture.size_vec2())
        });
        let corner = start + vec2(width * scale - pixels.x, -2.0 * line.baseline()) / (2.0 * scale);
        let rect = Rect::from_min_size(corner.round_to_pixels(scale), pixels / scale);
        self.painter.image(id, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), ink);
    }
}

fn is_foreign(character: char) -> bool {
    character > 'ſ'
        && IN_TYPEFACE.binary_search(&character).is_err()
        && Inline::of(character).is_none()
        && !character.is_whitespace()
}

/// The first word with a character that the typeface lacks, and any such words that follow it
/// directly, since the parts of a right-to-left name must be drawn together.
pub(super) fn first_foreign(text: &str) -> Option<Range<usize>> {
    let is_in_word = |it: char| it.is_alphanumeric() || is_foreign(it);
    let first = text.find(is_foreign)?;
    let mut rest = text[first..].trim_start_matches(is_in_word);
    while let Some(next) = rest.strip_prefix([' ', '-', '\'', '’', '.', '_'])
        && next.chars().take_while(|&it| is_in_word(it)).any(is_foreign)
    {
        rest = next.trim_start_matches(is_in_word);
    }
    Some(text[..first].trim_end_matches(is_in_word).len()..text.len() - rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_taken_whole_and_without_its_sentence() {
        for (text, name) in [
            ("李明 dares you", Some("李明")),
            ("From Nguyễn", Some("Nguyễn")),
            ("From Nguye\u{302}\u{303}n.", Some("Nguye\u{302}\u{303}n")),
            ("דוד לוי: 3 to beat", Some("דוד לוי")),
            ("محمد-علي 4, דוד 5", Some("محمد-علي")),
            ("Exports are in “/home/अनु/Downloads”.", Some("अनु")),
            ("Żofia, Юля and Ελένη… 🟢", None),
        ] {
            assert_eq!(first_foreign(text).map(|it| &text[it]), name);
        }
    }
}
