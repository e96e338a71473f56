//! What the first lesson adds to the board: where to press, and which pieces scored.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Stroke, emath::easing, pos2, vec2};
use code_breaker_core::Match;

use super::guide::{next_piece, set_guess};
use crate::{
    app::timing::progress,
    features::{prelude::*, review::critique::partners},
    ui::{BADGE_PLACE, Placing},
};

/// Seconds after the check, the marks leave their pieces, to reach the badge as it counts.
const LEAVING: f32 = timing::EXPLAINED - FLIGHT + 0.16;
const FLIGHT: f32 = 0.6;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    mut activity: ResMut<Activity>,
) {
    let Some(game) = shown.game().filter(|game| game.mode_id() == ModeId::Guide) else { return };
    let (mut canvas, state) = (canvases.get(false), &game.state);
    if game.description().waits {
        explain(&mut canvas, &scene, game);
        if scene.since_check < LEAVING + FLIGHT {
            activity.keep_awake();
        }
    } else if game.is_building() {
        if game.has_missed {
            mark_given_rows(&canvas, &scene, state);
        }
        if !game.has_given_rows() {
            point_the_way(&mut canvas, &scene, state);
        }
        if state.draft().target().is_none() {
            arrow(&canvas, scene.layout.submit.center_top() + vec2(0.0, 6.0), egui::Vec2::DOWN);
        }
    }
}

/// Every piece of such a row has scored alike.
fn mark_given_rows(canvas: &Canvas, scene: &Scene, state: &Match) {
    for (index, clue) in state.clues().iter().enumerate() {
        let row = scene.shown(Some(index), state);
        for slot in 0..state.rules().positions() {
            let centre = scene.layout.slot(row, slot).center();
            match clue.answer.misplaced {
                0 => canvas.strike(centre, row.peg_radius),
                _ => canvas.badge(Icon::Arrows, centre, row.peg_radius, canvas.theme.misplaced),
            }
        }
    }
}

fn point_the_way(canvas: &mut Canvas, scene: &Scene, state: &Match) {
    let (layout, row) = (&scene.layout, scene.shown(Some(state.clues().len()), state));
    if let Some(guess) = set_guess(state) {
        for slot in state.draft().empty_slots() {
            let (centre, radii) =
                (layout.slot(row, slot).center(), egui::Vec2::splat(row.peg_radius * 0.56));
            canvas.peg(Some(guess.pieces()[slot]), centre, radii);
        }
    }
    if let Some(piece) = next_piece(state) {
        let (centre, radius) = layout.tray_peg(piece.index());
        canvas.painter.circle_stroke(centre, radius + 3.0, Stroke::new(4.0, canvas.theme.accent));
        // From the corner, where it covers no other piece.
        let way = vec2(0.86, 0.5);
        arrow(canvas, centre - way * (radius + 2.0), way);
    }
}

/// It holds still, so that the game can rest.
fn arrow(canvas: &Canvas, tip: Pos2, way: egui::Vec2) {
    let placing = Placing { turn: way.angle(), ..Placing::new(tip - way * 17.0, 19.0) };
    canvas.place_drawing(Drawing::Arrow, placing);
}

/// Dims the earlier rows, and ties each piece that scored to its partner in the code. Then its mark
/// merges into the badge, which is all that a real match shows.
fn explain(canvas: &mut Canvas, scene: &Scene, game: &Game) {
    let state = &game.state;
    let (Some(code), Some(clue)) = (game.open_code(), state.clues().last()) else { return };
    let (theme, layout) = (canvas.theme, &scene.layout);
    let row = scene.shown(Some(state.clues().len() - 1), state);
    let earlier =
        row.rect.with_min_y(layout.code.rect.bottom() + 1.0).with_max_y(row.rect.top() + 1.0);
    if state.clues().len() > 1 {
        let earlier = earlier.shrink2(vec2(2.0, 0.0)).with_min_y(layout.rows[0].rect.top());
        canvas.fill(earlier, 12.0, theme.panel.gamma_multiply(0.9));
    }
    let flown = easing::cubic_in_out(progress(scene.since_check - LEAVING, FLIGHT));
    for (slot, partner) in partners(code, clue.guess).into_iter().enumerate() {
        let from = layout.slot(row, slot).center();
        let Some(partner) = partner else {
            canvas.faded(1.0 - flown, |canvas| {
                canvas.badge(Icon::Cross, from, row.peg_radius, egui::Color32::LIGHT_GRAY)
            });
            continue;
        };
        let (icon, colour) = if partner == slot {
            (Icon::Check, theme.exact)
        } else {
            (Icon::Arrows, theme.misplaced)
        };
        let to = layout.slot(layout.code, partner).center();
        let along = (to - from).normalized();
        for (width, colour) in [(7.0, theme.ink), (4.0, colour)] {
            canvas.stroke(
                vec![
                    from + along * (row.peg_radius + 2.0),
                    to - along * (layout.code.peg_radius + 2.0),
                ],
                width,
                colour,
            );
            for (centre, radius) in [(from, row.peg_radius), (to, layout.code.peg_radius)] {
                canvas.painter.circle_stroke(
                    centre,
                    radius + 2.0 - width / 2.0,
                    Stroke::new(width, colour),
                );
            }
        }
        let pill = canvas.pills(layout.answer(row))[usize::from(partner != slot)];
        // It passes under the pieces between, where there is room.
        let is_under = layout.case.bottom() > row.rect.bottom() + row.peg_radius;
        let side = if is_under { 1.0 } else { -1.0 } * row.peg_radius;
        let start = from + BADGE_PLACE * row.peg_radius;
        let at = |share: f32| {
            let bow = (share * PI).sin().max(0.0).sqrt();
            let straight = start.lerp(pill.center(), share);
            straight.lerp(pos2(straight.x, from.y + 1.3 * side), bow)
        };
        let trail = (0..=48_u8).map(|step| at(flown * f32::from(step) / 48.0));
        let is_clear = |it: &Pos2| !pill.contains(*it) && it.distance(from) > row.peg_radius + 3.0;
        canvas.dotted(&Vec::from_iter(trail.filter(is_clear)), colour);
        if flown < 1.0 {
            let radius = row.peg_radius * (1.15 + 0.5 * (flown * PI).sin());
            canvas.glow(at(flown), radius, colour);
            canvas.badge(icon, at(flown) - BADGE_PLACE * radius, radius, colour);
        } else {
            canvas.outline(pill.expand(1.5), 11.0, 2.5, colour);
        }
    }
}
