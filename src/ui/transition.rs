//! The fade between screens, and the shade behind a panel. Neither holds up input.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Canvases, Layer, Lighting};
use crate::{
    app::{FrameSet, Settings},
    play::Shown,
};

const VEIL_SECONDS: f32 = 0.22;
const SCRIM_SECONDS: f32 = 0.14;

pub fn plugin(app: &mut App) {
    app.init_resource::<Transition>()
        .add_systems(Update, advance.in_set(FrameSet::React))
        .add_systems(
            EguiPrimaryContextPass,
            (paint_scrim.in_set(Layer::Scrim), paint_veil.in_set(Layer::Veil)),
        );
}

#[derive(Resource, Default)]
struct Transition {
    /// The game on screen, once there is a screen to change from.
    screen: Option<Option<u64>>,
    had_panel: bool,
    veil: f32,
    scrim: f32,
}

fn advance(
    mut fade: ResMut<Transition>,
    shown: Shown,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (screen, has_panel) =
        (shown.game().map(|game| game.id), shown.is_covered() && shown.game().is_some());
    let changed_screen = fade.screen.replace(screen).is_some_and(|before| before != screen);
    let changed_panel = std::mem::replace(&mut fade.had_panel, has_panel) != has_panel;
    // A fade starts with a short step, however long the game slept before it.
    let seconds = match (settings.reduces_motion(), changed_screen || changed_panel) {
        (true, _) => f32::INFINITY,
        (false, true) => 1.0 / 60.0,
        (false, false) => time.delta_secs(),
    };
    fade.veil = (if changed_screen { 1.0 } else { fade.veil } - seconds / VEIL_SECONDS).max(0.0);
    fade.scrim =
        (fade.scrim + if has_panel { seconds } else { -seconds } / SCRIM_SECONDS).clamp(0.0, 1.0);
}

fn paint_scrim(mut canvases: Canvases, fade: Res<Transition>) {
    let canvas = canvases.get(false);
    if fade.scrim > 0.0 {
        canvas.fill(canvas.viewport.rect, 0.0, canvas.theme.scrim.gamma_multiply(fade.scrim));
    }
}

fn paint_veil(mut canvases: Canvases, fade: Res<Transition>, lighting: Res<Lighting>) {
    if fade.veil > 0.0 {
        canvases.get(false).faded(fade.veil, |canvas| canvas.wall(lighting.0));
    }
}
