//! Faster building: the two shortcuts in the current row, and pieces being dragged to it.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use code_breaker_core::{Move, Phase};

use super::scene::Scene;
use crate::{
    action::Action,
    play::Shown,
    ui::{Button, Canvas, Canvases, Grip, Icon},
    words::t,
};

pub(super) fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game().filter(|game| !game.is_taught()) else { return };
    let Some(row) = scene.building_row(game) else { return };
    let (draft, hiding) = (game.round.draft(), game.round.phase() == Phase::Hiding);
    let tools = match draft.picked() {
        None => [(t!("copy"), Icon::Copy, Move::Copy), (t!("fill"), Icon::Fill, Move::Fill)],
        Some(slot) => {
            let pin = if draft.is_pinned(slot) { t!("unpin") } else { t!("pin") };
            [(pin, Icon::Pin, Move::Pin), (t!("swap"), Icon::Swap, Move::Lift)]
        }
    };
    let drawn = scene.shown((!hiding).then_some(game.round.clues().len()), &game.round);
    let glide = drawn.rect.center().y - row.rect.center().y;
    let mut canvas = canvases.get(shown.panel().is_none());
    let [first, second] =
        tools.map(|(text, icon, played)| Button::new(text, Action::Play(played)).tool(icon));
    // A code has no earlier row to copy and no next row to pin for.
    pair(
        &mut canvas,
        scene.layout.tools(row),
        glide,
        [(!hiding).then_some(first), Some(second)],
        false,
    );
}

/// Two small buttons at the end of a row. `backwards` lists the right one first, so that the
/// focus stays on it when the left one comes and goes.
pub(super) fn pair(
    canvas: &mut Canvas,
    targets: [egui::Rect; 2],
    glide: f32,
    buttons: [Option<Button>; 2],
    backwards: bool,
) {
    for index in if backwards { [1, 0] } else { [0, 1] } {
        let (target, Some(button)) = (targets[index], &buttons[index]) else { continue };
        let margin = (target.height() - 39.0).clamp(0.0, 11.0);
        let size = (target.size() - vec2(target.width() * 0.11, margin)).min(vec2(84.0, 58.0));
        let centre = target.center() + vec2(-3.0 * index as f32, glide);
        canvas.button_within(target, egui::Rect::from_center_size(centre, size), button);
    }
}

pub(super) fn paint_drags(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(row) = shown.game().and_then(|game| scene.building_row(game)) else { return };
    let canvas = canvases.get(false);
    for (grip, at) in canvas.controls.drags() {
        // A peg of the current row is an entity, and follows the pointer by itself.
        if let Grip::Source(piece) = grip {
            canvas.peg(Some(piece), at, egui::Vec2::splat(row.peg_radius * 1.1));
        }
    }
}
