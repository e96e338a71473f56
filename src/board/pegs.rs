//! The pegs on the board. Each frame they are compared with the match, so no burst of moves can
//! leave the picture wrong.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, lerp, vec2};
use code_breaker_core::{Event, Match, Phase, Piece};

use super::{
    Age, Lifetime,
    motion::{Scene, progress},
};
use crate::{
    play::{Happened, Session},
    timing::{FLIGHT, FLIP},
    ui::Easel,
};

const SQUASH: f32 = 0.1;
const LIFT: f32 = 0.16;
const BETWEEN_FLIPS: f32 = 0.11;

#[derive(Component, Debug)]
#[require(Age)]
pub struct Peg {
    /// `None` is the padlock row.
    pub row: Option<usize>,
    pub slot: usize,
    /// `None` is face down.
    pub face: Option<Piece>,
    /// What the match has here. `None` is a hidden piece, which the board is never told.
    stands_for: Option<Piece>,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    FromTray,
    /// Lands without a flight, whose start would name the piece.
    Dropped,
    Turning,
    Leaving,
}

type Spot = (Option<usize>, usize);

fn wanted(round: &Match) -> Vec<(Spot, Option<Piece>)> {
    let mut pegs = Vec::new();
    for (row, clue) in round.clues().iter().enumerate() {
        pegs.extend(
            clue.guess
                .pieces()
                .iter()
                .enumerate()
                .map(|(slot, &piece)| ((Some(row), slot), Some(piece))),
        );
    }
    let draft_row = draft_row(round);
    for (slot, &piece) in round.draft().slots().iter().enumerate() {
        if piece.is_some() {
            pegs.push(((draft_row, slot), piece));
        }
        if draft_row.is_some() {
            pegs.push(((None, slot), round.revealed_code().map(|code| code.pieces()[slot])));
        }
    }
    pegs
}

fn draft_row(round: &Match) -> Option<usize> {
    (round.phase() != Phase::Hiding).then_some(round.clues().len())
}

pub(super) fn follow_match(
    mut commands: Commands,
    session: Res<Session>,
    scene: Res<Scene>,
    mut happened: MessageReader<Happened>,
    mut pegs: Query<(Entity, &mut Peg, &mut Age)>,
) {
    let Some(round) = session.game().map(|game| &game.round) else { return };
    let hiding = round.phase() == Phase::Hiding;
    // A piece placed on its own twin changes nothing in the match, but is still seen to land.
    let placed: Vec<Spot> = happened
        .read()
        .filter_map(|happening| match happening {
            Happened::Moved { event: Event::Placed { slot, .. }, hiding: was }
                if *was == hiding =>
            {
                Some((draft_row(round), *slot))
            }
            _ => None,
        })
        .collect();

    let mut missing = wanted(round);
    for (entity, mut peg, mut age) in &mut pegs {
        let spot = (peg.row, peg.slot);
        if peg.row.is_none() && round.phase() == Phase::Guessing {
            // The guesser may be looking already, so the turn of a hidden peg is cut short.
            peg.face = None;
        }
        if peg.motion == Motion::Leaving {
            continue;
        }
        let found =
            missing.iter().position(|&(at, _)| at == spot).filter(|_| !placed.contains(&spot));
        match found {
            Some(index) if missing[index].1 == peg.stands_for => {
                missing.swap_remove(index);
            }
            Some(index) if peg.row.is_none() && !hiding => {
                (peg.stands_for, peg.motion) = (missing.swap_remove(index).1, Motion::Turning);
                let wait =
                    if round.is_over() { BETWEEN_FLIPS * (peg.slot + 1) as f32 } else { 0.0 };
                age.0 = scene.phase_age.min(0.0) - wait;
            }
            _ => {
                (peg.motion, age.0) = (Motion::Leaving, 0.0);
                commands.entity(entity).insert(Lifetime(LIFT));
            }
        }
    }
    for ((row, slot), stands_for) in missing {
        let motion = match row {
            _ if scene.fresh => Motion::Still,
            Some(_) => Motion::FromTray,
            None => Motion::Dropped,
        };
        // Whoever resumes a half-built code may not be the one who built it.
        let face = stands_for.filter(|_| !(scene.fresh && hiding));
        commands.spawn((Name::new("Peg"), Peg { row, slot, face, stands_for, motion }));
    }
}

pub(super) fn turn_over(mut pegs: Query<(&mut Peg, &Age)>) {
    for (mut peg, age) in &mut pegs {
        if peg.motion == Motion::Turning && age.0 >= FLIP / 2.0 {
            peg.face = peg.stands_for;
        }
    }
}

pub(super) fn paint(mut easel: Easel, scene: Res<Scene>, pegs: Query<(&Peg, &Age)>) {
    let mut canvas = easel.canvas(false);
    // Oldest first, so that a flying peg passes over the resting ones.
    for (peg, &Age(age)) in pegs.iter().sort_by::<&Age>(|a, b| b.0.total_cmp(&a.0)) {
        let row = peg.row.and_then(|row| scene.rows.get(row).copied()).unwrap_or(scene.layout.code);
        let mut centre = scene.layout.slot(row, peg.slot).center();
        let mut radii = egui::Vec2::splat(row.peg_radius);
        let mut opacity = 1.0;
        match (peg.motion, peg.face) {
            (Motion::FromTray, Some(piece)) if age < FLIGHT => {
                // It starts under way, so that the first frame already shows the input.
                let flown = lerp(0.12..=1.0, age / FLIGHT);
                let (start, start_radius) = scene.layout.tray_peg(piece.index());
                let arc = (flown * PI).sin() * start.distance(centre).min(300.0) * 0.22;
                centre = start.lerp(centre, flown) - vec2(0.0, arc);
                radii = egui::Vec2::splat(lerp(start_radius..=row.peg_radius, flown));
            }
            (Motion::Dropped, _) if age < FLIGHT => radii *= lerp(1.3..=1.0, age / FLIGHT),
            (Motion::FromTray | Motion::Dropped, _) => {
                let squash = 0.13 * (progress(age - FLIGHT, SQUASH) * PI).sin();
                centre.y += radii.y * squash;
                radii = radii * vec2(1.0 + squash, 1.0 - squash);
            }
            (Motion::Turning, _) => radii.x *= (progress(age, FLIP) * PI).cos().abs().max(0.04),
            (Motion::Leaving, _) => {
                let lifted = lerp(0.15..=1.0, progress(age, LIFT));
                centre.y -= row.peg_radius * 0.8 * lifted;
                opacity = (1.0 - lifted).powi(2);
            }
            (Motion::Still, _) => {}
        }
        canvas.faded(opacity, |canvas| canvas.peg(peg.face, centre, radii));
    }
}
