//! Moves the pegs.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, emath::easing, lerp, vec2};

use super::{
    Age, Scene,
    pegs::{Peg, Spot, draft_row},
};
use crate::{
    app::timing::{FLIGHT, FLIP, progress},
    play::Shown,
    ui::{Controls, Grip},
};

const SQUASH: f32 = 0.1;
const GLINT: f32 = 0.32;
pub const LIFT: f32 = 0.16;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// Flies from another spot, or with `None` from the tray.
    Flying(Option<Spot>),
    /// Lands without a flight: it was dragged here, or its start would name a hidden piece.
    Dropped,
    Turning,
    Leaving,
}

/// Where and how a peg is drawn in this frame.
#[derive(Component, Default)]
pub struct Pose {
    pub centre: Pos2,
    pub radii: egui::Vec2,
    pub opacity: f32,
    /// From 0 to 1, as the light catches a peg that has just been seated.
    pub glint: f32,
    /// The radius that its pin is sized for, if it has one.
    pub pin: Option<f32>,
}

pub(super) fn move_pegs(
    shown: Shown,
    scene: Res<Scene>,
    controls: Res<Controls>,
    mut pegs: Query<(&mut Peg, &Motion, &Age, &mut Pose)>,
) {
    let Some(state) = shown.game().map(|game| &game.state) else { return };
    for (mut peg, &motion, &Age(age), mut pose) in &mut pegs {
        if motion == Motion::Turning && age >= FLIP / 2.0 {
            peg.face = peg.stands_for;
        }
        let row = scene.shown(peg.row, state);
        let in_draft = peg.row == draft_row(state) && motion != Motion::Leaving;
        let dragged = controls.drags().find(|&(grip, _)| in_draft && grip == Grip::Slot(peg.slot));
        let mut centre = scene.layout.slot(row, peg.slot).center();
        let mut radii = egui::Vec2::splat(row.peg_radius);
        let mut opacity = 1.0;
        match (motion, peg.face) {
            (Motion::Flying(from), Some(piece)) if age < FLIGHT => {
                // It starts under way, so that the first frame already shows the input.
                let flown = lerp(0.12..=1.0, age / FLIGHT);
                let (start, start_radius) =
                    from.map_or(scene.layout.tray_peg(piece.index()), |(row, slot)| {
                        let row = scene.shown(row, state);
                        (scene.layout.slot(row, slot).center(), row.peg_radius)
                    });
                let arc = (flown * PI).sin() * start.distance(centre).min(300.0) * 0.16;
                centre = start.lerp(centre, flown) - (centre - start).normalized().rot90() * arc;
                radii = egui::Vec2::splat(lerp(start_radius..=row.peg_radius, flown));
            }
            (Motion::Dropped, _) if age < FLIGHT => radii *= lerp(1.3..=1.0, age / FLIGHT),
            (Motion::Flying(_) | Motion::Dropped, _) => {
                let squash = 0.13 * (progress(age - FLIGHT, SQUASH) * PI).sin();
                centre.y += radii.y * squash;
                radii = radii * vec2(1.0 + squash, 1.0 - squash);
            }
            (Motion::Turning, _) => {
                // One face rolls down out of sight, and the next rolls in from above.
                let turned = easing::sin_in_out(progress(age, FLIP));
                let (sin, cos) = ((turned - turned.round()) * PI).sin_cos();
                centre.y += row.peg_radius * sin;
                radii.y *= cos.max(0.04);
                opacity = cos.max(0.0).sqrt();
            }
            (Motion::Leaving, _) => {
                let lifted = lerp(0.15..=1.0, progress(age, LIFT));
                centre.y -= row.peg_radius * 0.8 * lifted;
                radii *= 1.0 - 0.5 * lifted;
                opacity = 1.0 - lifted;
            }
            (Motion::Still, _) => {}
        }
        if in_draft && state.draft().lifted() == Some(peg.slot) {
            centre.y -= row.peg_radius * 0.3;
        }
        if let Some((_, at)) = dragged {
            (centre, radii) = (at, radii * 1.1);
        }
        let is_seated = matches!(motion, Motion::Flying(_) | Motion::Dropped) && peg.face.is_some();
        let glint = if is_seated { (progress(age - FLIGHT, GLINT) * PI).sin() } else { 0.0 };
        let pin = (in_draft && state.draft().is_pinned(peg.slot)).then_some(row.peg_radius);
        *pose = Pose { centre, radii, opacity, glint, pin };
    }
}
