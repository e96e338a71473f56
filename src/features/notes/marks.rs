//! The notes outside their grid: what each drum can still hold, and the pieces that are out.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};
use code_breaker_core::{Mark, Move, Notes, Piece, Rules};

use super::{NoteAction, wording};
use crate::{
    board::{case, layout::Arrangement, tools},
    features::{CoachAction, coach::Analysis, prelude::*},
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, analysis: Res<Analysis>) {
    let Some(game) = shown.game().filter(|game| game.is_guessing() && game.takes_help()) else {
        return;
    };
    let (state, layout, notes) = (&game.state, &scene.layout, analysis.notes(game));
    let mut canvas = canvases.get(shown.panel().is_none());
    // A picture has its own marks.
    for (index, clue) in state.clues().iter().enumerate().filter(|_| scene.picture.is_empty()) {
        let row = scene.shown(Some(index), state);
        scene.in_row(&mut canvas, Some(index), state, |canvas| {
            for (slot, &piece) in clue.guess.pieces().iter().enumerate() {
                if notes.get(None, piece) == Some(Mark::Crossed) {
                    canvas.strike(layout.slot(row, slot).center(), row.peg_radius);
                }
            }
        });
    }

    let is_noting = shown.card() == Card::Notes;
    let button = |text: Phrase, action: Action, icon: Icon| Button::new(text, action).tool(icon);
    let pencil = button(t!("notes"), NoteAction::Toggle.into(), Icon::Pencil);
    // A wide window's grid is its own button.
    let has_pencil = shown.card() == Card::Closed && layout.arrangement != Arrangement::Wide;
    if has_pencil && layout.notes.intersects(layout.case) {
        tools::small(&mut canvas, layout.notes, vec2(-3.0, 0.0), &pencil);
    }
    if analysis.can_list(game) && shown.card() == Card::Closed && !shown.has_side_page() {
        let codes = button(t!("codes"), CoachAction::Codes.into(), Icon::List);
        tools::small(
            &mut canvas,
            layout.tools(layout.code)[0],
            vec2(if layout.arrangement == Arrangement::Wide { 7.0 } else { 3.5 }, 0.0),
            &codes,
        );
    }

    for slot in 0..state.rules().positions() {
        let cell = layout.slot(layout.code, slot);
        if let Some(piece) = notes.certain_at(slot) {
            canvas.drum(case::drum(cell), 7.0);
            canvas.peg(Some(piece), cell.center(), egui::Vec2::splat(layout.code.peg_radius));
        } else if layout.grid.is_none() {
            choices(&canvas, case::drum(cell), &notes, slot, state.rules());
        }
        // A board too large for the grid's targets is noted in the tray, a slot at a time.
        if !is_noting || !layout.shows_tray {
            continue;
        }
        let name = wording::for_slot(slot);
        let control =
            Control::new(cell, &name, spoken::label(name.clone()), Action::Play(Move::Tap(slot)));
        let (id, state) =
            (("notes-slot", slot + 1).into(), Some(state.draft().picked() == Some(slot)));
        let attention = canvas.control(Control { id, state, ..control }, false);
        if game.state.draft().picked() == Some(slot) || attention.focused {
            let colour = if attention.focused { canvas.theme.text } else { canvas.theme.accent };
            canvas.outline(cell, 8.0, 3.0, colour);
        }
    }
}

/// Once a slot has a note of its own, the pieces that it can still hold replace its question mark.
fn choices(canvas: &Canvas, cell: Rect, notes: &Notes, slot: usize, rules: Rules) {
    let has_own_note = |piece: Piece| {
        notes.get(Some(slot), piece).is_some() && notes.get(None, piece) != Some(Mark::Crossed)
    };
    if !rules.pieces().any(has_own_note) {
        return;
    }
    let left: Vec<Piece> = rules
        .pieces()
        .filter(|&piece| notes.implied(Some(slot), piece) != Some(Mark::Crossed))
        .collect();
    canvas.drum(cell, 7.0);
    let columns = (left.len() as f32).sqrt().ceil().max(1.0) as usize;
    let rows = left.len().div_ceil(columns);
    let pitch = ((cell.size() - vec2(2.0, 2.0)) / vec2(columns as f32, rows as f32))
        .min_elem()
        .min(cell.height() * 0.72);
    for (row, pieces) in left.chunks(columns).enumerate() {
        for (column, &piece) in pieces.iter().enumerate() {
            let from_middle = vec2(
                column as f32 - (pieces.len() - 1) as f32 / 2.0,
                row as f32 - (rows - 1) as f32 / 2.0,
            );
            canvas.peg(
                Some(piece),
                cell.center() + from_middle * pitch,
                egui::Vec2::splat(pitch * 0.48),
            );
        }
    }
}
