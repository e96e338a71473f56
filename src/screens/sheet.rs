//! Places a page in the window, and scrolls it when it does not fit.

use bevy_egui::egui::{Align2, Rect, Vec2, emath::easing, vec2};

use super::{Block, Page, blocks, logo};
use crate::ui::{Canvas, Role, TARGET, Text};

const GAP: f32 = 8.0;
/// Keeps the focus ring inside the clipped area.
const RING: f32 = 5.0;

pub fn title_screen(canvas: &mut Canvas, page: &Page) {
    let window = canvas.viewport.rect.shrink(10.0);
    let beside =
        !canvas.viewport.is_portrait() && window.height() < 640.0 * canvas.viewport.text_scale;
    let width = (page.width * canvas.viewport.text_scale).min(if beside {
        window.width() * 0.56
    } else {
        window.width()
    });
    let height = height_of(canvas, &page.blocks, width).min(window.height());
    let (logo_area, column) = if beside {
        let both = Rect::from_center_size(
            window.center(),
            vec2(window.width().min(width + 460.0), height),
        );
        let (left, right) = both.split_left_right_at_x(both.right() - width);
        (Rect::from_x_y_ranges(left.x_range(), window.y_range()).shrink(12.0), right)
    } else {
        let logo_height = (window.height() - height).clamp(110.0, 300.0);
        let both = Rect::from_center_size(
            window.center(),
            vec2(width, (logo_height + height).min(window.height())),
        );
        let (upper, lower) = both.split_top_bottom_at_y(both.top() + logo_height);
        (upper.shrink2(vec2(RING, 12.0)), lower)
    };
    logo::paint(canvas, logo_area);
    canvas.describe(Role::Heading, logo_area, || page.title.clone());
    scrolling(canvas, &page.blocks, column, false);
}

pub fn panel(canvas: &mut Canvas, page: &Page, classic_pegs: bool) {
    let (theme, window) = (canvas.theme, canvas.viewport.rect);

    let cramped = window.size().min_elem() < 500.0;
    let (room, padding) =
        if cramped { (window.shrink(5.0), 8.0) } else { (window.shrink(14.0), 16.0) };
    let width = (page.width * canvas.viewport.text_scale).min(room.width());
    let content = height_of(canvas, &page.blocks, width - 2.0 * padding);
    let height = if page.tall {
        760.0 * canvas.viewport.text_scale
    } else {
        content + TARGET + GAP + RING + 2.0 * padding
    };
    let arrived = easing::cubic_out((canvas.controls.view_age() / 0.16).min(1.0));
    let rect = Rect::from_center_size(room.center(), vec2(width, height.min(room.height())));

    // Only the slab moves, so that the controls are where they will stay from the first frame.
    let slab = rect.shrink(padding * 0.6 * (1.0 - arrived));
    canvas.fill(slab, 20.0, theme.panel);
    canvas.outline(slab, 20.0, 1.0, theme.edge);
    let inside = rect.shrink(padding);
    headed(canvas, page, inside, 24.0, classic_pegs);
    if arrived < 1.0 {
        canvas.fill(inside, 0.0, theme.panel.gamma_multiply(0.8 * (1.0 - arrived)));
    }
}

/// A page that leaves the board in view.
pub fn beside(canvas: &mut Canvas, page: &Page, rect: Rect, classic_pegs: bool) {
    canvas.fill(rect, 18.0, canvas.theme.panel);
    canvas.outline(rect, 18.0, 1.0, canvas.theme.edge);
    let padding = if rect.height() > 560.0 && !canvas.viewport.is_portrait() { 12.0 } else { 4.0 };
    headed(canvas, page, rect.shrink2(vec2(padding + 2.0, padding)), 20.0, classic_pegs);
}

fn headed(canvas: &mut Canvas, page: &Page, inside: Rect, title_size: f32, classic_pegs: bool) {
    let header = Rect::from_min_size(
        inside.min + Vec2::splat(RING),
        vec2(inside.width() - 2.0 * RING, TARGET),
    );
    let pitch = TARGET + 4.0;
    let tools_left = header.right() + 4.0 - pitch * page.tools.len() as f32;
    for (index, tool) in page.tools.iter().enumerate() {
        let left = tools_left + pitch * index as f32;
        canvas.button(header.with_min_x(left).with_max_x(left + TARGET), tool);
    }
    let mut title_area = header.shrink2(vec2(pitch, 0.0));
    title_area.max.x = title_area.right().min(tools_left - 4.0);
    canvas.describe(Role::Heading, title_area, || page.title.clone());
    canvas.text_in(
        &page.title,
        Text::bold(title_size, canvas.theme.text),
        title_area,
        Align2::CENTER_CENTER,
    );
    scrolling(canvas, &page.blocks, inside.with_min_y(header.bottom() + GAP), classic_pegs);
    canvas.button(header.with_max_x(header.left() + TARGET), &page.exit);
}

fn height_of(canvas: &Canvas, blocks: &[Block], width: f32) -> f32 {
    let heights =
        blocks.iter().map(|block| blocks::height(canvas, block, width - 2.0 * RING) + GAP);
    heights.sum::<f32>() - GAP + 2.0 * RING
}

fn scrolling(canvas: &mut Canvas, blocks: &[Block], window: Rect, classic_pegs: bool) {
    let content = height_of(canvas, blocks, window.width());
    let offset = canvas.controls.scroll.fit(window, content);
    canvas.scrolled(window, |canvas| {
        let mut row = window.shrink(RING).translate(vec2(0.0, -offset));
        for block in blocks {
            row.set_height(blocks::height(canvas, block, row.width()));
            let role = if matches!(block, Block::Heading(_) | Block::Question(_)) {
                Role::Heading
            } else {
                Role::Text
            };
            canvas.describe(role, row, || block.spoken().unwrap_or_default());
            blocks::paint(canvas, block, row, classic_pegs);
            row.min.y = row.bottom() + GAP;
        }
    });
    canvas.scroll_bar(window, content, offset);
}
