//! The confetti of a win.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape, Stroke, emath::Rot2, vec2};
use code_breaker_core::{Event, Piece};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Age, Lifetime,
    scene::{Scene, progress},
};
use crate::{happened::Happened, play::Shown, ui::Canvases};

const SCRAPS: usize = 120;
const SECONDS: f32 = 2.4;
const AIR_DRAG: f32 = 2.6;

#[derive(Component)]
pub(super) struct Scrap {
    colour_of: Piece,
    /// Across the padlock row, from 0 to 1.
    start: f32,
    /// In widths of the case per second.
    velocity: egui::Vec2,
    spin: f32,
    /// Where it is drawn in this frame, once it has been thrown.
    corners: Option<[egui::Pos2; 4]>,
}

pub(super) fn throw(
    mut commands: Commands,
    shown: Shown,
    scene: Res<Scene>,
    mut happened: MessageReader<Happened>,
) {
    let scored = happened
        .read()
        .filter(|it| matches!(it, Happened::Moved { event: Event::Scored(_), .. }))
        .count();
    let Some(game) = shown.game().filter(|_| scored > 0) else { return };
    let mut rng = ChaCha8Rng::seed_from_u64(game.id);
    for colour_of in game.round.rules().pieces().cycle().take(SCRAPS) {
        let velocity =
            egui::Vec2::angled(rng.random_range(-0.12..1.12) * PI) * rng.random_range(0.3..2.4);
        let scrap = Scrap {
            colour_of,
            start: rng.random_range(0.1..0.8),
            velocity,
            spin: rng.random_range(-9.0..9.0),
            corners: None,
        };
        // It waits, so as not to hide the code turning over.
        let age = Age(scene.phase_age - rng.random_range(0.55..0.8));
        commands.spawn((Name::new("Confetti"), scrap, age, Lifetime(SECONDS)));
    }
}

pub(super) fn flutter(scene: Res<Scene>, mut scraps: Query<(&mut Scrap, &Age)>) {
    let (row, unit) = (scene.layout.code.rect, scene.layout.case.width());
    for (mut scrap, &Age(age)) in scraps.iter_mut().filter(|(_, age)| age.0 >= 0.0) {
        let thrown = scrap.velocity * (1.0 - (-AIR_DRAG * age).exp()) / AIR_DRAG;
        let centre =
            row.lerp_inside(vec2(scrap.start, 0.5)) + (thrown + vec2(0.0, 0.16 * age * age)) * unit;
        // It shrinks away instead of fading, and flutters by narrowing.
        let size = 6.0 * progress(age, 0.08) * progress(SECONDS - age, 0.7);
        let half = vec2(size, size * (0.2 + 0.45 * (age * 11.0 + scrap.spin).sin().abs()));
        let turn = Rot2::from_angle(scrap.spin * (age + 1.0));
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        scrap.corners = Some(corners.map(|corner| centre + turn * (corner * half)));
    }
}

pub(super) fn paint(mut canvases: Canvases, scraps: Query<&Scrap>) {
    let canvas = canvases.get(false);
    for scrap in &scraps {
        if let Some(corners) = scrap.corners {
            let colour = canvas.theme.piece(scrap.colour_of);
            canvas.painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
        }
    }
}
