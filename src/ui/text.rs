//! Lays out and paints text, with pegs and badges inside it.

use std::sync::Arc;

use bevy::prelude::Single;
use bevy_egui::{
    EguiContext,
    egui::{
        self, Align, Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Galley, Pos2,
        Rect, TextFormat,
        epaint::text::{Glyph, VariationCoords},
        text::LayoutJob,
    },
};

use super::{
    Canvas, Paint,
    art::{black, darker, rgb},
    lettering::first_foreign,
    words::Inline,
};
use crate::app::PieceStyle;

const INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// Text shrinks down to this size to keep a long word whole.
const SMALLEST_FOR_A_WORD: f32 = 10.0;
/// Anything longer is a link or a path, which may break anywhere.
const LONGEST_WORD: usize = 24;

pub fn set_up(mut context: Single<&mut EguiContext>) {
    let mut fonts = FontDefinitions::empty();
    for (family, weight) in [(Weight::Plain, 500.0), (Weight::Bold, 720.0), (Weight::Heavy, 880.0)]
    {
        let family = family.family();
        let name = family.to_string();
        let mut font = FontData::from_static(INTER);
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        // Hinting is slow to run and gains little at these sizes.
        font.tweak.hinting = Some(false);
        fonts.font_data.insert(name.clone(), Arc::new(font));
        fonts.families.insert(family, vec![name]);
    }
    context.get_mut().set_fonts(fonts);
}

#[derive(Clone, Copy)]
enum Weight {
    Plain,
    Bold,
    Heavy,
}

