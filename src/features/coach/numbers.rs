//! A reason's numbers on the board: each line's beside what it cites, and each slot's over its column.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, vec2};
use code_breaker_reasons::{Badges, Picture, Place, Tag};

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
    let in_view = layout.history.map_or(layout.case, |it| it.with_min_y(layout.case.top()));
    let mut taken: Vec<Pos2> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_free = |at: &Pos2| {
            in_view.y_range().contains(at.y)
                && taken.iter().all(|other| other.distance(*at) > 2.0 * NUMBER_RADIUS)
        };
        if let Some(at) = places(&canvas, &rows, &line.picture).into_iter().find(is_free) {
            canvas.line_number(index, at, index + 1 == lines.len());
            taken.push(at);
        }
    }
}

/// Beside what the picture is most about, and then beside the rest. None lies on a piece's symbol,
/// a mark or a clue.
fn places(canvas: &Canvas, rows: &RowPlaces, picture: &Picture) -> Vec<Pos2> {
    let scene = rows.scene;
    let drum = |slot: usize| {
        // Under it, on either side of the slot's own number. The plaque stands over it.
        let cell = scene.layout.slot(scene.code, slot);
        [-0.4, 0.4].map(|aside| cell.center_bottom() + vec2(aside * cell.width().max(42.0), 5.0))
    };
    let peg = |place: Place| {
        let (centre, radius) = rows.peg(place);
        [vec2(1.15, 0.85), vec2(-1.15, 0.85)].map(|way| centre + way * radius.max(15.0))
    };
    let clue = |row: usize| {
        let end = rows.badges(canvas, row, Badges::Both).right_center();
        let inside = scene.case.right() - NUMBER_RADIUS - 1.0;
        let x = (end.x + 0.75 * NUMBER_RADIUS).min(inside);
        // Where it has to move in, it moves off the clue's number too.
        let reach = (1.02 * NUMBER_RADIUS + (end.x + 0.75 * NUMBER_RADIUS - x))
            .min(rows.peg(Place { row, slot: 0 }).1);
        [-1.0, 1.0].map(|way| Pos2::new(x, end.y + way * reach.max(1.02 * NUMBER_RADIUS)))
    };
    let supposed = picture.ghosts.iter().take(usize::from(picture.badges.is_empty()));
    let on_drums = picture.concluded.iter().chain(supposed).filter_map(|&fact| slot_of(fact));
    let pieces = picture.pieces.iter().filter(|(_, tag)| *tag != Tag::Background);
    let clues = picture.badges.iter().map(|&(row, _)| row);
    let is_about_pieces = !picture.concluded.is_empty();
    picture
        .broken
        .map(|it| clue(it.row))
        .into_iter()
        .chain(on_drums.map(drum))
        .chain(picture.change.map(|it| clue(it.to)))
        .chain(picture.joins.iter().map(|&(place, _)| peg(place)))
        .chain(clues.clone().filter(|_| !is_about_pieces).map(clue))
        .chain(pieces.map(|&(place, _)| peg(place)))
        .chain(clues.map(clue))
        .chain(picture.given.iter().filter_map(|&fact| slot_of(fact)).map(drum))
        .flatten()
        .collect()
}
