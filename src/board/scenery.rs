//! The place of a Journey's lock, wherever the board leaves room for it.

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use super::{Scene, layout::Arrangement};
use crate::prelude::*;

/// With less, the empty part of the well stays empty.
const LOWEST_VIEW: f32 = 96.0;
/// Of the lines under the door of a wide window, which have room for more.
const COLUMN: f32 = 76.0;

pub fn on_the_wall(mut canvases: Canvases, scene: Res<Scene>) {
    let (mut canvas, layout) = (canvases.get(false), &scene.layout);
    let window = canvas.viewport.rect;
    // An upright case hides all of the wall below its top.
    let is_hidden_below = scene.case.width() > window.width() * 0.8;
    canvas.backdrop(match is_hidden_below {
        true => window.with_max_y(scene.case.top() + 14.0),
        false => window,
    });
    let mut text = layout.title.union(layout.detail);
    if layout.arrangement == Arrangement::Wide && !scene.situation.is_over {
        text.max.y = text.max.y.min(layout.detail.top() + COLUMN * canvas.viewport.text_scale);
    }
    canvas.shade(text);
    canvas.shade(layout.remarks);
}

/// Between the rows and what stands at the foot of the well.
pub fn in_the_well(mut canvases: Canvases, scene: Res<Scene>) {
    let (mut canvas, layout) = (canvases.get(false), &scene.layout);
    let Some(place) = canvas.theme.scenery().filter(|_| layout.history.is_none()) else { return };
    let mut free = scene.case.shrink(layout.steel + 5.0);
    let rows = scene.rows.iter().map(|row| row.rect);
    for above in rows.chain([layout.pips]).filter(Rect::is_positive) {
        free.min.y = free.top().max(above.bottom() + 8.0);
    }
    for below in [layout.rule, layout.supposing].into_iter().filter(Rect::is_positive) {
        free.max.y = free.bottom().min(below.top() - 3.0);
    }
    if free.height() >= LOWEST_VIEW {
        canvas.view_of(place, free, 10.0, 0.12);
    }
}
