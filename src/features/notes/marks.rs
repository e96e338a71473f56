//! The marks on played pieces, and what they add up to.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, vec2};
use code_breaker_core::{Clue, Mark, Notes, RowMark, RowSum};
use code_breaker_messages::Language;
use code_breaker_reasons::{Badges, Place};

use super::{NoteAction, wording};
use crate::features::{coach::picture::RowPlaces, prelude::*};

/// The control of each played piece, put into words once rather than in each frame.
#[derive(Default)]
pub struct Worded {
    made_for: Option<(Vec<Clue>, Notes, Language, PieceStyle)>,
    controls: Vec<Control>,
}

impl Worded {
    fn follow(&mut self, game: &Game) {
        let (clues, slots) = (game.state.clues(), game.state.rules().positions());
        let made_for = Some((clues.to_vec(), game.notes, Language::current(), game.style));
        if made_for != self.made_for {
            let control = |index: usize| {
                let (row, slot) = (index / slots, index % slots);
                let name = wording::played_piece(game, row, slot);
                let action = NoteAction::MarkPlayed { row, slot }.into();
                Control::new(Rect::NOTHING, &name, spoken::label(name.clone()), action)
            };
            *self = Self { made_for, controls: (0..clues.len() * slots).map(control).collect() };
        }
    }
}

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, mut worded: Local<Worded>) {
    let Some(game) = shown.game().filter(|game| game.takes_notes()) else { return };
    let (state, layout) = (&game.state, &scene.layout);
    let mut canvas = canvases.get(shown.panel().is_none());
    worded.follow(game);
    let controls = worded.controls.chunks(state.rules().positions());
    for (index, (&clue, controls)) in state.clues().iter().zip(controls).enumerate() {
        let row = scene.shown(Some(index), state);
        scene.in_row(&mut canvas, Some(index), state, |canvas| {
            // A picture dims and lights the rows itself.
            if scene.picture.is_empty() {
                sum(canvas, &scene, index, clue, game);
            }
            for (slot, control) in controls.iter().enumerate() {
                let rect = layout.slot(row, slot);
                let attention = canvas.control(Control { rect, ..control.clone() }, false);
                if attention.focused {
                    canvas.outline(rect, 8.0, 3.0, canvas.theme.text);
                } else if attention.hovered {
                    let stroke = Stroke::new(1.5, canvas.theme.text);
                    canvas.painter.circle_stroke(rect.center(), row.peg_radius + 1.5, stroke);
                }
                sign(canvas, &scene, Place { row: index, slot }, rect, row.peg_radius);
            }
        });
    }
}

/// Fades what has been accounted for, and frames a clue that its marks exceed.
fn sum(canvas: &Canvas, scene: &Scene, index: usize, clue: Clue, game: &Game) {
    let (theme, rows) = (canvas.theme, RowPlaces { scene, state: &game.state });
    let sum = scene.notes.row_sum(index, game.state.shown().rows[index]);
    for (slot, &piece) in clue.guess.pieces().iter().enumerate() {
        let is_out = scene.notes.get(None, piece) == Some(Mark::Crossed);
        let is_missed = scene.notes.row_mark(index, slot) == Some(RowMark::Missed);
        if is_out || is_missed || sum == RowSum::Complete {
            let (centre, radius) = rows.peg(Place { row: index, slot });
            canvas.fade(centre, radius);
        }
    }
    let badges = rows.badges(canvas, index, Badges::Both);
    match sum {
        RowSum::Open => {}
        RowSum::Complete => canvas.fill(badges.expand(1.0), 6.0, theme.panel.gamma_multiply(0.6)),
        RowSum::Exceeded { .. } => {
            canvas.outline(badges.expand2(vec2(3.5, 3.0)), 12.0, 2.5, theme.wrong)
        }
    }
}

fn sign(canvas: &mut Canvas, scene: &Scene, place: Place, rect: Rect, radius: f32) {
    let (picture, Place { row, slot }) = (&scene.picture, place);
    let Some(mark) = scene.notes.row_mark(row, slot) else { return };
    if picture.has_mark_at(place) {
        return;
    }
    let is_ghost = scene.firm_notes.row_mark(row, slot) != Some(mark);
    let opacity = if picture.is_empty() || picture.lights(place) { 1.0 } else { 0.45 };
    canvas.faded(opacity, |canvas| canvas.mark(mark, rect.center(), radius, is_ghost));
}
