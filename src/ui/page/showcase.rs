//! The vault that holds a page's picture, in the room that a wide window leaves beside it.

use bevy_egui::egui::{Rect, vec2};

use super::{Page, sheet::MARGIN};
use crate::ui::{Block, Canvas, DoorPose, Light};

const NARROWEST: f32 = 380.0;
const WIDEST: f32 = 600.0;

/// Returns the room that is left for the page, and the light. `None` if the window has no room.
pub fn paint(canvas: &Canvas, page: &mut Page, window: Rect) -> Option<(Rect, Light)> {
    let page_width = page.width * canvas.viewport.text_scale + 2.0 * MARGIN;
    let width = (window.width() - page_width - 24.0).min(WIDEST);
    if width < NARROWEST || window.height() < 560.0 {
        return None;
    }
    let both = Rect::from_center_size(window.center(), vec2(width + page_width, window.height()));
    let (stage, room) = both.split_left_right_at_x(both.left() + width);
    if let Some((drawn, bolt_count)) = page.shut_door {
        let mut pose = DoorPose { bolt_count, ..DoorPose::default() };
        pose.bolts[..drawn].fill(1.0);
        let (centre, radius) = (stage.center(), (stage.width() * 0.41).min(window.height() * 0.4));
        canvas.door(centre, radius, &pose);
        return Some((room, Light { centre, radius, warmth: 0.3, turn: 0.0 }));
    }
    let radius = (stage.width() - 30.0) / DoorPose::OPEN_WIDTH;
    let centre = stage.center() + vec2(DoorPose::STEP_ASIDE * radius, 0.0);

    let picture = Block::take_picture(&mut page.blocks).unwrap_or(page.emblem);
    let pose = DoorPose {
        bolt_count: 8,
        bolts: [1.0; _],
        open: 1.0,
        shown: 1.0,
        inside: Some(picture),
        ..DoorPose::default()
    };
    canvas.door(centre, radius, &pose);
    Some((room, Light { centre, radius, warmth: 0.62, turn: 0.0 }))
}
