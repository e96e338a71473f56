//! The tray of pieces. While the notes are open, a press marks a piece instead of placing it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke};
use code_breaker_core::{Move, Phase, Piece};

use super::{
    Scene,
    layout::{Arrangement, Aside, Layout},
};
use crate::{
    features::{
        NoteAction,
        notes::{self, OpenNotes},
    },
    prelude::*,
    ui::{Attention, Device, Grip, Prompt},
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, open: Res<OpenNotes>) {
    let (layout, aside) = (&scene.layout, scene.situation.aside);
    let has_tray = matches!(aside, Aside::Nothing | Aside::Notes);
    let Some(game) = shown.game().filter(|game| game.is_building() && has_tray) else { return };
    let live = shown.panel().is_none();
    let mut canvas = canvases.get(live);
    let noted = (aside == Aside::Notes).then(|| open.slot());
    canvas.plate(if noted.is_some() { layout.aside } else { layout.tray }, 18.0);
    if let Some(place) = canvas.theme.scenery().filter(|_| noted.is_none()) {
        canvas.view_of(place, layout.tray, 18.0, 0.22);
    }
    let asked_for = game.mode().asked_piece(game);
    for piece in game.state.rules().pieces() {
        let cell = layout.tray_cell(piece.index());
        let name = words::piece(piece, canvas.piece_style);
        let note = notes::state(&scene.notes, noted.flatten(), piece);
        let hiding = game.state.phase() == Phase::Hiding;
        let spoken =
            words::control(if hiding { t!("a-piece") } else { name.clone() }, note.clone(), false);
        let action = match noted {
            Some(slot) => NoteAction::Mark(slot, piece).into(),
            None => Move::Place(piece).into(),
        };
        let control = Control::new(cell, &name, spoken, action);
        let attention =
            canvas.control(Control { detail: note.as_deref().map(String::from), ..control }, true);
        if live {
            canvas.controls.add_grip(cell, Grip::Source(piece));
        }

        let (centre, radius) = layout.tray_peg(piece.index());
        let size = match (attention.pressed, attention.hovered) {
            _ if asked_for.is_some_and(|asked| asked != piece) => 0.5,
            (true, _) => 0.9,
            (false, true) => 1.06,
            (false, false) => 1.0,
        };
        canvas.hole(centre, radius * 1.1);
        canvas.peg(Some(piece), centre, egui::Vec2::splat(radius * size));
        notes::on_tray_peg(&canvas, &scene, game, noted, piece, (centre, radius * size));
        key(&canvas, layout, piece, attention);
    }
}

/// The focus, and what to press for the piece.
fn key(canvas: &Canvas, layout: &Layout, piece: Piece, attention: Attention) {
    let (theme, cell) = (canvas.theme, layout.tray_cell(piece.index()));
    let (centre, radius) = layout.tray_peg(piece.index());
    if attention.focused {
        canvas.painter.circle_stroke(centre, radius * 1.1 + 1.0, Stroke::new(3.0, theme.text));
    }

    let (key_at, reach) = layout.tray_key(piece.index());
    let is_badge = centre == cell.center();
    // A phone counts as having a mouse until it is touched.
    let has_keys = |device| {
        device == Device::Keyboard
            || (device == Device::Mouse && layout.arrangement == Arrangement::Wide)
    };
    let uses_keys = has_keys(canvas.controls.device());
    // A digit is its own key.
    let show_key = uses_keys && canvas.piece_style == PieceStyle::Symbols;
    let show_prompt = attention.focused && !uses_keys;
    if (is_badge || theme.scenery().is_some()) && (show_key || show_prompt) {
        let reach = if show_prompt { 14.0 } else { reach };
        canvas.painter.circle(key_at, reach, theme.raised, Stroke::new(1.0, theme.edge));
    }
    if show_prompt {
        canvas.prompt(Prompt::South, key_at, theme.text);
    } else if show_key {
        let style = Text::bold(if is_badge { 11.0 } else { 15.0 }, theme.soft_text).fixed();
        canvas.text(&piece.digit().to_string(), style, key_at, Align2::CENTER_CENTER);
    }
}
