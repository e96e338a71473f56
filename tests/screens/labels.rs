//! Writes a line of text on a picture, with the glyphs of the game's own typeface.

use bevy::math::UVec2;
use bevy_egui::{
    EguiContext,
    egui::{Color32, Context, FontId},
};

use crate::{
    driver::Driver,
    picture::{Picture, places},
};

pub const HEIGHT: u32 = 26;

pub struct Labels(Context);

impl Labels {
    pub fn new() -> Self {
        let mut game = Driver::new("");
        let world = game.app.world_mut();
        Self(world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone())
    }

    /// In black, and cut off at the picture's edge.
    pub fn write(&self, picture: &mut Picture, text: &str, corner: UVec2) {
        let font = FontId::proportional(HEIGHT as f32 * 0.7);
        let (line, atlas) = self.0.fonts_mut(|fonts| {
            (fonts.layout_no_wrap(text.into(), font, Color32::BLACK), fonts.image())
        });
        for glyph in line.rows.iter().flat_map(|row| &row.glyphs) {
            let [from, to] = [glyph.uv_rect.min, glyph.uv_rect.max].map(|it| it.map(u32::from));
            let (from, start) = (UVec2::from(from), (glyph.pos + glyph.uv_rect.offset).round());
            for step in places(UVec2::from(to) - from) {
                let at = corner + UVec2::new(start.x as u32, start.y as u32) + step;
                let cover = atlas[((from + step).x as usize, (from + step).y as usize)].a();
                if at.cmplt(picture.size).all() {
                    picture[at] = picture[at].map(|it| it.min(u8::MAX - cover));
                }
            }
        }
    }
}
