//! Places a page in the window, and scrolls it when it does not fit.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, emath::easing, pos2, vec2};

use super::Page;
use crate::{
    app::timing::progress,
    prelude::*,
    ui::{
        TARGET,
        art::join_loops,
        widgets::{GAP, Layout, fit_review_cards},
    },
};

/// Around a page in a large window.
pub const MARGIN: f32 = 14.0;
const HEADER_GAP: f32 = 12.0;
/// Keeps the focus ring inside the clipped area.
const RING: f32 = 5.0;
const WELL_RADIUS: f32 = 14.0;
/// How far the shade at an edge reaches, and the share of it that hides all.
const SHADE: f32 = 30.0;
const OPAQUE: f32 = 0.25;

/// A page's blocks, measured for a width.
pub struct Content<'a>(Layout<'a>);

impl<'a> Content<'a> {
    pub fn new(canvas: &Canvas, blocks: &'a [Block], width: f32) -> Self {
        Self(Layout::new(canvas, blocks, width - 2.0 * RING))
    }

    pub fn height(&self) -> f32 {
        self.0.height() + 2.0 * RING
    }

    /// Returns how much is out of sight above and below.
    pub fn paint(&self, canvas: &mut Canvas, window: Rect) -> [f32; 2] {
        let height = self.height();
        let is_new = canvas.controls.scroll.is_new();
        let mut offset = canvas.controls.scroll.fit(window, height);
        if is_new && let Some(middle) = self.0.opens_at(canvas, window.width() - 2.0 * RING) {
            offset = canvas.controls.scroll.open_at(middle + RING);
        }
        canvas.scrolled(window, |canvas| {
            self.0.paint(canvas, window.shrink(RING).translate(vec2(0.0, -offset)));
        });
        canvas.scroll_bar(window, height, offset);
        [offset, height - window.height() - offset]
    }
}

pub fn panel(canvas: &mut Canvas, page: &mut Page, window: Rect) {
    let (is_low, scale) = (canvas.viewport.is_low(), canvas.viewport.text_scale);
    let (room, padding) = match canvas.viewport.rect.width() < 500.0 {
        _ if is_low => (window.shrink(2.0), 8.0),
        true => (window.shrink(4.0), 12.0),
        false => (window.shrink(MARGIN), 27.0),
    };
    // A low window has room only to the sides.
    let spreads = is_low && page.blocks.iter().any(Block::spreads);
    let width = (page.width.max(if spreads { 760.0 } else { 0.0 }) * scale).min(room.width());
    let footer = take_footer(canvas, page, width - 2.0 * padding, room.height() * 0.3);
    let footer = Layout::new(canvas, &footer, width - 2.0 * padding - 2.0 * RING);
    let content = Content::new(canvas, &page.blocks, width - 2.0 * padding);
    let height = match page.tall {
        true => 760.0 * scale,
        false => content.height() + footer.height() + GAP + TARGET + HEADER_GAP + 2.0 * padding,
    };
    let arrived = easing::cubic_out(progress(canvas.controls.view_age(), 0.16));
    let rect = Rect::from_center_size(room.center(), vec2(width, height.min(room.height())));

    // Only the slab moves, so that the controls are where they will stay from the first frame.
    let slab = rect.shrink(padding * 0.6 * (1.0 - arrived));
    let well_top = rect.top() + padding + TARGET + HEADER_GAP - (padding * 0.4).min(8.0);
    // In the middle of the steel over the well.
    let inside = rect.shrink(padding).with_min_y(rect.top() + padding.min(20.0));
    canvas.safe(slab, WELL_RADIUS, padding * 0.5, well_top);
    canvas.faded(0.3 + 0.7 * arrived, |canvas| {
        headed(canvas, page, (&content, &footer), inside, 25.0)
    });
}

