//! Paints a QR code: black on white in every theme, since that is what cameras expect.

use bevy_egui::egui::{Color32, Mesh, Rect, Vec2, emath::GuiRounding, vec2};
use qrcodegen::QrCode;

use super::{Block, Passages, Widget};
use crate::{app::PieceStyle, ui::Canvas};

/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: f32 = 4.0;

impl Block {
    pub fn qr_code(code: QrCode) -> Self {
        Self::of(code)
    }
}

impl Widget for QrCode {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        // What the window has left beside the page's title and one line of text.
        let frame = if canvas.viewport.is_low() { 96.0 } else { 162.0 };
        width.min(canvas.viewport.rect.height() - frame - 24.0 * canvas.viewport.text_scale)
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        // Whole pixels for each module, or their edges would blur.
        let (scale, modules) = (canvas.painter.pixels_per_point(), self.size() as f32);
        let module =
            (rect.height() * scale / (modules + 2.0 * QUIET_ZONE)).floor().max(1.0) / scale;
        let corner = (rect.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(scale);
        let paper = Rect::from_center_size(rect.center(), Vec2::splat(rect.height()));
        canvas.fill(paper, 2.0 * module, Color32::WHITE);
        let mut mesh = Mesh::default();
        let places = (0..self.size()).flat_map(|y| (0..self.size()).map(move |x| (x, y)));
        for (x, y) in places.filter(|&(x, y)| self.get_module(x, y)) {
            let at = corner + vec2(x as f32, y as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
        canvas.painter.add(mesh);
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}
