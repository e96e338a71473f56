//! Draws the app's icon, the vault's door on its navy wall, and the picture of a link's preview.
//!
//! The origin is the icon's centre, and the door's radius is 100.

use anyhow::{Context, Result};
use code_breaker_core::Piece;
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point,
    RadialGradient, Rect, Shader, SpreadMode, Stroke, Transform,
};

/// Colours as `0xRRGGBBAA`, each at its share of the way.
type Stops = &'static [(f32, u32)];

const BRASS: Stops = &[
    (0.0, 0xfff0b8ff),
    (0.3, 0xe9b75aff),
    (0.55, 0xb98332ff),
    (0.75, 0xe2ae55ff),
    (1.0, 0x8a5c1cff),
];
const BEVEL: Stops = &[(0.0, 0x6e4716ff), (0.5, 0xc8923bff), (1.0, 0xffe9a8ff)];
const KNOB: Stops = &[(0.0, 0xfff7d6ff), (0.5, 0xe9b75aff), (1.0, 0x8a5c1cff)];
const SPOKE: Stops = &[(0.0, 0xa9752aff), (0.35, 0xffeeb5ff), (1.0, 0xa9752aff)];
const STEEL: Stops = &[(0.0, 0x7381baff), (0.45, 0x37437aff), (1.0, 0x1d2448ff)];
const LIT_EDGE: Stops = &[(0.0, 0xb8c4ffff), (0.5, 0x56639cff), (1.0, 0x2b3560ff)];
const BOLT: Stops = &[(0.0, 0x4a5685ff), (0.32, 0xeef2ffff), (0.6, 0x98a4dcff), (1.0, 0x2a335eff)];
const SHADOW: Stops = &[(0.7, 0x000000b0), (1.0, 0x00000000)];

/// Half the icon's side, which keeps the door just inside a launcher's mask.
const HALF: f32 = 127.0;
const CENTRE: Point = Point { x: 0.0, y: 0.0 };
/// Below this many pixels, rivets and the dial's marks only blur the wheel.
const DETAILED: u32 = 64;

pub fn png(size: u32) -> Result<Vec<u8>> {
    encode(&draw(size, size).context("the icon's geometry is invalid")?)
}

