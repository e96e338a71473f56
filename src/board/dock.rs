//! The buttons under the tray.

use bevy::prelude::*;
use code_breaker_core::{Move, Phase};

use super::{
    Scene,
    layout::{Aside, Layout},
};
use crate::{
    features::{CoachAction, NoteAction},
    prelude::*,
    ui::Prompt,
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let is_docked = scene.situation.aside == Aside::Nothing;
    let Some(game) = shown.game().filter(|game| game.is_building() && is_docked) else { return };
    let state = &game.state;
    let submit = Button::new(
        match state.phase() {
            Phase::Hiding => t!("hide-the-code"),
            _ => words::message(game.description().words.check),
        },
        Move::Submit,
    );
    let look =
        if state.draft().empty_slots().next().is_some() { Look::Waiting } else { Look::Primary };
    let tools = [
        Some((Button::new(t!("erase"), Move::Erase).prompt(Prompt::East), Icon::Erase)),
        game.has_undo().then(|| (Button::new(t!("undo"), NoteAction::Undo), Icon::Undo)),
        game.takes_notes().then(|| (Button::new(t!("hint"), CoachAction::Hint), Icon::Bulb)),
    ];
    buttons(
        &mut canvases.get(shown.panel().is_none()),
        &scene.layout,
        Button { look, ..submit.prompt(Prompt::West) },
        tools.into_iter().flatten().collect(),
    );
}

pub fn buttons(canvas: &mut Canvas, layout: &Layout, main: Button, tools: Vec<(Button, Icon)>) {
    let shares_a_row = layout.others.y_range().contains(layout.submit.center().y);
    // Large text needs the icons' room, and the same size for every word.
    if shares_a_row && canvas.viewport.text_scale >= 1.5 {
        let words = tools.into_iter().map(|(tool, _)| tool).chain([main]);
        let words = Vec::from_iter(words.map(|it| Button { prompt: None, ..it }));
        return canvas.button_row(layout.others.union(layout.submit), &words);
    }
    let places = layout.other_buttons(tools.len());
    // A narrow button has its icon over its word.
    let is_narrow = places[0].width() < 125.0;
    let marked = tools
        .into_iter()
        .map(|(tool, icon)| if is_narrow { tool.tool(icon) } else { tool.lead(icon) });
    let mut alike = Vec::from_iter(places.into_iter().zip(marked));
    if shares_a_row && !is_narrow {
        alike.push((layout.submit, main));
        return canvas.buttons_alike(&alike);
    }
    canvas.buttons_alike(&alike);
    canvas.button(layout.submit, &main);
}
