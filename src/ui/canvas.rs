//! Paints text and plain shapes in the game's style.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Single},
};
use bevy_egui::{
    EguiContext,
    egui::{
        self, Align, Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Galley, Mesh,
        Painter, Pos2, Rect, Stroke, StrokeKind, TextFormat, epaint::text::VariationCoords,
        text::LayoutJob,
    },
};

use super::{Controls, Viewport};
use crate::{settings::Settings, theme::Theme};

const INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

pub fn set_up(mut context: Single<&mut EguiContext>) {
    let mut fonts = FontDefinitions::empty();
    for (family, weight) in [(FontFamily::Proportional, 480.0), (bold_family(), 700.0)] {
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

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

#[derive(Clone, Copy)]
pub struct Text {
    pub size: f32,
    pub colour: Color32,
    bold: bool,
    centred: bool,
    /// Whether it grows with the text size setting.
    scales: bool,
}

impl Text {
    pub fn plain(size: f32, colour: Color32) -> Self {
        Self { size, colour, bold: false, centred: false, scales: true }
    }

    pub fn bold(size: f32, colour: Color32) -> Self {
        Self { bold: true, ..Self::plain(size, colour) }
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

/// What a painting system asks for to get a [`Canvas`].
#[derive(SystemParam)]
pub struct Easel<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    settings: Res<'w, Settings>,
    viewport: Res<'w, Viewport>,
    controls: ResMut<'w, Controls>,
}

impl Easel<'_, '_> {
    /// The controls painted on it take input only if it is `live`: those under a panel do not.
    pub fn canvas(&mut self, live: bool) -> Canvas<'_> {
        let layer = egui::LayerId::background();
        Canvas {
            painter: Painter::new(self.context.get_mut().clone(), layer, self.viewport.rect),
            theme: self.settings.theme.colours(),
            viewport: *self.viewport,
            controls: &mut self.controls,
            live,
            scrolls: false,
        }
    }
}

pub struct Canvas<'a> {
    pub painter: Painter,
    pub theme: &'static Theme,
    pub viewport: Viewport,
    pub controls: &'a mut Controls,
    pub(super) live: bool,
    pub(super) scrolls: bool,
}

impl Canvas<'_> {
    pub(super) fn background(&self) {
        const CELLS: u32 = 12;
        let mut mesh = Mesh::default();
        for index in 0..(CELLS + 1) * (CELLS + 1) {
            let (column, row) = (index % (CELLS + 1), index / (CELLS + 1));
            let at = egui::vec2(column as f32, row as f32) / CELLS as f32;
            let dusk = ((at - egui::vec2(0.5, 0.15)).length() * 1.15).min(1.0);
            let colour = self.theme.glow.lerp_to_gamma(self.theme.background, dusk);
            mesh.colored_vertex(self.viewport.rect.lerp_inside(at), colour);
            if column > 0 && row > 0 {
                let above = index - CELLS - 1;
                mesh.add_triangle(above - 1, above, index);
                mesh.add_triangle(above - 1, index - 1, index);
            }
        }
        self.painter.add(mesh);
    }

    /// Paints the part of a page that scrolls inside `window`.
    pub fn scrolled(&mut self, window: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.painter.clip_rect();
        self.painter.set_clip_rect(window.intersect(outer));
        self.scrolls = true;
        paint(self);
        self.scrolls = false;
        self.painter.set_clip_rect(outer);
    }

    /// Just right of `window`, if what it holds is taller.
    pub fn scroll_bar(&self, window: Rect, content_height: f32, offset: f32) {
        if self.controls.scroll.is_needed() {
            let track = window
                .with_min_x(window.right())
                .with_max_x(window.right() + 4.0)
                .shrink2(egui::vec2(0.0, 5.0));
            let at = |points: f32| track.top() + track.height() * points / content_height;
            self.fill(track, 2.0, self.theme.hole);
            self.fill(
                track.with_min_y(at(offset)).with_max_y(at(offset + window.height())),
                2.0,
                self.theme.soft_text,
            );
        }
    }

    pub fn faded(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.painter.opacity();
        self.painter.multiply_opacity(opacity);
        paint(self);
        self.painter.set_opacity(outer);
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.painter.rect_filled(rect, radius, colour);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    }

    fn size_of(&self, style: Text) -> f32 {
        style.size * if style.scales { self.viewport.text_scale } else { 1.0 }
    }

    /// A rounded surface, with a rim in the themes that need one.
    pub fn slab(&self, rect: Rect, radius: f32, colour: Color32) {
        self.fill(rect, radius, colour);
        self.outline(rect, radius, 1.5, self.theme.rim);
    }

    /// Lays out text that wraps at `width`.
    pub fn paragraph(&self, text: &str, style: Text, width: f32) -> Arc<Galley> {
        // Whole sizes only, since each one takes room in the glyph atlas.
        let size = self.size_of(style).round().max(6.0);
        let family = if style.bold { bold_family() } else { FontFamily::Proportional };
        let mut format = TextFormat::simple(FontId::new(size, family), style.colour);
        format.line_height = width.is_finite().then_some((size * 1.35).round());
        let mut job = LayoutJob::single_section(text.to_owned(), format);
        job.wrap.max_width = width;
        job.halign = if style.centred { Align::Center } else { Align::Min };
        self.painter.layout_job(job)
    }

    pub fn place(&self, galley: Arc<Galley>, at: Pos2, anchor: Align2) -> Rect {
        let rect = anchor.anchor_size(at, galley.size());
        self.painter.galley(rect.min - galley.rect.min.to_vec2(), galley, self.theme.text);
        rect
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

    /// Paints one line inside `rect`, smaller if it would not fit.
    pub fn text_in(&self, text: &str, style: Text, rect: Rect, anchor: Align2) -> Rect {
        self.place(self.fitted(text, style, rect.size()), anchor.pos_in_rect(&rect), anchor)
    }
}
