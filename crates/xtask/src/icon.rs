//! Draws the app's icon: a brass padlock on deep blue.

use anyhow::{Context, Result};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

type Rgb = [u8; 3];

const NIGHT: Rgb = [0x12, 0x17, 0x2b];
const BRASS: Rgb = [0xe9, 0xb7, 0x5a];
const DARK_BRASS: Rgb = [0xb9, 0x8a, 0x38];

pub fn png(size: u32) -> Result<Vec<u8>> {
    Ok(draw(size).context("the icon's geometry is invalid")?.encode_png()?)
}

/// Coordinates are percentages of the icon's side.
fn draw(size: u32) -> Option<Pixmap> {
    let mut icon = Pixmap::new(size, size)?;
    icon.fill(colour(NIGHT));
    let scale = Transform::from_scale(size as f32 / 100.0, size as f32 / 100.0);
    let mut shape = |path: PathBuilder, rgb, filled: bool, width| {
        let path = path.finish()?;
        let mut paint = Paint::default();
        paint.set_color(colour(rgb));
        if filled {
            icon.fill_path(&path, &paint, FillRule::Winding, scale, None);
        }
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        icon.stroke_path(&path, &paint, &stroke, scale, None);
        Some(())
    };

    let mut shackle = PathBuilder::new();
    shackle.move_to(36.0, 48.0);
    shackle.line_to(36.0, 36.0);
    shackle.cubic_to(36.0, 17.5, 64.0, 17.5, 64.0, 36.0);
    shackle.line_to(64.0, 48.0);
    shape(shackle, DARK_BRASS, false, 8.0)?;

    let mut body = PathBuilder::new();
    body.push_rect(Rect::from_ltrb(32.0, 50.0, 68.0, 71.0)?);
    shape(body, BRASS, true, 14.0)?;

    let mut keyhole = PathBuilder::new();
    keyhole.push_circle(50.0, 57.0, 3.0);
    keyhole.move_to(50.0, 57.0);
    keyhole.line_to(50.0, 67.0);
    shape(keyhole, NIGHT, true, 5.0)?;
    Some(icon)
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A launcher may crop a maskable icon down to a circle 80% as wide.
    #[test]
    fn the_padlock_survives_any_mask() {
        let icon = draw(100).unwrap();
        let rgb = |x, y| icon.pixel(x, y).map(|p| [p.red(), p.green(), p.blue()]).unwrap();
        assert_eq!(rgb(35, 60), BRASS);
        for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
            if (x as f32 - 49.5).hypot(y as f32 - 49.5) > 40.0 {
                assert_eq!(rgb(x, y), NIGHT, "at {x}, {y}");
            }
        }
    }
}
