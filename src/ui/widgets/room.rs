//! How much room a window gives its widgets, and how they share it.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::ui::Canvas;

/// Between two widgets.
pub const GAP: f32 = 8.0;
/// Between a plate's edge and its words.
pub const PLATE_PADDING: f32 = 12.0;

/// From 0 on a small phone to 1 where cards can have their full size.
pub fn roominess(canvas: &Canvas) -> f32 {
    ((canvas.viewport.rect.height() - 560.0) / 200.0).clamp(0.0, 1.0)
}

/// Whether there is room for large pictures.
pub fn is_spacious(canvas: &Canvas) -> bool {
    !canvas.viewport.is_portrait()
        && canvas.viewport.rect.height() > 640.0 * canvas.viewport.text_scale
}

pub fn body_size(canvas: &Canvas, width: f32) -> f32 {
    let is_roomy = width > 480.0 || (width > 300.0 && canvas.viewport.rect.width() > 1000.0);
    if is_roomy { 18.0 } else { 16.0 }
}

/// The cells of a grid that fills `rect`, with `gap` between them.
pub fn cells(rect: Rect, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = (rect.size() + Vec2::splat(gap)) / grid;
    (0..count).map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(rect.min + pitch * place, pitch - Vec2::splat(gap))
    })
}
