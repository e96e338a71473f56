//! Places a page in the window, and scrolls it when it does not fit.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, emath::easing, pos2, vec2};

use super::{Block, Page, blocks};
use crate::{
    art::join_loops,
    ui::{Canvas, Role, TARGET, Text},
};

const GAP: f32 = 8.0;
const HEADER_GAP: f32 = 12.0;
/// Keeps the focus ring inside the clipped area.
const RING: f32 = 5.0;

pub fn panel(canvas: &mut Canvas, page: &Page, window: Rect, classic_pegs: bool) {
    let cramped = canvas.viewport.rect.size().min_elem() < 500.0;
    let (room, padding) =
        if cramped { (window.shrink(4.0), 12.0) } else { (window.shrink(14.0), 27.0) };
    let width = (page.width * canvas.viewport.text_scale).min(room.width());
    let content = height_of(canvas, &page.blocks, width - 2.0 * padding);
    let height = if page.tall {
        760.0 * canvas.viewport.text_scale
    } else {
        content + TARGET + HEADER_GAP + 2.0 * padding
    };
    let arrived = easing::cubic_out((canvas.controls.view_age() / 0.16).min(1.0));
    let rect = Rect::from_center_size(room.center(), vec2(width, height.min(room.height())));

    // Only the slab moves, so that the controls are where they will stay from the first frame.
    let slab = rect.shrink(padding * 0.6 * (1.0 - arrived));
    let inside = rect.shrink(padding);
    safe(
        canvas,
        slab,
        padding * 0.5,
        inside.top() + TARGET + HEADER_GAP - (padding * 0.4).min(8.0),
    );
    canvas.faded(0.3 + 0.7 * arrived, |canvas| headed(canvas, page, inside, 25.0, classic_pegs));
}

/// A page is a safe too: its title stands on the steel, and the rest lies in the well.
fn safe(canvas: &Canvas, rect: Rect, steel: f32, well_top: f32) {
    let well = rect.shrink(steel).with_min_y(well_top);
    canvas.casing(rect, 14.0 + steel * 0.7, steel, well_top);
    canvas.well(well, 14.0);
    for x in [rect.left() + steel * 0.55, rect.right() - steel * 0.55]
        .into_iter()
        .filter(|_| steel > 10.0)
    {
        for y in [well.top() + 8.0, well.center().y, well.bottom() - 6.0] {
            canvas.rivet(pos2(x, y), 3.0);
        }
    }
}

/// A page that leaves the board in view.
pub fn beside(canvas: &mut Canvas, page: &Page, rect: Rect, classic_pegs: bool) {
    let is_tall = rect.height() > 560.0 && !canvas.viewport.is_portrait();
    let padding = if is_tall { 16.0 } else { 8.0 };
    let content = height_of(canvas, &page.blocks, rect.width() - 2.0 * padding);
    // It ends with its content, and its top stays where it is.
    let wanted = rect.top() + content + TARGET + HEADER_GAP + 2.0 * padding + 2.0;
    let rect = if is_tall { rect.with_max_y(wanted.min(rect.bottom())) } else { rect };
    safe(canvas, rect, padding * 0.5, rect.top() + padding + TARGET + HEADER_GAP - 5.0);
    headed(canvas, page, rect.shrink(padding), 20.0, classic_pegs);
}

fn headed(canvas: &mut Canvas, page: &Page, inside: Rect, title_size: f32, classic_pegs: bool) {
    let header =
        Rect::from_min_size(inside.min + vec2(2.0, 0.0), vec2(inside.width() - 4.0, TARGET));
    let pitch = TARGET + 4.0;
    let tools_left = header.right() + 4.0 - pitch * page.tools.len() as f32;
    for (index, tool) in page.tools.iter().enumerate() {
        let left = tools_left + pitch * index as f32;
        canvas.button(header.with_min_x(left).with_max_x(left + TARGET), tool);
    }
    let mut title_area = header.shrink2(vec2(pitch, 0.0));
    title_area.max.x = title_area.right().min(tools_left - 4.0);
    canvas.describe(Role::Heading, title_area, || page.title.clone());
    let emblem = if title_area.width() > 150.0 { 21.0 } else { 0.0 };
    let title = canvas.fitted(
        &page.title,
        Text::heavy(title_size, canvas.theme.text),
        title_area.size() - vec2(2.4 * emblem, 0.0),
    );
    let placed = canvas.place_in_gold(
        title,
        title_area.center() + vec2(1.2 * emblem, -1.0),
        Align2::CENTER_CENTER,
    );
    canvas.draw(page.emblem, placed.left_center() - vec2(1.35 * emblem, 0.0), emblem * 0.92);
    let window = inside.with_min_y(header.bottom() + HEADER_GAP);
    let hidden = scrolling(canvas, &page.blocks, window, classic_pegs);
    shade_edges(canvas, window, hidden);
    canvas.button(header.with_max_x(header.left() + TARGET), &page.exit);
}

pub fn height_of(canvas: &Canvas, blocks: &[Block], width: f32) -> f32 {
    let heights =
        blocks.iter().map(|block| blocks::height(canvas, block, width - 2.0 * RING) + GAP);
    heights.sum::<f32>() - GAP + 2.0 * RING
}

/// Returns how much is out of sight above and below.
pub fn scrolling(
    canvas: &mut Canvas,
    blocks: &[Block],
    window: Rect,
    classic_pegs: bool,
) -> [f32; 2] {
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
    [offset, content - window.height() - offset]
}

/// Shades the edges that content passes under, so that it does not look cut.
fn shade_edges(canvas: &Canvas, window: Rect, hidden: [f32; 2]) {
    let theme = canvas.theme;
    let edges = [(window.top(), 1.0, theme.panel), (window.bottom(), -1.0, theme.hole)];
    for ((y, inwards, colour), hidden) in edges.into_iter().zip(hidden) {
        let mut mesh = Mesh::default();
        for (y, colour) in
            [(y, colour), (y + inwards * hidden.clamp(0.0, 16.0), Color32::TRANSPARENT)]
        {
            mesh.colored_vertex(pos2(window.left() + 2.0, y), colour);
            mesh.colored_vertex(pos2(window.right() - 2.0, y), colour);
        }
        join_loops(&mut mesh.indices, 0, 2, 2, false);
        canvas.painter.add(mesh);
    }
}
