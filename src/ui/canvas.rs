//! Paints plain shapes in the game's style.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Resource, Single},
};
use bevy_egui::{
    EguiContext,
    egui::{self, Color32, Painter, Rect, Stroke, StrokeKind},
};

use super::{Controls, Light, Viewport, lettering::Lettering};
use crate::prelude::*;

/// The light on the wall, which follows the door.
#[derive(Resource, Default)]
pub struct Lighting(pub Light);

/// What a painting system asks for to get a [`Canvas`].
#[derive(SystemParam)]
pub struct Canvases<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    settings: Res<'w, Settings>,
    viewport: Res<'w, Viewport>,
    style: Res<'w, ShownStyle>,
    place: Res<'w, ShownPlace>,
    lettering: Res<'w, Lettering>,
    controls: ResMut<'w, Controls>,
}

impl Canvases<'_, '_> {
    /// The controls painted on it take input only if it is `live`: those under a panel do not.
    pub fn get(&mut self, live: bool) -> Canvas<'_> {
        let layer = egui::LayerId::background();
        let metal = self.place.0.map_or(self.settings.finish.into(), Metal::Place);
        let palette = Palette(self.settings.theme, metal);
        Canvas {
            painter: Painter::new(self.context.get_mut().clone(), layer, self.viewport.rect),
            theme: palette.colours(),
            palette,
            piece_style: self.style.0,
            piece_set: self.settings.piece_set,
            classic_pegs: self.settings.classic_pegs,
            viewport: *self.viewport,
            lettering: &self.lettering,
            controls: &mut self.controls,
            live,
            scrolls: false,
        }
    }
}

pub struct Canvas<'a> {
    pub painter: Painter,
    pub theme: &'static Theme,
    pub(super) palette: Palette,
    pub piece_style: PieceStyle,
    pub piece_set: PieceSet,
    pub classic_pegs: bool,
    pub viewport: Viewport,
    pub(super) lettering: &'a Lettering,
    pub controls: &'a mut Controls,
    pub(super) live: bool,
    pub(super) scrolls: bool,
}

impl Canvas<'_> {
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

    /// Paints in a metal that need not be the screen's.
    pub fn in_metal(&mut self, metal: impl Into<Metal>, paint: impl FnOnce(&mut Self)) {
        let chosen = (self.palette, self.theme);
        self.palette.1 = metal.into();
        self.theme = self.palette.colours();
        paint(self);
        (self.palette, self.theme) = chosen;
    }

    /// If `is_inert`, the controls that it paints take no input.
    pub fn inert(&mut self, is_inert: bool, paint: impl FnOnce(&mut Self)) {
        let was_live = self.live;
        self.live &= !is_inert;
        paint(self);
        self.live = was_live;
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
}
