//! Faster building: the two shortcuts in the current row, and pieces being dragged to it.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use code_breaker_core::{Move, Phase};

use super::Scene;
use crate::{prelude::*, ui::Grip};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) =
        shown.game().filter(|game| !game.description().is_simple && shown.card() == Card::Closed)
    else {
        return;
    };
    let Some(row) = scene.building_row(game).filter(|_| !shown.has_side_page()) else { return };
    let (draft, hiding) = (game.state.draft(), game.state.phase() == Phase::Hiding);
    let has_pieces = draft.slots().iter().any(Option::is_some);
    // Each appears only when it can do something. A code has no earlier row and no next one.
    let tools = match draft.picked() {
        None => [
            (!game.state.clues().is_empty()).then(|| (t!("copy"), Icon::Copy, Move::Copy)),
            (has_pieces && draft.full().is_none()).then(|| (t!("fill"), Icon::Fill, Move::Fill)),
        ],
        Some(slot) => {
            let pin = if draft.is_pinned(slot) { t!("unpin") } else { t!("pin") };
            [
                (!hiding && draft.slots()[slot].is_some()).then_some((pin, Icon::Pin, Move::Pin)),
                has_pieces.then(|| (t!("swap"), Icon::Swap, Move::Lift)),
            ]
        }
    };
    let drawn = scene.shown((!hiding).then_some(game.state.clues().len()), &game.state);
    let glide = drawn.rect.center().y - row.rect.center().y;
    let [left, right] = scene.layout.tools(row);
    // At the end of the padlock row there may be the door.
    let own = if scene.layout.door_is_in_case {
        (left, 4.0)
    } else {
        (left.union(right), 0.45 * scene.layout.steel)
    };
    let places = [(left, 0.0), if hiding { own } else { (right, -4.0) }];
    let mut canvas = canvases.get(shown.panel().is_none());
    let is_free = draft.picked().is_none() && tools[1].is_none();
    let buttons = tools.into_iter().zip(places).filter_map(|(tool, (target, shift))| {
        let (text, icon, played) = tool?;
        Some((target, vec2(shift, glide), Button::new(text, played).tool(icon)))
    });
    let own = game.mode().row_button().filter(|_| is_free);
    let own = own.map(|button| (right, vec2(-4.0, glide), button));
    let buttons = Vec::from_iter(own.into_iter().chain(buttons));
    let faces = buttons.iter().map(|(target, shift, button)| (face(*target, *shift), button));
    let largest_label = canvas.common_label_size(faces);
    for (target, shift, button) in buttons {
        small(&mut canvas, target, shift, &Button { largest_label, ..button });
    }
}

/// A button at the end of a row, drawn smaller than its target and `shift` off its middle.
pub fn small(canvas: &mut Canvas, target: egui::Rect, shift: egui::Vec2, button: &Button) {
    canvas.button_within(target, face(target, shift), button);
}

fn face(target: egui::Rect, shift: egui::Vec2) -> egui::Rect {
    let margin = (target.height() - 38.0).clamp(0.0, 12.0);
    let size = (target.size() - vec2(target.width() * 0.14, margin)).min(vec2(76.0, 56.0));
    egui::Rect::from_center_size(target.center() + shift, size)
}

pub fn paint_drags(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(row) = shown.game().and_then(|game| scene.building_row(game)) else { return };
    let canvas = canvases.get(false);
    for (grip, at) in canvas.controls.drags() {
        // A peg of the current row is an entity, and follows the pointer by itself.
        if let Grip::Source(piece) = grip {
            canvas.peg(Some(piece), at, egui::Vec2::splat(row.peg_radius * 1.1));
        }
    }
}