/// tiny-skia's own encoder compresses lightly, and these are part of the download.
fn encode(picture: &Pixmap) -> Result<Vec<u8>> {
    // The wall makes every pixel opaque. The lowest bit is noise that nobody sees and nothing packs.
    let colours =
        picture.pixels().iter().map(|it| [it.red(), it.green(), it.blue()].map(|it| it & !1));
    let pixels = Vec::from_iter(colours.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    // Windows takes no other kind in an icon.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

/// The door is in the middle, since some chats crop the picture to a square.
pub fn preview_png() -> Result<Vec<u8>> {
    let pegs =
        [(-197.0, 0xf2594bff), (-139.0, 0x4d9bffff), (139.0, 0xffe066ff), (197.0, 0x2fc497ff)];
    let picture = draw(1200, 630).and_then(|mut picture| {
        for (index, (x, enamel)) in pegs.into_iter().enumerate() {
            peg(&mut picture, Point::from_xy(x, 0.0), Piece::new(index)?, enamel)?;
        }
        Some(picture)
    });
    encode(&picture.context("the preview's geometry is invalid")?)
}

fn peg(picture: &mut Pixmap, at: Point, piece: Piece, enamel: u32) -> Option<()> {
    const RADIUS: f32 = 23.0;
    const GLOSS: Stops = &[(0.0, 0xffffff90), (0.5, 0xffffff00), (1.0, 0x00000050)];
    ball(picture, at, RADIUS + 3.5)?;
    disc(picture, at, RADIUS, solid(enamel))?;
    disc(picture, at, RADIUS, radial(at + Point::from_xy(-7.0, -9.0), RADIUS * 1.5, GLOSS)?)?;
    for (contour, shade) in code_breaker_symbols::contours(piece).iter().zip([0x151a30ff, enamel]) {
        let mut path = PathBuilder::new();
        path.move_to(contour[0][0], contour[0][1]);
        contour.iter().for_each(|&[x, y]| path.line_to(x, y));
        let place = Transform::from_scale(RADIUS, RADIUS).post_translate(at.x, at.y);
        fill(picture, &path.finish()?, solid(shade), place);
    }
    Some(())
}

fn draw(width: u32, size: u32) -> Option<Pixmap> {
    let mut icon = wall(width, size)?;
    door(&mut icon)?;
    if size >= DETAILED {
        details(&mut icon)?;
    }
    wheel(&mut icon)?;
    Some(icon)
}

/// Everything that a mask may crop.
fn wall(width: u32, height: u32) -> Option<Pixmap> {
    let mut icon = Pixmap::new(width, height)?;
    let reach = HALF * 1.5 * width as f32 / height as f32;
    let glow =
        radial(Point::from_xy(-15.0, -25.0), reach + 19.5, &[(0.3, 0x2b3767ff), (1.0, 0x090c1aff)]);
    disc(&mut icon, CENTRE, reach, glow?)?;

    let mut ray = PathBuilder::new();
    ray.move_to(0.0, 0.0);
    ray.line_to(-19.0, -reach);
    ray.line_to(19.0, -reach);
    let ray = ray.finish()?;
    let light = radial(CENTRE, reach, &[(0.4, 0xb8c4ff18), (1.0, 0xb8c4ff04)])?;
    for angle in around(16, 0.0) {
        fill(&mut icon, &ray, light.clone(), Transform::from_rotate(angle));
    }

    let below = Point::from_xy(3.0, 7.0);
    disc(&mut icon, below, 116.0, radial(below, 116.0, SHADOW)?)?;
    Some(icon)
}

fn door(icon: &mut Pixmap) -> Option<()> {
    plate(icon, 100.0, LIT_EDGE)?;
    plate(icon, 98.0, STEEL)?;
    disc(icon, CENTRE, 91.0, solid(0x05070fff))?;
    for angle in around(8, 22.5) {
        bar(icon, 20.0, 78.0, 96.0, angle, across(20.0, BOLT)?)?;
    }
    plate(icon, 85.0, BRASS)?;
    plate(icon, 78.5, BEVEL)?;
    plate(icon, 75.5, STEEL)?;
    plate(icon, 62.0, &[(0.0, 0x03040aff), (1.0, 0x6875aeff)])?;
    plate(icon, 60.0, &[(0.0, 0x04060eff), (1.0, 0x171e3dff)])
}

fn details(icon: &mut Pixmap) -> Option<()> {
    for angle in around(16, 0.0) {
        ball(icon, polar(68.7, angle), 2.9)?;
    }
    for angle in around(60, 0.0) {
        bar(icon, 0.9, 53.0, 57.5, angle, solid(0x8390c8ff))?;
    }
    for angle in around(12, 0.0) {
        bar(icon, 1.8, 50.0, 57.5, angle, solid(0xf0c265ff))?;
    }
    Some(())
}

/// Stouter than the game's, so that it still reads in a browser's tab.
fn wheel(icon: &mut Pixmap) -> Option<()> {
    for angle in around(5, 0.0) {
        bar(icon, 9.0, 0.0, 48.0, angle, across(9.0, SPOKE)?)?;
        ball(icon, polar(49.0, angle), 9.5)?;
    }
    ring(icon, Point::from_xy(0.8, 2.0), 34.5, 27.0, solid(0x00000070))?;
    ring(icon, CENTRE, 34.0, 27.5, slanted(34.0, BRASS)?)?;
    ring(icon, CENTRE, 29.2, 27.5, slanted(29.2, BEVEL)?)?;
    ball(icon, CENTRE, 17.5)?;
    plate(icon, 17.5, BRASS)?;
    plate(icon, 13.5, BEVEL)?;

    let mut keyhole = PathBuilder::new();
    keyhole.push_circle(0.0, -3.5, 4.4);
    keyhole.move_to(0.0, -7.0);
    keyhole.line_to(3.6, 8.0);
    keyhole.line_to(-3.6, 8.0);
    fill(icon, &keyhole.finish()?, solid(0x151a30ff), Transform::identity());
    Some(())
}

/// Evenly spaced angles, in degrees clockwise from twelve o'clock.
fn around(count: u8, first: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |step| first + 360.0 * f32::from(step) / f32::from(count))
}

fn polar(radius: f32, angle: f32) -> Point {
    let (sin, cos) = angle.to_radians().sin_cos();
    Point::from_xy(radius * sin, -radius * cos)
}

fn plate(icon: &mut Pixmap, radius: f32, stops: Stops) -> Option<()> {
    disc(icon, CENTRE, radius, slanted(radius, stops)?)
}

/// Of brass, with its shadow.
fn ball(icon: &mut Pixmap, at: Point, radius: f32) -> Option<()> {
    let shifted = |x, y| at + Point::from_xy(x * radius, y * radius);
    let below = shifted(0.1, 0.25);
    disc(icon, below, radius * 1.25, radial(below, radius * 1.25, SHADOW)?)?;
    disc(icon, at, radius, radial(shifted(-0.3, -0.35), radius * 1.4, KNOB)?)
}

fn disc(icon: &mut Pixmap, at: Point, radius: f32, shader: Shader) -> Option<()> {
    fill(icon, &PathBuilder::from_circle(at.x, at.y, radius)?, shader, Transform::identity());
    Some(())
}

fn ring(icon: &mut Pixmap, at: Point, outer: f32, inner: f32, shader: Shader) -> Option<()> {
    let circle = PathBuilder::from_circle(at.x, at.y, (outer + inner) / 2.0)?;
    let stroke = Stroke { width: outer - inner, ..Stroke::default() };
    fill(icon, &circle.stroke(&stroke, 8.0)?, shader, Transform::identity());
    Some(())
}

/// Points away from the centre.
fn bar(
    icon: &mut Pixmap,
    width: f32,
    from: f32,
    to: f32,
    angle: f32,
    shader: Shader,
) -> Option<()> {
    let path = PathBuilder::from_rect(Rect::from_ltrb(-width / 2.0, -to, width / 2.0, -from)?);
    fill(icon, &path, shader, Transform::from_rotate(angle));
    Some(())
}

fn fill(icon: &mut Pixmap, path: &Path, shader: Shader, turn: Transform) {
    let (width, height) = (icon.width() as f32, icon.height() as f32);
    let scale = height / (2.0 * HALF);
    let placed = turn.post_scale(scale, scale).post_translate(width / 2.0, height / 2.0);
    icon.fill_path(path, &Paint { shader, ..Paint::default() }, FillRule::Winding, placed, None);
}

fn solid(rgba: u32) -> Shader<'static> {
    Shader::SolidColor(colour(rgba))
}

