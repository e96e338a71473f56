//! What a twist lays over a played row: the cover, the rust, the medal and the mask. When the match
//! is over they fall, and the row shows as it really was.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, vec2};
use code_breaker_core::{Clue, ShownAnswer, ShownClue, Twist};

use super::{Scene, layout::Row};
use crate::{
    app::timing::{progress, reveal},
    prelude::*,
    ui::{Counting, Placing},
};

/// How a twisted row really was, once the match is over.
#[derive(Clone, Copy)]
pub struct Truth {
    clue: Clue,
    is_lie: bool,
    /// From 0 to 1.
    fallen: f32,
}

/// One for each played row, and none until the match is over.
pub fn truths(game: &Game, scene: &Scene) -> Vec<Option<Truth>> {
    let truths = game.truths();
    let between = reveal::BETWEEN_ROWS.min(reveal::SECONDS / truths.len() as f32);
    let truth = |(row, truth): (usize, &Option<(Clue, bool)>)| {
        let age = scene.phase_age - reveal::START - between * row as f32;
        truth.map(|(clue, is_lie)| Truth { clue, is_lie, fallen: progress(age, reveal::SECONDS) })
    };
    truths.iter().enumerate().map(truth).collect()
}

/// A row's answer and its covered piece. `age` is that of the answer's count.
pub fn paint_row(
    canvas: &mut Canvas,
    scene: &Scene,
    game: &Game,
    index: usize,
    truth: Option<Truth>,
    age: f32,
) {
    let (clue, row) = (game.state.shown().rows[index], scene.shown(Some(index), &game.state));
    let (rect, slots) = (scene.layout.answer(row), clue.slots());
    let cover = clue.covered().map(|slot| (slot, scene.layout.slot(row, slot).center()));
    let badges = badges(canvas, rect);
    if let Some(truth) = truth.filter(|it| it.fallen > 0.0) {
        canvas.answer(rect, Counting::done(truth.clue.answer), slots);
        if let Some((slot, centre)) = cover {
            let piece = truth.clue.guess.pieces()[slot];
            canvas.peg(Some(piece), centre, egui::Vec2::splat(row.peg_radius));
        }
        if truth.is_lie {
            // Over the row's number, where it hides no clue. The result says what it claimed.
            let label = scene.layout.label(row);
            let placing =
                Placing::new(label.center(), label.width().min(44.0) * 0.55 * truth.fallen);
            canvas.place_drawing(Drawing::Twist(Twist::Liar), Placing { turn: -0.25, ..placing });
        }
        return;
    }

    let (notes, firm, is_noting) = (&scene.notes, &scene.firm_notes, game.takes_notes());
    let is_masked = truth.map_or(is_noting && notes.mask() == Some(index), |it| it.is_lie);
    if is_masked {
        let is_ghost = is_noting && firm.mask() != Some(index);
        canvas
            .faded(if is_ghost { 0.75 } else { 1.0 }, |it| it.masked_answer(badges, clue.answer()));
        if is_ghost {
            let frame = badges.expand(3.0);
            let corners =
                [frame.left_top(), frame.right_top(), frame.right_bottom(), frame.left_bottom()];
            canvas.dotted(&[&corners[..], &corners[..1]].concat(), canvas.theme.text);
        }
    } else {
        canvas.shown_answer(rect, clue.answer(), age, slots);
    }
    if is_noting && scene.trusted.contains(&index) {
        let radius = (badges.height() * 0.4).clamp(11.0, 16.0);
        let corner = badges.left_bottom() + vec2(-0.35, -0.55) * radius;
        canvas.painter.circle_filled(corner, radius * 0.92, canvas.theme.ink);
        canvas.draw(Drawing::Emblem(Emblem::Padlock), corner, radius * 0.86);
    }
    let Some((_, centre)) = cover else { return };
    match notes.covered(index).filter(|_| is_noting) {
        Some(piece) => {
            canvas.draw(Drawing::Chalked(piece, canvas.piece_style), centre, row.peg_radius);
            if firm.covered(index) != Some(piece) {
                canvas.dotted_ring(centre, row.peg_radius + 2.5);
            }
        }
        None => canvas.covered_peg(centre, row.peg_radius),
    }
}

fn badges(canvas: &Canvas, answer: Rect) -> Rect {
    let [left, right] = canvas.pills(answer);
    left.union(right)
}

/// Over the rows below, so after all of them.
pub fn paint_falling(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game() else { return };
    let mut canvas = canvases.get(false);
    for (index, truth) in truths(game, &scene).into_iter().enumerate() {
        if let Some(truth) = truth.filter(|it| it.fallen > 0.0 && it.fallen < 1.0) {
            let (clue, row) =
                (game.state.shown().rows[index], scene.shown(Some(index), &game.state));
            scene.in_row(&mut canvas, Some(index), &game.state, |canvas| {
                canvas.faded(1.0 - truth.fallen.powi(3), |it| fall(it, &scene, row, clue, truth));
            });
        }
    }
}

fn fall(canvas: &Canvas, scene: &Scene, row: Row, clue: ShownClue, truth: Truth) {
    let (rect, fallen) = (scene.layout.answer(row), truth.fallen);
    // A hop to one side, and then down.
    let thrown = |from: Pos2, side: f32| {
        from + vec2(side * fallen, 5.0 * fallen * (fallen - 0.3)) * row.peg_radius
    };
    let tumble = |drawing: Drawing, placing: Placing, side: f32| {
        let (centre, turn) = (thrown(placing.centre, side), side * fallen * 1.2);
        canvas.place_drawing(drawing, Placing { centre, turn, ..placing });
    };
    match clue.answer() {
        ShownAnswer::Whole(_) => {}
        ShownAnswer::Rusted(_) => {
            let [_, rusted] = canvas.pills(rect);
            for flake in 0..9_u8 {
                let cell = vec2(f32::from(flake % 3), f32::from(flake / 3));
                let centre = rusted.lerp_inside(cell * 0.3 + egui::Vec2::splat(0.2));
                let radii = rusted.size() * (0.21 - 0.12 * fallen);
                let tint = Color32::from_gray(255 - 18 * (flake * 2 % 5));
                let side = (cell.x - 1.2) * (0.5 + 0.3 * f32::from(flake * 5 % 4));
                tumble(Drawing::Rust, Placing { radii, tint, ..Placing::new(centre, 0.0) }, side);
            }
        }
        ShownAnswer::Total(total) => {
            let badges = badges(canvas, rect);
            canvas.medal(badges.translate(thrown(Pos2::ZERO, -0.4).to_vec2()), total, 0.0);
        }
    }
    if let Some(slot) = clue.covered() {
        let placing = Placing::new(scene.layout.slot(row, slot).center(), row.peg_radius);
        tumble(Drawing::Twist(Twist::Covered), placing, 0.9);
    }
    if truth.is_lie {
        tumble(Drawing::Twist(Twist::Liar), Placing::of_mask(badges(canvas, rect)), -0.6);
    }
}
