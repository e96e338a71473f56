//! Paints plain shapes in the game's style.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Single},
};
use bevy_egui::{
    EguiContext,
    egui::{self, Color32, Mesh, Painter, Rect, Stroke, StrokeKind},
};

use super::{Controls, Viewport};
use crate::{settings::Settings, theme::Theme};

/// What a painting system asks for to get a [`Canvas`].
#[derive(SystemParam)]
pub struct Canvases<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    settings: Res<'w, Settings>,
    viewport: Res<'w, Viewport>,
    controls: ResMut<'w, Controls>,
}

impl Canvases<'_, '_> {
    /// The controls painted on it take input only if it is `live`: those under a panel do not.
    pub fn get(&mut self, live: bool) -> Canvas<'_> {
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

    /// A rounded surface, with a rim in the themes that need one.
    pub fn slab(&self, rect: Rect, radius: f32, colour: Color32) {
        self.fill(rect, radius, colour);
        self.outline(rect, radius, 1.5, self.theme.rim);
    }
}
