//! The pegs on the board. Each frame they are compared with the match, so no burst of moves can
//! leave the picture wrong.

use bevy::prelude::*;
use code_breaker_core::{Event, Match, Phase, Piece};

use super::{
    Age, Lifetime, Scene,
    motion::{LIFT, Motion, Pose},
};
use crate::{
    app::timing::{BETWEEN_FLIPS, opening},
    prelude::*,
};

#[derive(Component, Debug)]
#[require(Age, Pose)]
pub struct Peg {
    /// `None` is the padlock row.
    pub row: Option<usize>,
    pub slot: usize,
    /// `None` is face down.
    pub face: Option<Piece>,
    /// What the match has here. `None` is a hidden piece, which the board is never told.
    pub stands_for: Option<Piece>,
}

pub type Spot = (Option<usize>, usize);

fn wanted(game: &Game) -> Vec<(Spot, Option<Piece>)> {
    let state = &game.state;
    let mut pegs = Vec::new();
    for (row, clue) in state.shown().rows.iter().enumerate() {
        // A covered piece has no peg. Its cover is painted with the answer.
        let seen = clue.pieces().enumerate().filter(|(_, piece)| piece.is_some());
        pegs.extend(seen.map(|(slot, piece)| ((Some(row), slot), piece)));
    }
    let draft_row = draft_row(state);
    for (slot, &piece) in state.draft().slots().iter().enumerate() {
        if piece.is_some() {
            pegs.push(((draft_row, slot), piece));
        }
        if draft_row.is_some() {
            pegs.push(((None, slot), game.open_code().map(|code| code.pieces()[slot])));
        }
    }
    pegs
}

pub fn draft_row(state: &Match) -> Option<usize> {
    (state.phase() != Phase::Hiding).then_some(state.clues().len())
}

/// The slots that get a new peg, even if it is the twin of the old one, and how it gets there.
fn arrivals_of(event: Event, dropped: bool, state: &Match) -> Vec<(usize, Motion)> {
    let (here, draft) = (draft_row(state), state.draft());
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
    shown: Shown,
    scene: Res<Scene>,
    mut happened: MessageReader<Happened>,
    mut pegs: Query<(Entity, &mut Peg, &mut Motion, &mut Age)>,
) {
    let Some(game) = shown.game() else { return };
    let state = &game.state;
    let hiding = state.phase() == Phase::Hiding;
    let (mut arrivals, mut last_event) = (Vec::new(), None);
    for happening in happened.read() {
        if let Happened::Moved { event, hiding: was_hiding, dropped } = *happening
            && was_hiding == hiding
        {
            last_event = Some(event);
            arrivals.extend(arrivals_of(event, dropped, state));
        }
    }
    let arrival = |(row, slot): Spot| {
        arrivals
            .iter()
            .rfind(|(to, _)| (draft_row(state), *to) == (row, slot))
            .map(|&(_, motion)| motion)
    };

    // Whoever resumes a half-built code may not be the one who built it, so its pegs stay face
    // down, also when they are moved or copied.
    let may_show = match last_event {
        _ if !hiding => true,
        Some(Event::Placed { .. }) => true,
        Some(_) => pegs.iter().all(|(_, peg, ..)| peg.face.is_some()),
        None => false,
    };
    let mut missing = wanted(game);
    for (entity, mut peg, mut motion, mut age) in &mut pegs {
        let spot = (peg.row, peg.slot);
        if peg.row.is_none() && game.open_code().is_none() && state.phase() == Phase::Guessing {
            // The guesser may be looking already, so a peg that is turning or leaving hides at once.
            peg.face = None;
        }
        if *motion == Motion::Leaving {
            continue;
        }
        let found =
            missing.iter().position(|&(at, _)| at == spot).filter(|_| arrival(spot).is_none());
        match found {
            Some(index) if missing[index].1 == peg.stands_for => {
                missing.swap_remove(index);
            }
            Some(index) if peg.row.is_none() && !hiding => {
                (peg.stands_for, *motion) = (missing.swap_remove(index).1, Motion::Turning);
                let first = match game.outcome() {
                    Some(Outcome::Win) => opening::DRUMS,
                    Some(Outcome::Loss) => 2.0 * BETWEEN_FLIPS,
                    None => 0.0,
                };
                // Drums that hide a code turn together, so that none stays readable.
                let wait = if state.is_over() { BETWEEN_FLIPS * peg.slot as f32 } else { 0.0 };
                age.0 = scene.phase_age.min(0.0) - first - wait;
            }
            _ if matches!(arrival(spot), Some(Motion::Flying(Some(_)))) => {
                commands.entity(entity).despawn()
            }
            _ => {
                (*motion, age.0) = (Motion::Leaving, 0.0);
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
        commands.spawn((Name::new("Peg"), Peg { row, slot, face, stands_for }, motion));
    }
}

pub(super) fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    pegs: Query<(&Peg, &Pose, &Age)>,
) {
    let Some(state) = shown.game().map(|game| &game.state) else { return };
    let mut canvas = canvases.get(false);
    // Oldest first, so that a flying peg passes over the resting ones.
    for (peg, pose, _) in pegs.iter().sort_by::<&Age>(|a, b| b.0.total_cmp(&a.0)) {
        scene.in_row(&mut canvas, peg.row, state, |canvas| {
            canvas.faded(pose.opacity, |canvas| canvas.peg(peg.face, pose.centre, pose.radii));
            canvas.draw(
                Drawing::Sparkle,
                pose.centre - pose.radii * 0.56,
                pose.radii.x * 0.5 * pose.glint,
            );
            if let Some(radius) = pose.pin {
                canvas.badge(Icon::Pin, pose.centre, radius, canvas.theme.lock);
            }
        });
    }
}
