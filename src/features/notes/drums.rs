//! The drums as notes: each shows what may still go in its column.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};
use code_breaker_core::{Piece, Rules};
use code_breaker_reasons::Known;

use super::{NoteAction, OpenNotes, wording};
use crate::{
    board::{case, layout::Aside},
    features::prelude::*,
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, open: Res<OpenNotes>) {
    let Some(game) = shown.game().filter(|game| game.takes_notes()) else { return };
    let (layout, rules) = (&scene.layout, game.state.rules());
    let mut canvas = canvases.get(shown.panel().is_none());
    let (theme, is_open) = (canvas.theme, scene.situation.aside == Aside::Notes);

    let padlock = Button::new(t!("notes"), NoteAction::Toggle).chosen(is_open);
    let attention = canvas.list(layout.padlock(), &padlock);
    let label = layout.label(scene.code).shrink2(vec2(1.0, 5.0));
    if attention.focused || attention.hovered || (is_open && open.slot().is_none()) {
        canvas.outline(label, 8.0, if attention.hovered { 1.5 } else { 3.0 }, theme.text);
    }
    let picture = &scene.picture;
    let ghosts = if picture.is_supposing() { &picture.ghosts[..] } else { &[] };
    let earlier = scene.proved.iter().copied().filter(|it| !picture.concluded.contains(it));
    let before = Known::new(rules, &Vec::from_iter(earlier));
    let after = before.and(&picture.concluded).and(ghosts);
    for slot in 0..rules.positions() {
        let left = scene.notes.left_for(slot, rules);
        let face = case::drum(layout.slot(scene.code, slot));
        let is_struck = |&it: &Piece| before.may_be_at(slot, it) && !after.may_be_at(slot, it);
        let struck = Vec::from_iter(rules.pieces().filter(is_struck));
        if left.len() < rules.piece_count() || !struck.is_empty() {
            canvas.drum(face, 7.0);
            contents(&mut canvas, &scene, rules, slot, &left, &struck);
        }
        let is_chosen = is_open && open.slot() == Some(slot);
        let button = Button::new(wording::for_slot(slot), NoteAction::Open(Some(slot)));
        let button = Button { detail: wording::left(&left, game), ..button.chosen(is_chosen) };
        let attention = canvas.list(layout.slot(layout.code, slot), &button);
        if attention.focused {
            canvas.outline(face.expand(3.0), 9.0, 3.0, theme.text);
        } else if is_chosen {
            canvas.outline(face.expand(1.0), 8.0, 3.0, theme.accent);
        } else if attention.hovered {
            canvas.outline(face, 7.0, 1.5, theme.text);
        }
    }
}

/// `struck` are the pieces that a hint has just ruled out, or that its supposition would.
fn contents(
    canvas: &mut Canvas,
    scene: &Scene,
    rules: Rules,
    slot: usize,
    left: &[Piece],
    struck: &[Piece],
) {
    let face = case::drum(scene.layout.slot(scene.code, slot));
    let firm = scene.firm_notes.left_for(slot, rules);
    let radius = scene.code.peg_radius.min(face.width() * 0.46);
    match *left {
        [] => {
            canvas.outline(face, 7.0, 2.5, canvas.theme.wrong);
            let style = Text::heavy(radius * 1.5, canvas.theme.wrong).fixed();
            canvas.text("!", style, face.center(), egui::Align2::CENTER_CENTER);
        }
        [piece] if firm == left => {
            canvas.peg(Some(piece), face.center(), egui::Vec2::splat(radius))
        }
        [piece] => canvas.ghost_peg(piece, face.center(), radius),
        _ => {
            for piece in rules.pieces() {
                let cell = cell(face, rules, piece);
                let (centre, radius) = (cell.center(), cell.size().min_elem() * 0.5);
                let glyph = Drawing::Glyph(piece, canvas.piece_style);
                if struck.contains(&piece) {
                    canvas.faded(0.45, |canvas| canvas.draw(glyph, centre, radius));
                    let reach = vec2(0.72, -0.72) * radius;
                    canvas.stroke(vec![centre - reach, centre + reach], 2.0, canvas.theme.wrong);
                } else if left.contains(&piece) {
                    canvas.draw(glyph, centre, radius);
                } else if firm.contains(&piece) {
                    canvas.faded(0.3, |canvas| canvas.draw(glyph, centre, radius * 0.8));
                    canvas.dotted_ring(centre, radius * 0.86);
                }
            }
        }
    }
}

/// A piece has the same place on every drum, so that a gap can be read too.
fn cell(face: Rect, rules: Rules, piece: Piece) -> Rect {
    let room = face.shrink(2.5);
    let size = |columns: usize| {
        room.size() / vec2(columns as f32, rules.piece_count().div_ceil(columns) as f32)
    };
    let columns = (2..=4).max_by(|&a, &b| size(a).min_elem().total_cmp(&size(b).min_elem()));
    let columns = columns.unwrap_or(2);
    let place = vec2((piece.index() % columns) as f32, (piece.index() / columns) as f32);
    Rect::from_min_size(room.min + place * size(columns), size(columns))
}
