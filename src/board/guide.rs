//! What the guided match adds to the board: where to press, and which pieces scored.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Stroke, vec2};
use code_breaker_core::Match;

use super::scene::Scene;
use crate::{
    art::Drawing,
    modes::lesson,
    play::Shown,
    ui::{Canvas, Canvases, Icon, Placing},
};

pub(super) fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game().filter(|game| game.is_taught()) else { return };
    let mut canvas = canvases.get(false);
    if game.is_explaining() {
        explain(&canvas, &scene, &game.round);
    } else if game.is_building() {
        point_the_way(&mut canvas, &scene, &game.round);
    }
}

fn point_the_way(canvas: &mut Canvas, scene: &Scene, round: &Match) {
    let (layout, row) = (&scene.layout, scene.shown(Some(round.clues().len()), round));
    if let Some(guess) = lesson::set_guess(round) {
        for slot in round.draft().empty_slots() {
            let (centre, radii) =
                (layout.slot(row, slot).center(), egui::Vec2::splat(row.peg_radius * 0.56));
            canvas.peg(Some(guess.pieces()[slot]), centre, radii);
        }
    }
    if let Some(piece) = lesson::next_piece(round) {
        let (centre, radius) = layout.tray_peg(piece.index());
        canvas.painter.circle_stroke(centre, radius + 3.0, Stroke::new(4.0, canvas.theme.accent));
        // From the corner, where it covers no other piece.
        let way = vec2(0.86, 0.5);
        arrow(canvas, centre - way * (radius + 2.0), way);
    } else if round.draft().target().is_none() {
        arrow(canvas, layout.submit.center_top() + vec2(0.0, 6.0), egui::Vec2::DOWN);
    }
}

/// It holds still, so that the game can rest.
fn arrow(canvas: &Canvas, tip: Pos2, way: egui::Vec2) {
    let placing = Placing { turn: way.angle(), ..Placing::new(tip - way * 17.0, 19.0) };
    canvas.place_drawing(Drawing::Arrow, placing);
}

/// Dims the earlier rows, and ties each piece that scored to its partner in the code.
fn explain(canvas: &Canvas, scene: &Scene, round: &Match) {
    let (Some(code), Some(clue)) = (round.secret_code(), round.clues().last()) else { return };
    let (theme, layout) = (canvas.theme, &scene.layout);
    let row = scene.shown(Some(round.clues().len() - 1), round);
    let earlier =
        row.rect.with_min_y(layout.code.rect.bottom() + 1.0).with_max_y(row.rect.top() + 1.0);
    canvas.fill(
        earlier.shrink2(vec2(2.0, 0.0)).with_min_y(earlier.top() + 8.0),
        8.0,
        theme.panel.gamma_multiply(0.9),
    );
    for (slot, partner) in lesson::partners(code, clue.guess).into_iter().enumerate() {
        let from = layout.slot(row, slot).center();
        let Some(partner) = partner else {
            canvas.badge(Icon::Cross, from, row.peg_radius, egui::Color32::LIGHT_GRAY);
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
        canvas.badge(icon, from, row.peg_radius, colour);
    }
}
