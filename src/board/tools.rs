//! Faster building: the two shortcuts in the current row, and pieces being dragged to it.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use code_breaker_core::{Move, Phase};

use super::motion::Scene;
use crate::{
    action::Action,
    play::{Mode, Session},
    ui::{Button, Easel, Grip, Icon, Look},
    words::label,
};

pub(super) fn paint(mut easel: Easel, session: Res<Session>, scene: Res<Scene>) {
    let Some(game) = session.game().filter(|game| game.mode() != Mode::Guide) else { return };
    let Some(row) = scene.building_row(game) else { return };
    let (draft, hiding) = (game.round.draft(), game.round.phase() == Phase::Hiding);
    let tools = match draft.picked() {
        None => [(label::COPY, Icon::Copy, Move::Copy), (label::FILL, Icon::Fill, Move::Fill)],
        Some(slot) => {
            let pin = if draft.is_pinned(slot) { label::UNPIN } else { label::PIN };
            [(pin, Icon::Pin, Move::Pin), (label::SWAP, Icon::Swap, Move::Lift)]
        }
    };
    let shown = scene.shown((!hiding).then_some(game.round.clues().len()), &game.round);
    let glide = shown.rect.center().y - row.rect.center().y;
    let mut canvas = easel.canvas(session.panel().is_none());
    // A code has no earlier row to copy and no next row to pin for.
    let places = scene.layout.tools(row).into_iter().zip([0.0, -3.0]);
    for ((target, nudge), (text, icon, played)) in places.zip(tools).skip(usize::from(hiding)) {
        let size = (target.size() - vec2(target.width() * 0.11, 11.0)).min(vec2(84.0, 58.0));
        let rect = egui::Rect::from_center_size(target.center() + vec2(nudge, glide), size);
        let button = Button {
            look: Look::Waiting,
            captioned: true,
            ..Button::new(text, Action::Play(played)).icon(icon)
        };
        canvas.button_within(target, rect, &button);
    }
}

pub(super) fn paint_drags(mut easel: Easel, session: Res<Session>, scene: Res<Scene>) {
    let Some(row) = session.game().and_then(|game| scene.building_row(game)) else { return };
    let canvas = easel.canvas(false);
    for (grip, at) in canvas.controls.drags() {
        // A peg of the current row is an entity, and follows the pointer by itself.
        if let Grip::Source(piece) = grip {
            canvas.peg(Some(piece), at, egui::Vec2::splat(row.peg_radius * 1.1));
        }
    }
}