/// The light comes from the upper left.
fn slanted(radius: f32, stops: Stops) -> Option<Shader<'static>> {
    linear(polar(radius, -30.0), stops)
}

fn across(width: f32, stops: Stops) -> Option<Shader<'static>> {
    linear(Point::from_xy(-width / 2.0, 0.0), stops)
}

fn linear(start: Point, stops: Stops) -> Option<Shader<'static>> {
    LinearGradient::new(start, -start, gradient(stops), SpreadMode::Pad, Transform::identity())
}

fn radial(at: Point, radius: f32, stops: Stops) -> Option<Shader<'static>> {
    RadialGradient::new(at, at, radius, gradient(stops), SpreadMode::Pad, Transform::identity())
}

fn gradient(stops: Stops) -> Vec<GradientStop> {
    stops.iter().map(|&(at, rgba)| GradientStop::new(at, colour(rgba))).collect()
}

fn colour(rgba: u32) -> Color {
    let [red, green, blue, alpha] = rgba.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A launcher may crop a maskable icon down to a circle 80% as wide.
    #[test]
    fn the_door_fills_the_smallest_mask_and_survives_it() {
        let (icon, wall) = (draw(200, 200).unwrap(), wall(200, 200).unwrap());
        let reach = (0..200)
            .flat_map(|x| (0..200).map(move |y| (x, y)))
            .filter(|&(x, y)| icon.pixel(x, y) != wall.pixel(x, y))
            .map(|(x, y)| (x as f32 - 99.5).hypot(y as f32 - 99.5))
            .fold(0.0, f32::max);
        assert!((76.0..=80.0).contains(&reach), "the door reaches {reach}% of the way out");
    }

    /// Launchers fill what is transparent with a colour of their own.
    #[test]
    fn the_icon_is_opaque_at_any_size() {
        for size in [32, 64, 180] {
            assert!(
                draw(size, size).unwrap().pixels().iter().all(|pixel| pixel.is_opaque()),
                "{size}"
            );
        }
    }
}
