//! Puts a place's scenery on the wall, or in a frame.

use bevy_egui::egui::{Color32, Rect, pos2};

use super::{
    Canvas, Drawing, Placing,
    art::{GROUND, SUBJECT},
};
use crate::app::Place;

/// In a tall space the subject is enlarged until it takes this share of the height.
const LEAST_SUBJECT: f32 = 0.62;
/// How much of the wall's own colour lies between scenery and text.
const SHADE: f32 = 0.8;
/// Of 255. The wall is dimmed, so that the safe stands out from it.
const NIGHT_WALL: u8 = 195;

impl Canvas<'_> {
    /// The scenery of the theme's place, with the wall for a sky. High contrast goes without.
    pub fn backdrop(&mut self, rect: Rect) {
        if let Some(place) = self.theme.scenery() {
            let light = Color32::from_gray(if self.theme.is_day() { 255 } else { NIGHT_WALL });
            self.clipped(rect, |canvas| _ = canvas.panorama(Drawing::Scenery(place), rect, light));
        }
    }

    /// Calms the backdrop where text is to stand on it.
    pub fn shade(&self, rect: Rect) {
        if self.theme.scenery().is_some() && rect.is_positive() {
            let reach = rect.height().clamp(30.0, 56.0);
            self.cloud(rect, reach, self.theme.background.gamma_multiply(SHADE));
        }
    }

    /// A place under its own sky, in a frame of its metal. `mist`, from 0 to 1, sets it back.
    pub fn view_of(&mut self, place: Place, rect: Rect, radius: f32, mist: f32) {
        let theme = self.theme;
        let sky = if theme.is_flat { Color32::BLACK } else { place.sky(theme.is_day())[0] };
        self.in_metal(place, |canvas| {
            canvas.framed(rect, radius, sky, |canvas, inside| {
                canvas.panorama(Drawing::Scenery(place), inside, Color32::WHITE);
                if mist > 0.0 && !theme.is_flat {
                    canvas.fill(rect, 0.0, canvas.theme.panel.gamma_multiply(mist));
                }
            });
        });
    }

    /// A picture in a frame of steel. `paint` is told its room.
    pub fn framed(
        &mut self,
        rect: Rect,
        radius: f32,
        sky: Color32,
        paint: impl FnOnce(&Self, Rect),
    ) {
        // Only rectangles clip, so the frame is wide enough to hide the corners of one.
        let inset = radius * 0.3 + 0.5;
        self.clipped(rect.shrink(inset), |canvas| {
            canvas.fill(rect, 0.0, sky);
            paint(canvas, rect.shrink(inset));
        });
        self.rim(rect, radius, inset + 1.0, self.theme.steel());
        self.rim(rect, radius, 1.4, self.theme.rim_light());
    }

    /// Fills the width with a scenery. Returns the size of one of its units.
    pub fn panorama(&self, scenery: Drawing, rect: Rect, tint: Color32) -> f32 {
        let unit = (rect.width() / 199.0).max(rect.height() * LEAST_SUBJECT / SUBJECT);
        // It stands on the bottom edge. A strip that is too low for it shows its middle.
        let y = (rect.bottom() - (GROUND - 0.5) * unit).max(rect.center().y);
        let placing = Placing::new(pos2(rect.center().x, y), 100.0 * unit);
        self.place_drawing(scenery, Placing { tint, ..placing });
        unit
    }

    fn clipped(&mut self, rect: Rect, paint: impl FnOnce(&Self)) {
        let outer = self.painter.clip_rect();
        if outer.intersect(rect).is_positive() {
            self.painter.set_clip_rect(outer.intersect(rect));
            paint(self);
            self.painter.set_clip_rect(outer);
        }
    }
}
