//! A reason's numbers on the board: each line's beside what it cites, and each slot's over its column.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, Rect, vec2};
use code_breaker_reasons::{Badges, Picture, Tag};

use super::{Analysis, CurrentBeat, facts::slot_of, picture::RowPlaces};
use crate::{features::prelude::*, ui::NUMBER_RADIUS};

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    beat: Res<CurrentBeat>,
    analysis: Res<Analysis>,
) {
    let has_reason = scene.layout.slot_numbers.is_positive();
    let lines = match beat.get().filter(|it| has_reason && it.count > 1) {
        Some(beat) => &beat.lines,
        None => analysis.review_lines(),
    };
    let Some(game) = shown.game() else { return };
    let (canvas, layout) = (canvases.get(false), &scene.layout);
    for slot in (0..game.state.rules().positions()).filter(|_| has_reason) {
        let column = layout.slot(scene.code, slot);
        let at = column.center_bottom() + vec2(0.0, 3.0 + layout.slot_numbers.height() / 2.0);
        let style = Text::bold(12.0, canvas.theme.soft_text).fixed();
        canvas.text(&(slot + 1).to_string(), style, at, Align2::CENTER_CENTER);
    }
    if scene.picture.is_empty() {
        return;
    }
    let rows = RowPlaces { scene: &scene, state: &game.state };
    let in_view = layout.history.map_or(layout.case, |it| it.union(scene.code.rect));
    let mut taken: Vec<Pos2> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_free = |at: &Pos2| {
            in_view.contains(*at)
                && taken.iter().all(|other| other.distance(*at) > 2.0 * NUMBER_RADIUS)
        };
        if let Some(at) = places(&canvas, &rows, &line.picture).into_iter().find(is_free) {
            canvas.line_number(index, at, index + 1 == lines.len());
            taken.push(at);
        }
    }
}

/// Beside what the picture is most about, and then beside the rest. A piece's upper right is its mark's.
fn places(canvas: &Canvas, rows: &RowPlaces, picture: &Picture) -> Vec<Pos2> {
    let scene = rows.scene;
    let corners = |rect: Rect| [rect.left_bottom(), rect.right_bottom()];
    let drum = |slot: usize| corners(scene.layout.slot(scene.code, slot).shrink2(vec2(9.0, 7.0)));
    let peg = |(centre, radius): (Pos2, f32)| {
        [vec2(1.1, 0.55), vec2(-0.75, 0.95)].map(|way| centre + way * radius.max(15.0))
    };
    let badges = |row: usize| {
        let both = rows.badges(canvas, row, Badges::Both);
        [both.left_bottom() + vec2(-4.0, 1.0), both.left_top() - vec2(4.0, 1.0)]
    };
    let supposed = picture.ghosts.iter().take(usize::from(picture.broken.is_none()));
    let on_drums = picture.concluded.iter().chain(supposed).filter_map(|&fact| slot_of(fact));
    let pieces = picture.pieces.iter().filter(|(_, tag)| *tag != Tag::Background);
    on_drums
        .map(drum)
        .chain(picture.broken.map(|it| badges(it.row)))
        .chain(picture.change.map(|it| badges(it.from.min(it.to))))
        .chain(picture.joins.iter().map(|&(place, _)| peg(rows.peg(place))))
        .chain(pieces.map(|&(place, _)| peg(rows.peg(place))))
        .chain(picture.badges.iter().map(|&(row, _)| badges(row)))
        .chain(picture.given.iter().filter_map(|&fact| slot_of(fact)).map(drum))
        .flatten()
        .collect()
}
