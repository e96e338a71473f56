//! Maps the window to points, the unit of all layout.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiInput, egui};

use crate::app::{Activity, Settings};

/// Windows beyond these sizes get a larger picture, and below them a smaller one.
const PORTRAIT: (Vec2, Vec2) = (Vec2::new(360.0, 548.0), Vec2::new(430.0, 780.0));
const LANDSCAPE: (Vec2, Vec2) = (Vec2::new(620.0, 336.0), Vec2::new(1100.0, 720.0));

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The whole window, in points.
    pub rect: egui::Rect,
    /// Logical pixels per point: 1 on phones and small desktops.
    pub zoom: f32,
    pub pixels_per_point: f32,
    /// The text size setting, from 1 to 2.
    pub text_scale: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(Vec2::new(1280.0, 720.0), 1.0)
    }
}

impl Viewport {
    pub fn new(logical_size: Vec2, pixel_ratio: f32) -> Self {
        // A minimised window has no size.
        let size = logical_size.max(Vec2::splat(64.0));
        let (smallest, largest) = if is_portrait(size.x, size.y) { PORTRAIT } else { LANDSCAPE };
        let zoom = (size / smallest).min_element().min((size / largest).min_element().max(1.0));
        // In steps, since every zoom fills the glyph atlas anew.
        let zoom = (zoom * 32.0).floor() / 32.0;
        let points = egui::vec2(size.x, size.y) / zoom;
        let rect = egui::Rect::from_min_size(egui::Pos2::ZERO, points);
        Self { rect, zoom, pixels_per_point: zoom * pixel_ratio, text_scale: 1.0 }
    }

    /// A phone on its side.
    pub fn is_low(&self) -> bool {
        self.rect.height() < 500.0
    }

    pub fn is_portrait(&self) -> bool {
        is_portrait(self.rect.width(), self.rect.height())
    }

    pub fn to_points(self, logical: Vec2) -> egui::Pos2 {
        egui::pos2(logical.x, logical.y) / self.zoom
    }
}

fn is_portrait(width: f32, height: f32) -> bool {
    width < height * 1.1
}

/// Also withholds all input from egui, which has no gamepad and would lose the order of inputs.
pub fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut input: Single<&mut EguiInput>,
    mut viewport: ResMut<Viewport>,
    settings: Res<Settings>,
    mut activity: ResMut<Activity>,
) {
    let text_scale = f32::from(settings.text_percent) / 100.0;
    if viewport
        .set_if_neq(Viewport { text_scale, ..Viewport::new(window.size(), window.scale_factor()) })
    {
        activity.keep_awake();
    }
    input.events.clear();
    input.screen_rect = Some(viewport.rect);
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
        Some(viewport.pixels_per_point);
}
