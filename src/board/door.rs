//! The vault's door, which answers each check and opens on a win, and the light that it throws.

use std::{
    f32::consts::{PI, TAU},
    ops::Range,
};

use bevy::prelude::*;
use bevy_egui::egui::{self, emath::easing, lerp, vec2};
use code_breaker_core::{Answer, Phase};

use super::Scene;
use crate::{
    app::timing::{Count, opening, progress, within},
    prelude::*,
    ui::{DoorPose, Light, Lighting, art::rgb},
};

/// A bolt's move.
const SLIDE: f32 = 0.1;

/// The door as it is drawn in this frame.
#[derive(Resource, Default)]
pub struct Door {
    pub centre: egui::Pos2,
    pub radius: f32,
    pose: DoorPose,
}

pub fn animate(
    shown: Shown,
    scene: Res<Scene>,
    mut door: ResMut<Door>,
    mut lighting: ResMut<Lighting>,
    mut activity: ResMut<Activity>,
) {
    let Some(game) = shown.game() else { return };
    let (state, age) = (&game.state, scene.phase_age);
    let (tries, outcome) = (state.clues().len(), game.outcome());
    let opening =
        |span: Range<f32>| if outcome == Some(Outcome::Win) { within(age, span) } else { 0.0 };
    // To and fro, as a combination is dialled.
    let turned = easing::cubic_out(progress(scene.since_check, timing::DIAL));
    let at_try = |rest: fn(f32) -> f32| {
        lerp(rest(tries.saturating_sub(1) as f32)..=rest(tries as f32), turned)
    };
    let mut pose = DoorPose {
        bolt_count: state.rules().positions(),
        dial: at_try(|tries| 1.1 * (tries * PI).cos() + 0.4 * tries),
        wheel: at_try(|tries| 0.3 + 0.42 * (tries * PI).cos())
            + 1.2 * TAU * easing::cubic_in_out(opening(opening::WHEEL)),
        open: easing::sin_in_out(opening(opening::SWING)),
        inside: Some(game.mode().treasure(game)),
        shown: opening(opening::SWING.start + 0.2..opening::END),
        gloom: if outcome == Some(Outcome::Loss) { progress(age, 0.7) } else { 0.0 },
        ..default()
    };
    if game.description().closes_door {
        (pose.open, pose.shown) = (1.0 - easing::sin_in(progress(age, timing::LATCH - SLIDE)), 1.0);
    }
    for (index, bolt) in (0..).zip(&mut pose.bolts[..pose.bolt_count]) {
        *bolt = drawn_back(game, &scene, index).max(opening(opening::WHEEL));
    }

    let best =
        |tries: usize| state.clues()[..tries].iter().map(|it| it.answer.exact).max().unwrap_or(0);
    let closeness = |tries: usize| f32::from(best(tries)) / pose.bolt_count as f32 * 0.5;
    let warmth = lerp(
        closeness(tries.saturating_sub(1))..=closeness(tries),
        progress(scene.since_check - 0.2, 0.5),
    );
    let warmth = lerp(lerp(warmth..=1.0, pose.open)..=-1.0, pose.gloom);

    let rect = scene.door.filter(|it| it.is_positive());
    let radius = rect.map_or(0.0, |it| it.width() / 2.0);
    if scene.layout.door_is_in_case {
        pose.open = 0.0;
    }
    // The latch gives with a jolt.
    let jolt = opening(opening::SWING.start - 0.04..opening::SWING.start + 0.2);
    let shake = vec2(0.0, (jolt * 5.0 * PI).sin() * (1.0 - jolt) * 0.02);
    let centre = rect.unwrap_or(scene.case).center()
        + (vec2(DoorPose::STEP_ASIDE * pose.open, 0.0) + shake) * radius;
    *door = Door { centre, radius, pose };
    lighting.0 = Light {
        centre,
        radius,
        warmth,
        turn: 0.5 * easing::cubic_out(opening(opening::SWING.start..opening::END)),
    };
    if age < opening::STARS + 1.0 || scene.since_check < 1.0 {
        activity.keep_awake();
    }
}

/// From 0 to 1. At a check they all shoot home, and one draws back for each piece in its place.
fn drawn_back(game: &Game, scene: &Scene, bolt: u8) -> f32 {
    let (clues, slots) = (game.state.clues(), game.state.rules().positions());
    let Some((last, earlier)) = clues.split_last() else {
        let is_unlocked = game.state.phase() == Phase::Hiding;
        let is_locking = !game.state.is_over();
        return if is_unlocked {
            1.0
        } else {
            f32::from(is_locking) * (1.0 - progress(scene.phase_age - timing::LATCH + SLIDE, SLIDE))
        };
    };
    let (answer, since): (Answer, f32) = (last.answer, scene.since_check);
    let was_drawn = earlier.last().is_some_and(|clue| bolt < clue.answer.exact);
    let leaving = f32::from(was_drawn) * (1.0 - progress(since, SLIDE));
    if bolt >= answer.exact {
        return leaving;
    }
    let count = Count { answer, slots };
    // A bolt that hesitates strains in its socket first.
    let due = count.at(bolt.saturating_sub(1)) + SLIDE;
    let strain =
        if bolt > 0 && since > due { 0.3 * ((since - due) * 34.0).sin().abs() } else { 0.0 };
    let strain = if since < count.at(bolt) && count.at(bolt) - due > SLIDE { strain } else { 0.0 };
    leaving.max(strain).max(progress(since - count.at(bolt) + SLIDE / 2.0, SLIDE))
}

pub fn end_opening(scene: Res<Scene>, opening: Res<State<Opening>>, mut navigator: Navigator) {
    if *opening == Opening::Running && scene.phase_age >= opening::END {
        navigator.set_opening(Opening::Over);
    }
}

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, door: Res<Door>) {
    let (Some(game), Door { centre, radius, pose }) = (shown.game(), &*door) else { return };
    let canvas = canvases.get(false);
    if pose.open > 0.0 && pose.shown < 1.0 {
        // The light that spills into the room.
        let spill = (pose.shown * PI).sin();
        canvas.glow(
            *centre,
            radius * (1.7 + 0.9 * pose.shown),
            rgb(0xffb733).gamma_multiply(spill),
        );
    }
    canvas.door(*centre, *radius, pose);
    // On its turn, the computer's face is on its page.
    let Some(rival) = game.description().rival.filter(|_| !game.is_computers_turn()) else {
        return;
    };
    let mood = match (game.outcome(), game.state.clues().last()) {
        (Some(Outcome::Win), _) if scene.phase_age > 0.0 => Mood::Conceding,
        (Some(Outcome::Loss), _) => Mood::Gloating,
        (_, Some(_)) if scene.since_check < 0.7 => Mood::Thinking,
        (_, Some(clue)) if clue.answer.exact == 0 => Mood::Gloating,
        (_, Some(_)) => Mood::Thinking,
        (_, None) => Mood::Friendly,
    };
    if !scene.layout.door_is_in_case {
        let size = radius * if *radius < 80.0 { 0.52 } else { 0.38 };
        canvas.draw(
            Drawing::Face(rival, mood),
            *centre + vec2(1.04 * radius - size, radius - size),
            size,
        );
    } else if game.state.phase() != Phase::Hiding {
        let [cell, _] = scene.layout.tools(scene.code);
        let centre = cell.center() + vec2(4.0, 0.0);
        canvas.draw(Drawing::Face(rival, mood), centre, cell.size().min_elem() * 0.38);
    }
}
