//! Draws a beat's facts: the notes that it uses, its ghosts, and its conclusions on their way.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, emath::easing, lerp, vec2};
use code_breaker_core::{Fact, Move, Piece, Rules};
use code_breaker_reasons::{Known, Place};

use super::{
    Hint, Hints,
    picture::{RowPlaces, arc},
};
use crate::{
    app::timing::progress,
    board::case,
    features::{
        notes::grid::{capsule, slot_of},
        prelude::*,
    },
};

const FLIGHT: f32 = 0.45;

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, hints: Res<Hints>) {
    let Some(game) = shown.game() else { return };
    let (rows, picture) = (RowPlaces { scene: &scene, state: &game.state }, &scene.picture);
    let canvas = canvases.get(false);
    let theme = canvas.theme;
    if let Some(grid) = &scene.layout.grid {
        let framed = [(&picture.given, theme.soft_text), (&picture.concluded, theme.accent)];
        for (facts, colour) in framed {
            for &fact in facts {
                let reach = grid.peg_radius() + 3.0;
                let frame = match slot_of(fact) {
                    None => capsule(grid, fact.piece()),
                    slot => Rect::from_pos(grid.cell(slot, fact.piece()).center()).expand(reach),
                };
                let is_out = matches!(fact, Fact::Out(_)) && colour == theme.accent;
                canvas.outline(frame, reach, 2.2, if is_out { theme.wrong } else { colour });
            }
        }
        for &fact in picture.ghosts.iter().filter(|_| !picture.set_aside.is_empty()).take(1) {
            let slots = slot_of(fact).map_or(0..game.state.rules().positions(), |it| it..it + 1);
            for slot in slots {
                let centre = grid.cell(Some(slot), fact.piece()).center();
                dotted_ring(&canvas, centre, grid.peg_radius() + 1.0);
            }
        }
        // A mark cannot hold a count, so it stays as a tag on its column.
        let is_known = |fact: &&Fact| !picture.set_aside.contains(fact);
        let all = game.proved.iter().filter(is_known).chain(&picture.given);
        let known = Vec::from_iter(all.chain(&picture.concluded).copied());
        let supposed = picture.ghosts.iter().filter(|_| !picture.set_aside.is_empty());
        let supposed = Vec::from_iter(known.iter().chain(supposed).copied());
        let rules = game.state.rules();
        let [known, supposed] = [known, supposed].map(|facts| Known::new(rules, &facts));
        for piece in rules.pieces().filter(|_| !grid.is_edited) {
            let Some(tag) = count(piece, &supposed) else { continue };
            let is_certain = count(piece, &known).as_ref() == Some(&tag);
            let column = capsule(grid, piece).expand(5.0);
            let end =
                if grid.heading.is_some() { column.center_bottom() } else { column.center_top() };
            canvas.token(&tag, end, if is_certain { theme.lock } else { Color32::WHITE });
        }
    }
    // Under a conclusion, a ghost would seem to deny it.
    if picture.concluded.is_empty() {
        ghosts(&canvas, &rows);
    }
    if let Some(Move::Enter(guess)) = hints.open().and_then(Hint::placing) {
        // Where Place it would put the suggestion.
        let row = scene.shown(Some(game.state.clues().len()), &game.state);
        for (slot, &piece) in guess.pieces().iter().enumerate() {
            ghost_peg(&canvas, piece, scene.layout.slot(row, slot).center(), row.peg_radius);
        }
    }
    for &fact in &picture.concluded {
        conclusion(&canvas, &rows, fact);
    }
}

/// How often a piece is in the code, where more is known than in or out.
fn count(piece: Piece, known: &Known) -> Option<String> {
    let (least, most) = (known.least(piece), known.most(piece));
    let is_limited = most < Known::new(known.rules, &[]).most(piece);
    match least {
        _ if most == 0 => None,
        _ if is_limited && least == most => Some(format!("×{most}")),
        _ if is_limited => Some(format!("{least}–{most}")),
        2.. if least > known.times_placed(piece) => Some(format!("{least}+")),
        _ => None,
    }
}

