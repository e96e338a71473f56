//! Puts the vault's door together from its parts.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Pos2, Vec2, emath::easing, vec2};
use code_breaker_core::Code;

use super::{
    Canvas, Drawing, Placing,
    art::{DoorPart, LEAF, black, rgb},
};
use crate::app::timing::progress;

/// How far the door swings, and how far a bolt draws back as a share of the radius.
const WIDEST: f32 = 0.635 * PI;
const BOLT_TRAVEL: f32 = 0.085;
/// The size of a treasure as a share of the radius, and of any other picture as a share of that.
const TREASURE: f32 = 0.62;
const PICTURE: f32 = 0.8;
const THICKNESS: f32 = 0.17;
/// Where the sparkles stand around the treasure, and their sizes.
const SPARKLES: [(f32, f32, f32); 6] = [
    (0.42, -0.42, 0.13),
    (-0.44, -0.26, 0.08),
    (0.5, 0.12, 0.06),
    (0.98, -0.8, 0.07),
    (0.92, 0.74, 0.08),
    (-0.62, -1.0, 0.055),
];

/// The door at one moment.
#[derive(Clone, Copy, Default)]
pub struct DoorPose {
    pub bolt_count: usize,
    /// For each bolt, clockwise: from 0, shot home, to 1, drawn back.
    pub bolts: [f32; 2 * Code::MAX_LENGTH],
    /// In radians.
    pub dial: f32,
    pub wheel: f32,
    /// From 0, shut, to 1.
    pub open: f32,
    /// What lies behind it.
    pub inside: Option<Drawing>,
    /// From 0 to 1 as the treasure comes forward and the sparkles appear.
    pub shown: f32,
    /// From 0 to 1.
    pub gloom: f32,
}

impl DoorPose {
    /// How many times its radius the door is wide when it stands open.
    pub const OPEN_WIDTH: f32 = 2.75;
    /// How far the vault steps aside for its open door, as a share of its radius.
    pub const STEP_ASIDE: f32 = 0.3;
    /// The size of a picture behind it that is no treasure, as a share of its radius.
    pub const INSIDE: f32 = TREASURE * PICTURE;
}

impl Canvas<'_> {
    pub fn door(&self, centre: Pos2, radius: f32, pose: &DoorPose) {
        let light = Color32::from_gray((255.0 * (1.0 - 0.42 * pose.gloom)) as u8);
        let whole = Placing { tint: light, ..Placing::new(centre, radius) };
        self.place_drawing(Drawing::Door(DoorPart::Frame), whole);
        if let Some(treasure) = pose.inside.filter(|_| pose.open > 0.0) {
            self.chamber(centre, radius, treasure, pose);
        }

        // The hinge is on the left. Past a right angle the inner face shows, which is the same.
        let (sin, cos) = (pose.open * WIDEST).sin_cos();
        let middle = centre + vec2(LEAF * radius * (cos - 1.0), 0.0);
        let radii = vec2(cos, 1.0 + 0.07 * sin) * radius;
        let mut leaf = Placing { centre: middle, radii, perspective: 0.09 * sin, ..whole };
        if pose.open > 0.0 {
            // The face in view is the outer one, until the door has passed a right angle.
            let depth = THICKNESS * radius * sin;
            let back = if cos > 0.0 { depth } else { -depth };
            leaf.centre.x -= if cos > 0.0 { depth } else { 0.0 };
            let layers = (depth / (radii.x.abs() * 0.12).max(1.5)).ceil().clamp(1.0, 24.0);
            for layer in (1..=layers as u8).rev() {
                let centre = leaf.centre + vec2(back * f32::from(layer) / layers, 0.0);
                let radii = vec2(radii.x.abs().max(2.0).copysign(cos), radii.y);
                self.place_drawing(
                    Drawing::Door(DoorPart::Edge),
                    Placing { centre, radii, ..leaf },
                );
            }
        }
        self.bolts(leaf, pose);
        self.place_drawing(Drawing::Door(DoorPart::Leaf), leaf);
        self.place_drawing(Drawing::Door(DoorPart::Dial), Placing { turn: pose.dial, ..leaf });
        let spokes = Placing { turn: pose.wheel, ..leaf };
        if !self.theme.is_flat {
            let under = spokes.centre + vec2(0.02 * radii.x.abs(), 0.035 * radius);
            self.place_drawing(
                Drawing::Door(DoorPart::Spokes),
                Placing { centre: under, tint: black(0.6), ..spokes },
            );
        }
        self.place_drawing(Drawing::Door(DoorPart::Spokes), spokes);
        self.place_drawing(Drawing::Door(DoorPart::Hub), leaf);
    }

    /// They fill clockwise and none stands for a slot, so they tell only a number.
    fn bolts(&self, leaf: Placing, pose: &DoorPose) {
        for (index, &drawn) in pose.bolts[..pose.bolt_count].iter().enumerate() {
            let turn = TAU * (index as f32 + 0.5) / pose.bolt_count as f32;
            let is_lit = drawn > 0.6;
            if is_lit && pose.open == 0.0 {
                let at = leaf.centre + Vec2::angled(turn - PI / 2.0) * leaf.radii * 0.87;
                self.glow(
                    at,
                    leaf.radii.y * 0.3,
                    self.theme.exact.gamma_multiply(0.9 * (1.0 - pose.gloom)),
                );
            }
            let part = if is_lit { DoorPart::LitBolt } else { DoorPart::Bolt };
            self.place_drawing(
                Drawing::Door(part),
                Placing { turn, shift: vec2(0.0, BOLT_TRAVEL * drawn), ..leaf },
            );
        }
    }

    fn chamber(&self, centre: Pos2, radius: f32, treasure: Drawing, pose: &DoorPose) {
        self.draw(Drawing::Door(DoorPart::Chamber), centre, radius);
        if !matches!(treasure, Drawing::Treasure(_)) {
            // Many emblems are brass, and would be lost on gold.
            self.draw(Drawing::Door(DoorPart::Velvet), centre, radius);
        }
        let size = radius * (TREASURE - 0.16 * (1.0 - easing::back_out(pose.shown)));
        let room = if matches!(treasure, Drawing::Treasure(_)) { 1.0 } else { PICTURE };
        self.draw(treasure, centre, size * room);
        // The light is blinding at first, and the treasure comes out of it.
        let flash = pose.open.min(0.3) / 0.3 * (1.0 - pose.shown).powi(2);
        if flash > 0.0 {
            self.glow(centre, radius * 1.1, rgb(0xffeaa0).gamma_multiply(flash));
        }
        // Other pictures reach further, and some have a sparkle of their own.
        let outside = if matches!(treasure, Drawing::Treasure(_)) { 0 } else { 3 };
        for (&(x, y, size), place) in SPARKLES.iter().zip(0_u8..).skip(outside) {
            let age = progress(pose.shown - 0.3 - 0.06 * f32::from(place), 0.4);
            let swell = age + 0.7 * (age * PI).sin();
            let sparkle = Placing::new(
                centre + vec2(x, y) * radius * (0.8 + 0.2 * age),
                size * radius * swell,
            );
            self.place_drawing(Drawing::Sparkle, Placing { turn: (1.0 - age) * 1.2, ..sparkle });
        }
    }
}
