//! Paints the home screen: the door and the name, the cards, and the icons in the corners.

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, emath::easing, vec2};

use crate::{
    app::timing::progress,
    features::prelude::*,
    ui::{DoorPose, TARGET, page::sheet::Content},
};

/// How long the door moves.
pub const SECONDS: f32 = 1.1;
const MARGIN: f32 = 8.0;

/// Returns the middle of the door, where the light on the wall comes from.
pub fn paint(canvas: &mut Canvas, page: &Page, room: Rect) -> Pos2 {
    let (window, scale) = (room.shrink(MARGIN), canvas.viewport.text_scale);
    let is_portrait = canvas.viewport.is_portrait();
    let width = (page.width * scale).min(window.width() * if is_portrait { 1.0 } else { 0.56 });
    let content = Content::new(canvas, &page.blocks, width);
    let height = content.height();
    let (stage, column, corners) = if is_portrait {
        let area = Rect::from_center_size(window.center(), vec2(width, window.height()));
        let (upper, lower) =
            area.split_top_bottom_at_y((area.bottom() - height).max(area.top() + 150.0));
        (upper, lower, window)
    } else {
        let area = Rect::from_center_size(
            window.center(),
            vec2(window.width().min(width + 660.0), window.height()),
        );
        let (left, right) = area.split_left_right_at_x(area.right() - width);
        let column =
            Rect::from_center_size(right.center(), vec2(width, height.min(right.height())));
        // On a low screen the cards reach the corners on the right.
        let is_clear =
            column.top() > window.top() + TARGET && window.right() > column.right() + TARGET;
        (left, column, if is_clear { window } else { window.with_max_x(left.right() - 2.0) })
    };

    let name_height = (stage.width() * 0.13).min(stage.height() * 0.19);
    let side =
        (stage.height() - name_height - 22.0).min(stage.width() - 2.0 * TARGET - 6.0).min(470.0);
    let used = Rect::from_center_size(
        stage.center(),
        vec2(stage.width() - 20.0, side + 10.0 + name_height),
    );
    let centre = used.center_top() + vec2(0.0, side / 2.0);
    let left = 1.0 - easing::cubic_out(progress(canvas.controls.view_age(), SECONDS));
    canvas.door(
        centre,
        side / 2.0,
        &DoorPose {
            bolt_count: 8,
            dial: 1.6 * left,
            wheel: 0.26 - 1.3 * left,
            ..DoorPose::default()
        },
    );
    let name = used.with_min_y(used.bottom() - name_height);
    let style = Text::heavy(name_height * 0.9, canvas.theme.text).fixed();
    canvas.place_in_gold(
        canvas.fitted(&page.title.to_uppercase(), style, name.size()),
        name.center(),
        Align2::CENTER_CENTER,
    );
    canvas.describe(Role::Heading, name, || page.title.clone());

    content.paint(canvas, column);
    let places = [
        (Align2::LEFT_TOP, 0.0),
        (Align2::LEFT_TOP, 1.0),
        (Align2::RIGHT_TOP, 0.0),
        (Align2::RIGHT_TOP, 1.0),
        (Align2::RIGHT_TOP, 2.0),
    ];
    for (tool, (corner, row)) in page.tools.iter().zip(places) {
        let place = corner.align_size_within_rect(Vec2::splat(TARGET), corners);
        canvas.button(place.translate(vec2(0.0, row * (TARGET + MARGIN))), tool);
    }
    centre
}
