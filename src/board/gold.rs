//! The gold that bursts from the open door.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape, Stroke, emath::Rot2, vec2};
use code_breaker_core::Event;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Age, Lifetime, Scene, door::Door};
use crate::{
    app::{
        Happened,
        timing::{opening, progress},
    },
    play::Shown,
    ui::{Canvases, art::rgb},
};

const FLAKES: usize = 70;
const SECONDS: f32 = 1.7;
const AIR_DRAG: f32 = 2.6;

#[derive(Component)]
pub struct Flake {
    colour: egui::Color32,
    /// In radii of the door per second.
    velocity: egui::Vec2,
    spin: f32,
    /// Where it is drawn in this frame, once it has been thrown.
    corners: Option<[egui::Pos2; 4]>,
}

pub fn throw(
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
    for index in 0..FLAKES {
        let velocity =
            egui::Vec2::angled(rng.random_range(-1.25..0.25) * PI) * rng.random_range(1.8..5.6);
        let colour = rgb([0xfff1bf, 0xf0c265, 0xd2962f][index % 3]);
        let flake = Flake { colour, velocity, spin: rng.random_range(-9.0..9.0), corners: None };
        let age = Age(scene.phase_age - opening::SWING.start - rng.random_range(0.3..0.5));
        commands.spawn((Name::new("Gold"), flake, age, Lifetime(SECONDS)));
    }
}

pub fn flutter(door: Res<Door>, mut flakes: Query<(&mut Flake, &Age)>) {
    for (mut flake, &Age(age)) in flakes.iter_mut().filter(|(_, age)| age.0 >= 0.0) {
        let thrown = flake.velocity * (1.0 - (-AIR_DRAG * age).exp()) / AIR_DRAG;
        let centre = door.centre + (thrown + vec2(0.0, 0.5 * age * age)) * door.radius;
        // It shrinks away instead of fading, and flutters by narrowing.
        let size =
            (door.radius * 0.035).max(3.5) * progress(age, 0.08) * progress(SECONDS - age, 0.7);
        let half = vec2(size, size * (0.2 + 0.45 * (age * 11.0 + flake.spin).sin().abs()));
        let turn = Rot2::from_angle(flake.spin * (age + 1.0));
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        flake.corners = Some(corners.map(|corner| centre + turn * (corner * half)));
    }
}

pub fn paint(mut canvases: Canvases, flakes: Query<&Flake>) {
    let canvas = canvases.get(false);
    for flake in &flakes {
        if let Some(corners) = flake.corners {
            canvas.painter.add(Shape::convex_polygon(corners.into(), flake.colour, Stroke::NONE));
        }
    }
}