impl Weight {
    fn family(self) -> FontFamily {
        match self {
            Self::Plain => FontFamily::Proportional,
            Self::Bold => FontFamily::Name("bold".into()),
            Self::Heavy => FontFamily::Name("heavy".into()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Text {
    pub size: f32,
    pub colour: Color32,
    weight: Weight,
    centred: bool,
    /// Whether it grows with the text size setting.
    scales: bool,
}

impl Text {
    pub fn plain(size: f32, colour: Color32) -> Self {
        Self { size, colour, weight: Weight::Plain, centred: false, scales: true }
    }

    pub fn bold(size: f32, colour: Color32) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size, colour) }
    }

    pub fn heavy(size: f32, colour: Color32) -> Self {
        Self { weight: Weight::Heavy, ..Self::plain(size, colour) }
    }

    /// For text whose size already follows from the room that it has.
    pub fn fixed(self) -> Self {
        Self { scales: false, ..self }
    }

    /// Centres the lines of a paragraph.
    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

impl Canvas<'_> {
    fn size_of(&self, style: Text) -> f32 {
        style.size * if style.scales { self.viewport.text_scale } else { 1.0 }
    }

    /// Lays out text that wraps at `width`.
    pub fn paragraph(&self, text: &str, style: Text, width: f32) -> Arc<Galley> {
        // Whole sizes only, since each one takes room in the glyph atlas.
        let size = self.size_of(style).round().max(6.0);
        let mut format = TextFormat::simple(FontId::new(size, style.weight.family()), style.colour);
        format.line_height = width.is_finite().then_some((size * 1.35).round());
        let mut job = LayoutJob::default();
        let mut rest = text;
        while let Some(word) = first_foreign(rest) {
            append(&mut job, &rest[..word.start], &format);
            let is_bold = !matches!(style.weight, Weight::Plain);
            let (marker, wide) = self.lettering.marker(&rest[word.clone()], is_bold);
            self.keep_room(&mut job, marker, (wide * size).min(width - 2.0), &format);
            rest = &rest[word.end..];
        }
        append(&mut job, rest, &format);
        job.wrap.max_width = width;
        job.halign = if style.centred { Align::Center } else { Align::Min };
        let galley = self.painter.layout_job(job);
        if size > SMALLEST_FOR_A_WORD && splits_a_word(&galley) {
            return self.paragraph(text, Text { size: size - 1.0, ..style.fixed() }, width);
        }
        if !has_stranded_word(&galley, width) {
            return galley;
        }
        let narrower = [0.92, 0.84, 0.76].into_iter().map(|share| {
            let mut job = LayoutJob::clone(&galley.job);
            job.wrap.max_width = width * share;
            self.painter.layout_job(job)
        });
        let mut as_tall =
            narrower.take_while(|it| it.rows.len() == galley.rows.len() && !splits_a_word(it));
        as_tall.find(|it| !has_stranded_word(it, width)).unwrap_or(galley.clone())
    }

    /// Two unseen glyphs, as far apart as a word that the platform draws is wide.
    fn keep_room(&self, job: &mut LayoutJob, marker: char, width: f32, format: &TextFormat) {
        // The first section gives the size and the ink, even if it is empty.
        job.append("", 0.0, format.clone());
        let (pair, color) = (format!("{marker}\u{a0}"), Color32::TRANSPARENT);
        let own = self.painter.layout_no_wrap(pair.clone(), format.font_id.clone(), color).size().x;
        let unseen = TextFormat { color, extra_letter_spacing: width - own, ..format.clone() };
        job.append(&pair, 0.0, unseen);
    }

    pub fn place(&self, galley: Arc<Galley>, at: Pos2, anchor: Align2) -> Rect {
        let ink = galley.job.sections.first().map_or(self.theme.text, |it| it.format.color);
        self.place_with_ink(galley, at, anchor, ink)
    }

    /// `ink` is for what is drawn among the letters.
    fn place_with_ink(&self, galley: Arc<Galley>, at: Pos2, anchor: Align2, ink: Color32) -> Rect {
        let rect = anchor.anchor_size(at, galley.size());
        let origin = rect.min - galley.rect.min.to_vec2();
        let size = galley.job.sections.first().map_or(0.0, |it| it.format.font_id.size);
        for row in &galley.rows {
            for [first, second] in row.glyphs.array_windows() {
                let start = origin + row.pos.to_vec2() + first.pos.to_vec2();
                self.letter(first.chr, start, second.max_x() - first.pos.x, ink);
            }
            for (glyph, drawing) in
                row.glyphs.iter().filter_map(|glyph| Some((glyph, Inline::of(glyph.chr)?)))
            {
                let middle = glyph.pos + egui::vec2(glyph.advance_width / 2.0, -0.37 * size);
                let centre = origin + row.pos.to_vec2() + middle.to_vec2();
                let radii = egui::Vec2::splat(0.64 * size);
                match drawing {
                    Inline::Peg(piece) => self.peg_in(PieceStyle::Symbols, piece, centre, radii),
                    Inline::Digit(piece) => self.peg_in(PieceStyle::Digits, piece, centre, radii),
                    Inline::Dot(dot) => self.dot(dot, centre, 0.52 * size),
                    Inline::Total(number) => self.inline_total(number, centre, size, ink),
                    Inline::Badge(badge, number) => {
                        self.inline_badge(badge, number, centre, size, ink)
                    }
                }
            }
        }
        self.painter.galley(origin, galley, self.theme.text);
        rect
    }

    /// Paints letters that change colour from top to bottom, over their shadow.
    pub fn place_shaded(
        &self,
        mut galley: Arc<Galley>,
        at: Pos2,
        anchor: Align2,
        paint: Paint,
    ) -> Rect {
        let rect = anchor.anchor_size(at, galley.size());
        let drop = egui::vec2(0.0, (rect.height() * 0.05).max(1.0));
        let shadow =
            if paint.at(egui::Vec2::ZERO).intensity() > 0.5 { black(0.6) } else { Color32::WHITE };
        let paint = if self.theme.is_flat { paint.flattened() } else { paint };
        for placed in &mut Arc::make_mut(&mut galley).rows {
            let row = Arc::make_mut(&mut placed.row);
            for vertex in &mut row.visuals.mesh.vertices {
                let down = egui::vec2(0.0, (vertex.pos.y / row.size.y - 0.5) * 3.2);
                match vertex.color.a() {
                    // The glyph under a drawing stays unseen, and casts no shadow.
                    0 => vertex.pos = Pos2::ZERO,
                    _ => vertex.color = paint.at(down),
                }
            }
        }
        if !self.theme.is_flat {
            self.painter.galley_with_override_text_color(
                rect.min - galley.rect.min.to_vec2() + drop,
                galley.clone(),
                shadow,
            );
        }
        self.place_with_ink(galley, at, anchor, paint.at(egui::Vec2::ZERO))
    }

    /// A title. By day its gold is dark, to be read on a pale wall.
    pub fn place_in_gold(&self, galley: Arc<Galley>, at: Pos2, anchor: Align2) -> Rect {
        let accent = self.theme.accent;
        let paint = match accent.intensity() > 0.5 {
            true => Paint::down(rgb(0xfff6d2), rgb(0xdba03a)),
            false => Paint::down(accent, darker(accent, 0.35)),
        };
        self.place_shaded(galley, at, anchor, paint)
    }

    pub fn gold_text_in(&self, text: &str, size: f32, rect: Rect, anchor: Align2) -> Rect {
        let galley = self.fitted(text, Text::heavy(size, self.theme.text), rect.size());
        self.place_in_gold(galley, anchor.pos_in_rect(&rect), anchor)
    }

    /// Paints one line.
    pub fn text(&self, text: &str, style: Text, at: Pos2, anchor: Align2) -> Rect {
        self.place(self.paragraph(text, style, f32::INFINITY), at, anchor)
    }

    /// Lays out one line, smaller if it would not fit in `room`.
    pub fn fitted(&self, text: &str, style: Text, room: egui::Vec2) -> Arc<Galley> {
        let line = self.paragraph(text, style, f32::INFINITY);
        let shrink = (room / line.size()).min_elem();
        if shrink >= 1.0 {
            return line;
        }
        let size = (self.size_of(style).round() * shrink).floor();
        self.paragraph(text, Text { size, ..style.fixed() }, f32::INFINITY)
    }

    /// Lays out a paragraph, smaller if it would not fit in `room`.
    pub fn fitted_paragraph(&self, text: &str, style: Text, room: egui::Vec2) -> Arc<Galley> {
        let mut size = self.size_of(style).round();
        loop {
            let paragraph = self.paragraph(text, Text { size, ..style.fixed() }, room.x);
            if paragraph.size().y <= room.y || size <= 9.0 {
                return paragraph;
            }
            size -= (size / 12.0).floor().max(1.0);
        }
    }

    /// Paints one line inside `rect`, smaller if it would not fit.
    pub fn text_in(&self, text: &str, style: Text, rect: Rect, anchor: Align2) -> Rect {
        self.place(self.fitted(text, style, rect.size()), anchor.pos_in_rect(&rect), anchor)
    }
}

/// The size of its letters.
pub fn letters(text: &Galley) -> u32 {
    text.job.sections.first().map_or(0, |it| it.format.font_id.size as u32)
}

fn append(job: &mut LayoutJob, text: &str, format: &TextFormat) {
    for run in text.split_inclusive(|letter| Inline::of(letter).is_some()) {
        let Some(peg) = run.chars().next_back().filter(|&last| Inline::of(last).is_some()) else {
            job.append(run, 0.0, format.clone());
            continue;
        };
        job.append(run.trim_end_matches(peg), 0.0, format.clone());
        // An unseen glyph keeps the peg's place, and spaces that never break widen it.
        let unseen = TextFormat {
            color: Color32::TRANSPARENT,
            extra_letter_spacing: 0.17 * format.font_id.size,
            ..format.clone()
        };
        let margin = "\u{a0}".repeat(match Inline::of(peg) {
            Some(Inline::Total(_)) => 3,
            Some(Inline::Badge(_, Some(_))) => 2,
            _ => 1,
        });
        job.append(&format!("{margin}{peg}{margin}"), 0.0, unseen);
    }
}

/// Whether a short paragraph's last line is so short that it looks lost.
fn has_stranded_word(galley: &Galley, width: f32) -> bool {
    (2..=3).contains(&galley.rows.len())
        && !galley.text().contains('\n')
        && galley.rows.last().is_some_and(|row| row.size.x < 0.27 * width)
}

fn splits_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|pair| {
        let is_in_word = |glyph: &&Glyph| !glyph.chr.is_whitespace();
        let (before, after) = (pair[0].glyphs.iter().rev(), pair[1].glyphs.iter());
        let ends = [before.clone().next(), after.clone().next()];
        let length = before.take_while(is_in_word).count() + after.take_while(is_in_word).count();
        !pair[0].ends_with_newline
            && length <= LONGEST_WORD
            && ends.iter().all(|end| end.is_some_and(|glyph| glyph.chr.is_alphabetic()))
    })
}
