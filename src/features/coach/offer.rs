//! "Play with a coach", on the unplayed rows of a player's first matches.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use crate::{board::layout::Aside, features::prelude::*};

const FIRST_MATCHES: u64 = 3;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    settings: Res<Settings>,
    history: Res<History>,
) {
    // A dare's own card stands there.
    let is_free = |game: &Game| game.is_guessing() && history.exchange_of(game).is_none();
    let is_offered =
        shown.game().is_some_and(|game| game.description().help == Help::Coached && is_free(game))
            && history.kept().end < FIRST_MATCHES
            && !settings.declined_coach;
    if !is_offered || scene.situation.played > 0 || scene.situation.aside != Aside::Nothing {
        return;
    }
    let mut canvas = canvases.get(shown.panel().is_none());
    // It stands in for the last few rows, so that none is half hidden.
    let (rows, least) = (&scene.layout.rows, 54.0 * canvas.viewport.text_scale.powf(0.7));
    let margin = vec2(0.6, 0.4) * scene.layout.steel;
    let bottom = rows[rows.len() - 1].rect.bottom() - margin.y;
    let places = rows[1..].iter().map(|row| row.rect.shrink2(margin).with_max_y(bottom));
    let Some(rect) = places.rev().find(|place| place.height() >= least) else { return };
    let is_on = settings.is_on(Switch::Coach);
    let button = Button::new(t!("switch-coach"), Change::Flip(Switch::Coach))
        .detail(if is_on { t!("coach-is-on") } else { t!("coach-offer") })
        .picture(Drawing::Emblem(Emblem::Bulb));
    let has_switch = rect.width() > 400.0 * canvas.viewport.text_scale;
    let badge = (is_on && !has_switch).then_some(Icon::Check);
    canvas.button(rect, &Button { state: Some(is_on), badge, ..button });
    if has_switch {
        canvas.switch(rect, is_on);
    }
}
