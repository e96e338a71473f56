//! What sets each place's door apart: the arms of its wheel, the studs around it, and its enamel.

use bevy_egui::egui::Color32;

use super::{CENTRE, Paint, darker, rgb, sketch::Sketch};
use crate::app::Place;

pub struct Ornament {
    /// How many, and the path of the one at twelve o'clock.
    arms: (usize, &'static str),
    /// The same, around its own centre.
    studs: (usize, &'static str),
    pub enamel: Color32,
    /// Whether a ring joins the arms.
    pub has_rim: bool,
}

impl Ornament {
    #[rustfmt::skip]
    pub fn of(place: Place) -> Self {
        let (arms, studs, enamel, has_rim) = match place {
            Place::Fair => ((8, "M-1.5-10V-38H-6V-44Q0-53 6-44V-38H1.5V-10Z"), (14, "M-7-6H7L0 7Z"), 0xd8384a, true),
            Place::Castle => ((4, "M-3-10L-5-34L-15-40L-5-42L0-52L5-42L15-40L5-34L3-10Z"), (12, "M-8 5V-6H-3V-1H3V-6H8V5Z"), 0x2c4aa8, false),
            Place::Lighthouse => ((8, "M0-53L7-18L0-8L-7-18Z"), (10, "M-13 4Q-4 4 0-5Q7-7 9-1Q3-2 4 2L13 4V6H-13Z"), 0x1f62b0, true),
            Place::Jungle => ((5, "M0-8Q-22-30 6-52Q16-28 0-8Z"), (11, "M-11 3Q-2-11 11-3Q2 9-11 3Z"), 0x1c8a3c, false),
            Place::Mine => ((3, "M-3-10V-40Q-14-40-26-32Q-16-51 0-50Q16-51 26-32Q14-40 3-40V-10Z"), (8, "M-3-6H3L6.5 0L3 6H-3L-6.5 0Z"), 0x6a3cd0, false),
            Place::IcePalace => ((6, "M-2-10V-28L-12-37L-10-40L-2-34V-46L0-53L2-46V-34L10-40L12-37L2-28V-10Z"), (18, "M0-7L3.5 0L0 7L-3.5 0Z"), 0x3c9cdc, false),
            Place::Pyramids => ((12, "M-5-17L0-50L5-17Z"), (12, "M-8 6L0-7L8 6Z"), 0x1a8a94, false),
            Place::Volcano => ((6, "M-6-12Q-14-28-3-38Q3-44 0-53Q16-40 8-28Q4-20 6-12Z"), (14, "M-5 6Q-7 0-2-3L0-8Q8 0 5 6Z"), 0xd83c14, false),
            Place::Wreck => ((8, "M-2.5-10V-33Q-7-44-3-50Q0-53 3-50Q7-44 2.5-33V-10Z"), (7, "M0-7L2-2L7-2L3 1.5L4.5 7L0 3.5L-4.5 7L-3 1.5L-7-2L-2-2Z"), 0x14787c, true),
            Place::Train => ((10, "M-2-10V-38H-14V-44H-5L-4-51H4L5-44H14V-38H2V-10Z"), (24, "M-2-7H2V7H-2Z"), 0xa82840, false),
            Place::Garden => ((5, "M0-9Q-26-32-7-51L0-44L7-51Q26-32 0-9Z"), (15, "M0 6Q-8-1-2.5-6L0-3.5L2.5-6Q8-1 0 6Z"), 0xd85c98, false),
            Place::Ball => ((4, "M0-10C-30-30-16-56 0-41C16-56 30-30 0-10Z"), (8, "M0-2Q6-6 12-5Q11 5 5 4L0 1L-5 4Q-11 5-12-5Q-6-6 0-2Z"), 0x6a2ca0, false),
            Place::Moon => ((5, "M0-53L13-17L0-8L-13-17Z"), (13, "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z"), 0x3c2c9c, false),
        };
        Self { arms, studs, enamel: rgb(enamel), has_rim }
    }

    pub fn draw_arms(&self, sketch: &mut Sketch) {
        sketch.around(self.arms.0, |arm, _| {
            arm.line(self.arms.1, 1.6, darker(self.enamel, 0.75));
            arm.shape(self.arms.1, Paint::gold());
        });
    }

    pub fn draw_studs(&self, sketch: &mut Sketch) {
        sketch.around(self.studs.0, |sketch, _| {
            sketch.part((CENTRE.0, -65.5), 0.9, 0.0, |it| it.shape(self.studs.1, Paint::gold()));
        });
    }
}
