//! The road on the Journey's map, and the doors along it.

use bevy_egui::egui::Pos2;

use crate::{
    prelude::*,
    ui::art::{DoorPart, darker, rgb},
};

const BETWEEN_LAMPS: f32 = 12.0;

/// Its lamps are lit once it has been walked.
pub fn road(canvas: &Canvas, points: &[Pos2], is_walked: bool) {
    let theme = canvas.theme;
    canvas.stroke(points.to_vec(), 15.0, theme.lip);
    canvas.stroke(points.to_vec(), 12.5, darker(theme.hole, 0.12));
    let (radius, colour) = if is_walked { (3.0, theme.accent) } else { (2.0, theme.edge) };
    let mut ahead = 0.0;
    for pair in points.windows(2) {
        let length = pair[0].distance(pair[1]);
        while ahead < length {
            canvas.painter.circle_filled(pair[0].lerp(pair[1], ahead / length), radius, colour);
            ahead += BETWEEN_LAMPS;
        }
        ahead -= length;
    }
}

/// Behind a door, from 0 to 1.
pub fn lamplight(canvas: &Canvas, centre: Pos2, radius: f32, strength: f32) {
    canvas.glow(centre, radius * 1.7, rgb(0xffc45c).gamma_multiply(strength));
}

/// A vault whose door has gone.
pub fn opened(canvas: &Canvas, treasure: Treasure, centre: Pos2, radius: f32) {
    for part in [DoorPart::Frame, DoorPart::Chamber] {
        canvas.draw(Drawing::Door(part), centre, radius);
    }
    canvas.draw(Drawing::Treasure(treasure), centre, radius * 0.66);
}