/// A page that leaves the board in view.
pub fn beside(canvas: &mut Canvas, page: &mut Page, rect: Rect) {
    let is_tall = rect.height() > 560.0 && !canvas.viewport.is_portrait();
    let padding = if is_tall { 16.0 } else { 8.0 };
    let width = rect.width() - 2.0 * padding;
    let mut room = rect.height() - TARGET - HEADER_GAP - 2.0 * padding;
    let footer = take_footer(canvas, page, width, room * 0.62);
    let footer = Layout::new(canvas, &footer, width - 2.0 * RING);
    let foot = footer.height() + GAP;
    room -= foot;
    let height = |blocks: &[Block]| Content::new(canvas, blocks, width).height();
    fit_review_cards(&mut page.blocks, |blocks| room - height(blocks));
    if !page.extras.is_empty() && height(&page.blocks) + height(&page.extras) <= room {
        page.blocks.append(&mut page.extras);
    }
    let content = Content::new(canvas, &page.blocks, width);
    // Without a footer it ends with its content, and tools that turn it stay where they are.
    let spare = if is_tall && foot == 0.0 { (room - content.height() - 2.0).max(0.0) } else { 0.0 };
    let above = if page.tools.is_empty() { spare / 2.0 } else { 0.0 };
    let rect = rect.with_min_y(rect.top() + above).with_max_y(rect.bottom() - spare + above);
    canvas.safe(rect, WELL_RADIUS, padding * 0.5, rect.top() + padding + TARGET + HEADER_GAP - 5.0);
    headed(canvas, page, (&content, &footer), rect.shrink(padding), 20.0);
}

/// Large text would leave the blocks no window to scroll in, so a footer that is too tall joins them.
fn take_footer(canvas: &Canvas, page: &mut Page, width: f32, tallest: f32) -> Vec<Block> {
    let mut footer = std::mem::take(&mut page.footer);
    if Layout::new(canvas, &footer, width - 2.0 * RING).height() > tallest {
        page.blocks.append(&mut footer);
    }
    footer
}

fn headed(
    canvas: &mut Canvas,
    page: &Page,
    (content, footer): (&Content, &Layout),
    inside: Rect,
    title_size: f32,
) {
    let header =
        Rect::from_min_size(inside.min + vec2(2.0, 0.0), vec2(inside.width() - 4.0, TARGET));
    let pitch = TARGET + 4.0;
    let tools_left = header.right() + 4.0 - pitch * page.tools.len() as f32;
    for (index, tool) in page.tools.iter().enumerate() {
        let left = tools_left + pitch * index as f32;
        canvas.button(header.with_min_x(left).with_max_x(left + TARGET), tool);
    }
    let mut title_area = header.shrink2(vec2(pitch + 4.0, 0.0));
    title_area.max.x = title_area.right().min(tools_left - 12.0);
    canvas.describe(Role::Heading, title_area, || page.title.clone());
    let emblem = match title_area.width() {
        190.0.. => 21.0,
        150.0.. => 16.0,
        _ => 0.0,
    };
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
    let foot = inside.bottom() - footer.height() - GAP;
    let window = inside.with_min_y(header.bottom() + HEADER_GAP).with_max_y(foot);
    let hidden = content.paint(canvas, window);
    shade_edges(canvas, window, hidden);
    let foot = inside.shrink(RING).with_min_y(foot + GAP - RING);
    footer.paint(canvas, foot);
    // Last, so that it has the focus only when nothing else asks for it.
    canvas.button(header.with_max_x(header.left() + TARGET), &page.exit);
}

/// Shades the edges that content passes under, so that it does not look cut, and points on.
fn shade_edges(canvas: &mut Canvas, window: Rect, hidden: [f32; 2]) {
    let shaded = hidden.map(|hidden| hidden.clamp(0.0, SHADE));
    canvas.controls.scroll.covered = shaded.map(|shaded| OPAQUE * shaded);
    let theme = canvas.theme;
    let edges = [(window.top(), 1.0, theme.panel), (window.bottom(), -1.0, theme.hole)];
    for ((y, inwards, colour), hidden) in edges.into_iter().zip(hidden) {
        let mut mesh = Mesh::default();
        let at = |share: f32| y + inwards * share * hidden.clamp(0.0, SHADE);
        let beyond = y - inwards * hidden.clamp(0.0, 1.5);
        for (y, colour) in [(beyond, colour), (at(OPAQUE), colour), (at(1.0), Color32::TRANSPARENT)]
        {
            mesh.colored_vertex(pos2(window.left() + 2.0, y), colour);
            mesh.colored_vertex(pos2(window.right() - 2.0, y), colour);
        }
        join_loops(&mut mesh.indices, 0, 2, 3, false);
        canvas.painter.add(mesh);
    }
    if hidden[1] > RING {
        let tab = Rect::from_center_size(window.center_bottom() - vec2(0.0, 3.0), vec2(38.0, 16.0));
        canvas.controls.scroll.arrow = Some(tab);
        canvas.surface(tab, 8.0, Paint::brass(), Paint::gold());
        let arrow = [vec2(-6.0, -2.5), vec2(0.0, 3.0), vec2(6.0, -2.5)];
        canvas.stroke(arrow.map(|it| tab.center() + it).into(), 2.2, theme.ink);
    }
}
