//! The marks on played pieces, and what they add up to.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, vec2};
use code_breaker_core::{Mark, Notes, RowMark, RowSum, ShownClue};
use code_breaker_messages::Language;
use code_breaker_reasons::{Badges, Place};

use super::{NoteAction, wording};
use crate::features::{coach::picture::RowPlaces, prelude::*};

/// The control of each played piece, put into words once rather than in each frame.
#[derive(Default)]
pub struct Worded {
    made_for: Option<(Vec<ShownClue>, Notes, Language, PieceStyle)>,
    controls: Vec<Control>,
}

impl Worded {
    fn follow(&mut self, game: &Game) {
        let (clues, slots) = (&game.state.shown().rows, game.state.rules().positions());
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
    for (index, (&clue, controls)) in state.shown().rows.iter().zip(controls).enumerate() {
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
            if let Some(control) = clue_control(game, index, layout.right_of_slots(row)) {
                let (rect, attention) = (control.rect, canvas.control(control, false));
                if attention.focused || attention.hovered {
                    let width = if attention.focused { 3.0 } else { 1.5 };
                    canvas.outline(rect, 10.0, width, canvas.theme.text);
                }
            }
        });
    }
}

/// A clue in doubt takes the mask. In a mixture, any other twisted one has its rule said.
fn clue_control(game: &Game, row: usize, rect: Rect) -> Option<Control> {
    let control = |name: Phrase, action: NoteAction| {
        Control::new(rect, &name, spoken::label(name.clone()), action.into())
    };
    let shown = game.state.shown();
    if shown.may_lie(row) {
        let state = Some(game.masked(game.notes).mask() == Some(row));
        return Some(Control {
            state,
            ..control(wording::doubted_clue(game, row), NoteAction::Mask(row))
        });
    }
    let twist = shown.rows[row].twists().next().filter(|_| game.twists().len() > 1)?;
    let name = t!("twisted-clue", row = row + 1, twist = words::twist_name(twist));
    Some(Control { id: ("clue", row + 1).into(), ..control(name, NoteAction::Rule(twist)) })
}

/// Fades what has been accounted for, and frames a clue that its marks exceed.
fn sum(canvas: &Canvas, scene: &Scene, index: usize, clue: ShownClue, game: &Game) {
    let (theme, rows) = (canvas.theme, RowPlaces { scene, state: &game.state });
    let sum = scene.notes.row_sum(index, clue);
    for (slot, piece) in clue.pieces().enumerate() {
        let is_out = piece.is_some_and(|it| scene.notes.get(None, it) == Some(Mark::Crossed));
        let is_missed = scene.notes.mask() != Some(index)
            && scene.notes.row_mark(index, slot) == Some(RowMark::Missed);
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
    // The marks of a masked row say nothing.
    let counts = scene.notes.mask() != Some(row);
    let opacity = if counts && (picture.is_empty() || picture.lights(place)) { 1.0 } else { 0.45 };
    canvas.faded(opacity, |canvas| canvas.mark(mark, rect.center(), radius, is_ghost));
}
