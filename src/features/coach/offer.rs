//! What the coach offers on the board: "Play with a coach" in a player's first matches, and Codes.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::{Analysis, CoachAction};
use crate::{
    board::{
        Toasts,
        layout::{Arrangement, Aside},
        tools,
    },
    features::prelude::*,
};

const FIRST_MATCHES: u64 = 3;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    settings: Res<Settings>,
    history: Res<History>,
    toasts: Res<Toasts>,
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
    let (layout, least) = (&scene.layout, 60.0 * canvas.viewport.text_scale.powf(0.7));
    let room = layout.spare.shrink2(vec2(0.6, 0.5) * layout.steel);
    // It stands in for the last few rows of holes, so that none is half hidden.
    let tops =
        layout.rows.iter().rev().filter(|row| row.rect.height() > 0.0).map(|row| row.rect.top());
    let top = tops.take_while(|&top| top >= room.top()).find(|&top| room.bottom() - top >= least);
    let rect = room.with_min_y(top.unwrap_or(room.bottom() - least));
    if rect.top() < room.top().max(layout.pips.bottom()) || toasts.cover(rect) {
        return;
    }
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

/// At the end of the padlock row, once few enough codes are left to list.
pub fn codes(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, analysis: Res<Analysis>) {
    let can_list = |game: &Game| game.takes_help() && analysis.can_list(game);
    if shown.game().is_some_and(can_list) && scene.situation.aside == Aside::Nothing {
        let (mut canvas, layout) = (canvases.get(shown.panel().is_none()), &scene.layout);
        let shift = if layout.arrangement == Arrangement::Wide { 7.0 } else { 3.5 };
        let button = Button::new(t!("codes"), CoachAction::Codes).tool(Icon::List);
        tools::small(&mut canvas, layout.tools(layout.code)[0], vec2(shift, 0.0), &button);
    }
}
