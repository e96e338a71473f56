//! The pegs on the board. Each frame they are compared with the match, so no burst of moves can
//! leave the picture wrong.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, lerp, vec2};
use code_breaker_core::{Event, Match, Phase, Piece};

use super::{
    Age, Lifetime,
    scene::{Scene, progress},
};
use crate::{
    play::{Game, Happened, Session},
    timing::{FLIGHT, FLIP},
    ui::{Easel, Grip, Icon},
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
    /// Flies from another spot, or with `None` from the tray.
    Flying(Option<Spot>),
    /// Lands without a flight: it was dragged here, or its start would name a hidden piece.
    Dropped,
    Turning,
    Leaving,
}

type Spot = (Option<usize>, usize);

fn wanted(game: &Game) -> Vec<(Spot, Option<Piece>)> {
    let round = &game.round;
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
            pegs.push(((None, slot), game.open_code().map(|code| code.pieces()[slot])));
        }
    }
    pegs
}

fn draft_row(round: &Match) -> Option<usize> {
    (round.phase() != Phase::Hiding).then_some(round.clues().len())
}

/// The slots that get a new peg, even if it is the twin of the old one, and how it gets there.
fn arrivals_of(event: Event, dropped: bool, round: &Match) -> Vec<(usize, Motion)> {
    let (here, draft) = (draft_row(round), round.draft());
    match event {
        Event::Placed { slot, .. } if dropped || here.is_none() => vec![(slot, Motion::Dropped)],
        Event::Placed { slot, .. } => vec![(slot, Motion::Flying(None))],
        Event::Swapped(one, other) => [(one, other), (other, one)]
            .map(|(to, from)| (to, Motion::Flying(Some((here, from)))))
            .into(),
        Event::Entered => {
            (0..draft.slots().len()).map(|slot| (slot, Motion::Flying(None))).collect()
        }
        Event::Copied { row } => (0..draft.slots().len())
            .filter(|&slot| !draft.is_pinned(slot))
            .map(|slot| (slot, Motion::Flying(Some((Some(row), slot)))))
            .collect(),
        _ => Vec::new(),
    }
}

pub(super) fn follow_match(
    mut commands: Commands,
    session: Res<Session>,
    scene: Res<Scene>,
    mut happened: MessageReader<Happened>,
    mut pegs: Query<(Entity, &mut Peg, &mut Age)>,
) {
    let Some(game) = session.game() else { return };
    let round = &game.round;
    let hiding = round.phase() == Phase::Hiding;
    let (mut arrivals, mut last_event) = (Vec::new(), None);
    for happening in happened.read() {
        if let Happened::Moved { event, hiding: was_hiding, dropped } = *happening
            && was_hiding == hiding
        {
            last_event = Some(event);
            arrivals.extend(arrivals_of(event, dropped, round));
        }
    }
    let arrival = |(row, slot): Spot| {
        arrivals
            .iter()
            .rfind(|(to, _)| (draft_row(round), *to) == (row, slot))
            .map(|&(_, motion)| motion)
    };

    // Whoever resumes a half-built code may not be the one who built it, so its pegs stay face
    // down, also when they are moved or copied.
    let may_show = match last_event {
        _ if !hiding => true,
        Some(Event::Placed { .. }) => true,
        Some(_) => pegs.iter().all(|(_, peg, _)| peg.face.is_some()),
        None => false,
    };
    let mut missing = wanted(game);
    for (entity, mut peg, mut age) in &mut pegs {
        let spot = (peg.row, peg.slot);
        if peg.row.is_none() && game.open_code().is_none() && round.phase() == Phase::Guessing {
            // The guesser may be looking already, so a peg that is turning or leaving hides at once.
            peg.face = None;
        }
        if peg.motion == Motion::Leaving {
            continue;
        }
        let found =
            missing.iter().position(|&(at, _)| at == spot).filter(|_| arrival(spot).is_none());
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
            _ if matches!(arrival(spot), Some(Motion::Flying(Some(_)))) => {
                commands.entity(entity).despawn()
            }
            _ => {
                (peg.motion, age.0) = (Motion::Leaving, 0.0);
                commands.entity(entity).insert(Lifetime(LIFT));
            }
        }
    }
    for ((row, slot), stands_for) in missing {
        let usual = match row {
            _ if scene.fresh => Motion::Still,
            Some(_) => Motion::Flying(None),
            None => Motion::Dropped,
        };
        let motion = arrival((row, slot)).unwrap_or(usual);
        let face = stands_for.filter(|_| may_show);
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

pub(super) fn paint(
    mut easel: Easel,
    session: Res<Session>,
    scene: Res<Scene>,
    pegs: Query<(&Peg, &Age)>,
) {
    let Some(round) = session.game().map(|game| &game.round) else { return };
    let mut canvas = easel.canvas(false);
    // Oldest first, so that a flying peg passes over the resting ones.
    for (peg, &Age(age)) in pegs.iter().sort_by::<&Age>(|a, b| b.0.total_cmp(&a.0)) {
        let row = scene.shown(peg.row, round);
        let in_draft = peg.row == draft_row(round) && peg.motion != Motion::Leaving;
        let dragged = in_draft
            .then(|| canvas.controls.drags().find(|&(grip, _)| grip == Grip::Slot(peg.slot)))
            .flatten();
        let mut centre = scene.layout.slot(row, peg.slot).center();
        let mut radii = egui::Vec2::splat(row.peg_radius);
        let mut opacity = 1.0;
        match (peg.motion, peg.face) {
            (Motion::Flying(from), Some(piece)) if age < FLIGHT => {
                // It starts under way, so that the first frame already shows the input.
                let flown = lerp(0.12..=1.0, age / FLIGHT);
                let (start, start_radius) =
                    from.map_or(scene.layout.tray_peg(piece.index()), |(row, slot)| {
                        let row = scene.shown(row, round);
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
            (Motion::Turning, _) => radii.x *= (progress(age, FLIP) * PI).cos().abs().max(0.04),
            (Motion::Leaving, _) => {
                let lifted = lerp(0.15..=1.0, progress(age, LIFT));
                centre.y -= row.peg_radius * 0.8 * lifted;
                radii *= 1.0 - 0.5 * lifted;
                opacity = 1.0 - lifted;
            }
            (Motion::Still, _) => {}
        }
        if in_draft && round.draft().lifted() == Some(peg.slot) {
            centre.y -= row.peg_radius * 0.3;
        }
        if let Some((_, at)) = dragged {
            (centre, radii) = (at, radii * 1.1);
        }
        scene.in_row(&mut canvas, peg.row, round, |canvas| {
            canvas.faded(opacity, |canvas| canvas.peg(peg.face, centre, radii));
            if in_draft && round.draft().is_pinned(peg.slot) {
                canvas.badge(Icon::Pin, centre, row.peg_radius, canvas.theme.lock);
            }
        });
    }
}
