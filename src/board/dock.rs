//! The tray of pieces and the two buttons under it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, vec2};
use code_breaker_core::{Move, Phase, Piece};

use super::{
    layout::{Arrangement, Layout},
    motion::Scene,
};
use crate::{
    action::Action,
    play::{Mode, Session, lesson},
    ui::{Button, Canvas, Device, Easel, Grip, Look, Prompt, Text},
    words::{self, label},
};

pub(super) fn paint(mut easel: Easel, session: Res<Session>, scene: Res<Scene>) {
    let Some(game) = session.game().filter(|game| game.is_building()) else { return };
    let (round, live) = (&game.round, session.panel().is_none());
    let mut canvas = easel.canvas(live);
    let (layout, hiding) = (&scene.layout, round.phase() == Phase::Hiding);
    if layout.arrangement == Arrangement::Wide {
        canvas.slab(layout.tray, 18.0, canvas.theme.panel);
    }
    let asked_for = (game.mode() == Mode::Guide).then(|| lesson::next_piece(round)).flatten();
    for piece in round.rules().pieces() {
        let size = if asked_for.is_some_and(|asked| asked != piece) { 0.5 } else { 1.0 };
        tray_piece(&mut canvas, layout, piece, size, hiding);
        if live {
            canvas.controls.add_grip(layout.tray_cell(piece.index()), Grip::Source(piece));
        }
    }

    let erase = Button::new(label::ERASE, Action::Play(Move::Erase));
    canvas.button(layout.erase, &erase.prompt(Prompt::East));
    let submit =
        Button::new(if hiding { label::HIDE } else { label::CHECK }, Action::Play(Move::Submit));
    let look =
        if round.draft().empty_slots().next().is_some() { Look::Waiting } else { Look::Primary };
    canvas.button(layout.submit, &Button { look, ..submit.prompt(Prompt::West) });
}

fn tray_piece(canvas: &mut Canvas, layout: &Layout, piece: Piece, size: f32, hiding: bool) {
    let (theme, cell) = (canvas.theme, layout.tray_cell(piece.index()));
    let name = words::piece(piece);
    let spoken = words::control(if hiding { label::ANY_PIECE } else { name }, None, false);
    let attention = canvas.control(cell, name, spoken, Action::Play(Move::Place(piece)), true);
    let (centre, radius) = layout.tray_peg(piece.index());
    let swell = match (attention.pressed, attention.hovered) {
        (true, _) => 0.9,
        (false, true) => 1.06,
        (false, false) => 1.0,
    };
    canvas.peg(Some(piece), centre, egui::Vec2::splat(radius * size * swell));
    if attention.focused {
        canvas.painter.circle_stroke(centre, radius + 2.5, Stroke::new(3.0, theme.text));
    }

    let mut key_at = centre + vec2(0.0, radius + if attention.focused { 20.0 } else { 17.0 });
    let is_badge = centre == cell.center();
    let show_key = matches!(canvas.controls.device(), Device::Mouse | Device::Keyboard);
    let show_prompt = attention.focused && !show_key;
    if is_badge && (show_key || show_prompt) {
        // Beside the peg where there is room, else on its edge.
        key_at = centre + vec2((radius + 9.0).min(cell.width() / 2.0 - 4.0), radius * 0.72);
        let reach = if show_prompt { 14.0 } else { 8.0 };
        canvas.painter.circle(key_at, reach, theme.raised, Stroke::new(1.0, theme.edge));
    }
    if show_prompt {
        canvas.prompt(Prompt::South, key_at, theme.text);
    } else if show_key {
        let style = Text::bold(if is_badge { 11.0 } else { 15.0 }, theme.soft_text).fixed();
        canvas.text(&piece.digit().to_string(), style, key_at, Align2::CENTER_CENTER);
    }
}