/// A supposed piece stands on its drum. Other suppositions line up at the end of the open row.
fn ghosts(canvas: &Canvas, rows: &RowPlaces) {
    let (scene, mut others) = (rows.scene, Vec::new());
    let mut taken = Vec::new();
    // Of what follows from a supposition, the notes show all but the placed pieces well enough.
    let shows = |&(index, fact): &(usize, &Fact)| {
        index == 0 || scene.layout.grid.is_none() || matches!(fact, Fact::At { .. })
    };
    for (_, &fact) in scene.picture.ghosts.iter().enumerate().filter(shows) {
        let is_placed = |slot| {
            scene
                .picture
                .ghosts
                .iter()
                .any(|it| matches!(*it, Fact::At { slot: at, .. } if at == slot))
        };
        match (fact, slot_of(fact)) {
            (Fact::NotAt { slot, .. }, _) if is_placed(slot) || taken.contains(&slot) => {}
            (_, Some(slot)) => {
                let cell = scene.layout.slot(scene.code, slot);
                canvas.drum(case::drum(cell), 7.0);
                ghost(canvas, rows.state.rules(), fact, cell.center(), scene.code.peg_radius);
                taken.push(slot);
            }
            (_, None) => others.push(fact),
        }
    }
    let row = scene.shown(Some(rows.state.clues().len()), rows.state);
    let room = scene.layout.answer(row);
    let pitch = (room.width() / others.len() as f32).min(2.0 * row.peg_radius + 6.0);
    for (place, &fact) in (0_u8..).zip(&others) {
        let from_middle = f32::from(place) - (others.len() - 1) as f32 / 2.0;
        let radius = (pitch * 0.42).min(row.peg_radius * 0.9);
        ghost(
            canvas,
            rows.state.rules(),
            fact,
            room.center() + vec2(from_middle * pitch, 0.0),
            radius,
        );
    }
}

fn ghost_peg(canvas: &Canvas, piece: Piece, centre: Pos2, radius: f32) {
    canvas.glow(centre, radius * 1.8, Color32::WHITE.gamma_multiply(0.4));
    canvas.peg(Some(piece), centre, egui::Vec2::splat(radius * 0.88));
    canvas.painter.circle_filled(centre, radius * 0.88, Color32::WHITE.gamma_multiply(0.3));
    dotted_ring(canvas, centre, radius + 2.0);
}

/// It marks what is only supposed.
fn dotted_ring(canvas: &Canvas, centre: Pos2, radius: f32) {
    for step in 0..16_u8 {
        let at = centre + egui::Vec2::angled(f32::from(step) * PI / 8.0) * radius;
        canvas.painter.circle_filled(at, (radius * 0.08).max(1.0), canvas.theme.text);
    }
}

fn ghost(canvas: &Canvas, rules: Rules, fact: Fact, centre: Pos2, radius: f32) {
    let theme = canvas.theme;
    ghost_peg(canvas, fact.piece(), centre, radius);
    match (fact, count(fact.piece(), &Known::new(rules, &[fact]))) {
        (Fact::Out(_) | Fact::NotAt { .. }, _) => {
            canvas.badge(Icon::Cross, centre, radius, theme.wrong)
        }
        (_, Some(count)) => canvas.token(&count, centre + vec2(0.7, -0.8) * radius, theme.lock),
        _ => canvas.badge(Icon::Question, centre, radius, Color32::WHITE),
    }
}

/// It flies from the piece that proved it to the notes, and a placed piece to its drum too.
fn conclusion(canvas: &Canvas, rows: &RowPlaces, fact: Fact) {
    let (scene, piece) = (rows.scene, fact.piece());
    let shows_it =
        |place: &Place| rows.state.clues()[place.row].guess.pieces()[place.slot] == piece;
    let places = scene.picture.pieces.iter().map(|&(place, _)| place).filter(shows_it);
    let source =
        places.max_by_key(|place| Some(place.slot) == slot_of(fact)).map(|it| rows.peg(it));
    let (from, start) = source.unwrap_or((scene.layout.aside.center(), 12.0));
    let mut goals = Vec::from_iter(scene.layout.grid.map(|grid| {
        let cell = slot_of(fact).map_or(grid.column(piece), |slot| grid.cell(Some(slot), piece));
        (cell.center(), grid.peg_radius())
    }));
    if let Fact::At { slot, .. } = fact {
        let (drum, radius) = (scene.layout.slot(scene.code, slot).center(), scene.code.peg_radius);
        goals.push((drum, radius));
        if source.is_some() && scene.layout.history.is_none() {
            let (from, to) = (from - vec2(start + 2.0, 0.0), drum + vec2(-0.5, 1.0) * radius);
            canvas.dotted(&arc(from, to, vec2(-14.0, 0.0)), canvas.theme.accent);
        }
    }
    let flown = progress(scene.since_conclusion, FLIGHT);
    for (to, end) in goals.into_iter().filter(|_| flown < 1.0) {
        let share = easing::cubic_in_out(flown);
        let at = from.lerp(to, share) + (to - from).rot90() * 0.12 * (share * PI).sin();
        let radius = lerp(start..=end, share) * (1.0 + 0.25 * (share * PI).sin());
        canvas.glow(at, radius * 2.0, canvas.theme.lock);
        canvas.peg(Some(piece), at, egui::Vec2::splat(radius));
    }
}
