//! Draws a beat's facts on the drums: the notes that it uses, what it supposes, and its conclusions
//! on their way.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, emath::easing, lerp};
use code_breaker_core::{Fact, Move};
use code_breaker_reasons::Place;

use super::{Hint, Hints, picture::RowPlaces};
use crate::{app::timing::progress, board::case, features::prelude::*};

const FLIGHT: f32 = 0.45;

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, hints: Res<Hints>) {
    let Some(game) = shown.game() else { return };
    let (rows, picture) = (RowPlaces { scene: &scene, state: &game.state }, &scene.picture);
    let canvas = canvases.get(false);
    if picture.is_supposing() {
        ghosts(&canvas, &scene);
    }
    let theme = canvas.theme;
    for (facts, colour) in [(&picture.given, theme.text), (&picture.concluded, theme.accent)] {
        for slot in facts.iter().filter_map(|&fact| slot_of(fact)).filter(|_| game.takes_notes()) {
            canvas.outline(
                case::drum(scene.layout.slot(scene.code, slot)).expand(1.0),
                8.0,
                2.5,
                colour,
            );
        }
    }
    if let Some(Move::Enter(guess)) = hints.open().and_then(Hint::placing) {
        // Where Place it would put the suggestion.
        let row = scene.shown(Some(game.state.clues().len()), &game.state);
        for (slot, &piece) in guess.pieces().iter().enumerate() {
            canvas.ghost_peg(piece, scene.layout.slot(row, slot).center(), row.peg_radius);
        }
    }
    for &fact in &picture.concluded {
        fly(&canvas, &rows, fact);
    }
}

/// The slot that a fact is about, unless it is about the whole code.
pub fn slot_of(fact: Fact) -> Option<usize> {
    match fact {
        Fact::At { slot, .. } | Fact::NotAt { slot, .. } => Some(slot),
        _ => None,
    }
}

/// A supposed piece stands on its drum.
fn ghosts(canvas: &Canvas, scene: &Scene) {
    for &fact in &scene.picture.ghosts {
        let Fact::At { slot, piece } = fact else { continue };
        if scene.firm_notes.certain_at(slot) == Some(piece) {
            continue;
        }
        let (cell, radius) = (scene.layout.slot(scene.code, slot), scene.code.peg_radius);
        canvas.drum(case::drum(cell), 7.0);
        canvas.ghost_peg(piece, cell.center(), radius);
    }
}

/// A placed piece flies to its drum from the one that proved it.
fn fly(canvas: &Canvas, rows: &RowPlaces, fact: Fact) {
    let (scene, flown) = (rows.scene, progress(rows.scene.since_conclusion, FLIGHT));
    let (Fact::At { slot, piece }, true) = (fact, flown < 1.0) else { return };
    let shows_it =
        |place: &Place| rows.state.shown().rows[place.row].piece(place.slot) == Some(piece);
    let places = scene.picture.pieces.iter().map(|&(place, _)| place).filter(shows_it);
    let source = places.max_by_key(|place| place.slot == slot).map(|it| rows.peg(it));
    let (from, start) = source.unwrap_or((scene.layout.aside.center(), 12.0));
    let (to, share) = (scene.layout.slot(scene.code, slot).center(), easing::cubic_in_out(flown));
    let at = from.lerp(to, share) + (to - from).rot90() * 0.12 * (share * PI).sin();
    let radius = lerp(start..=scene.code.peg_radius, share) * (1.0 + 0.25 * (share * PI).sin());
    canvas.glow(at, radius * 2.0, canvas.theme.lock);
    canvas.peg(Some(piece), at, egui::Vec2::splat(radius));
}
