//! Takes a run from each lock to the next, and in the end to its result.

use bevy::prelude::*;
use bevy_egui::egui::{emath::easing, lerp, vec2};
use code_breaker_core::{Date, HeistLock, Twist};
use code_breaker_history::HeistRun;

use super::lock::{self, practice_kind, twist_of};
use crate::{
    app::timing::progress,
    features::prelude::*,
    ui::{DoorPose, art::NEXT_DOOR},
};

/// From the end of a door's opening until the next lock.
const PAUSE: f32 = 0.8;
/// For reading why the last answer was wrong, or which clue lied.
const LONG_PAUSE: f32 = 2.6;

/// For how many seconds a lock that is over with has stayed on screen.
#[derive(Resource, Default)]
pub struct Pause(f32);

/// It is made while the player thinks, since a hard one can take a slow phone some seconds.
#[derive(Resource, Default)]
pub struct NextLock(Task<(Date, Option<Twist>), HeistLock>);

pub fn make_next_lock(
    matches: Res<Matches>,
    mut next: ResMut<NextLock>,
    mut budget: ResMut<FrameBudget>,
) {
    let wanted = match matches.current().map(Game::kind) {
        Some(Kind::Heist(run)) if !run.solving().is_over() => {
            Some((run.day, twist_of(run.solving())))
        }
        _ => None,
    };
    next.0.pursue(wanted, &mut budget, |&(day, twist)| HeistLock::of_day(day, twist));
}

pub fn move_on(
    next: Res<NextLock>,
    mut starter: Starter,
    mut pause: ResMut<Pause>,
    mut actions: MessageReader<Action>,
    mut activity: ResMut<Activity>,
    time: Res<Time<Real>>,
) {
    let is_skipped = actions.read().filter(|&&it| it == Action::FinishOpening).count() > 0;
    let Some(game) = starter.matches.kept(ModeId::Heist) else { return };
    let Kind::Heist(run) = game.kind() else { return };
    let (latest, is_solved) = (starter.history.heists().latest(run), game.state.is_over());
    let goes_on = starter.history.heists().goes_on(latest);
    let is_shown = starter.matches.current().is_some_and(|it| it.mode_id() == ModeId::Heist);
    if goes_on && latest.solved() == run.solved() {
        pause.0 = 0.0;
        if latest != run && !is_solved {
            let caught_up = Game { mode: Kind::Heist(latest).into(), ..game.clone() };
            starter.matches.keep(caught_up);
        }
        return;
    }
    if starter.is_generating() || goes_on && !is_shown {
        return;
    }
    if is_shown && (is_solved || run.is_over()) && !is_skipped {
        if starter.navigator.panel().is_some() || starter.navigator.is_opening() {
            return;
        }
        // The first frame may follow a rest, whose time is no part of the pause.
        pause.0 += if pause.0 == 0.0 { f32::EPSILON } else { time.delta_secs() };
        let has_news = !is_solved || twist_of(run) == Some(Twist::Liar);
        if pause.0 < if has_news { LONG_PAUSE } else { PAUSE } {
            return activity.keep_awake();
        }
    }
    match next.0.answer_to(&(run.day, twist_of(latest))) {
        Some(made) if goes_on => starter.begin(lock::game(Kind::Heist(latest), run.day, made)),
        None if goes_on => starter.start(Setup::Heist(Some(run.day)), false),
        _ => end(&mut starter, run, is_shown),
    }
}

/// The notes on a lock that held are kept for its practice.
fn end(starter: &mut Starter, run: HeistRun, is_shown: bool) {
    if is_shown {
        starter.leave();
        starter.navigator.open(Panel::Heist(run.day));
        let result = starter.history.heists().result(run.day);
        starter.happened.write(Happened::HeistOver(result.is_some_and(HeistRun::is_won)));
    }
    let kept = starter.matches.kept(ModeId::Heist).filter(|it| it.has_notes() && it.is_guessing());
    match kept.cloned() {
        Some(game) => starter
            .matches
            .keep(Game { mode: practice_kind(run.day, twist_of(run)).into(), ..game }),
        None => starter.drop_match(ModeId::Heist),
    }
}

/// The door behind the open one comes nearer, until it takes its place.
pub fn step_through(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    pause: Res<Pause>,
    settings: Res<Settings>,
) {
    let leads_on = |it: &&Game| it.state.is_over() && it.mode().treasure(it) == Drawing::NextDoor;
    let is_moving = pause.0 > 0.0 && !settings.reduces_motion() && !scene.layout.door_is_in_case;
    if let Some(door) = scene.door.filter(|_| is_moving && shown.game().filter(leads_on).is_some())
    {
        let (radius, near) = (door.width() / 2.0, easing::cubic_in(progress(pause.0, PAUSE)));
        let centre = door.center() + vec2(DoorPose::STEP_ASIDE * radius, 0.0);
        let size = radius * lerp(DoorPose::INSIDE * NEXT_DOOR..=1.0, near);
        canvases.get(false).door(centre, size, &DoorPose::default());
    }
}
