//! The tray as the notes of one slot, or of the whole code.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Stroke, vec2};
use code_breaker_core::{Mark, Notes, Piece, RowMark};
use code_breaker_reasons::Known;

use super::{NoteAction, OpenNotes, wording};
use crate::{
    board::{dock, layout::Aside},
    features::{CoachAction, prelude::*},
    ui::{Prompt, TARGET},
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, open: Res<OpenNotes>) {
    let Some(game) = shown.game().filter(|_| scene.situation.aside == Aside::Notes) else { return };
    let (mut canvas, layout) = (canvases.get(shown.panel().is_none()), &scene.layout);
    let theme = canvas.theme;
    canvas.rim(layout.aside, 18.0, 2.0, Paint::brass());
    let head = layout.aside.with_min_y(layout.aside.top() + 4.0).with_max_y(layout.tray.top());
    let width = (head.width() * 0.25 * canvas.viewport.text_scale.powf(0.4)).max(1.7 * TARGET);
    let (words, switch) = head.split_left_right_at_x(head.right() - width - 6.0);
    let words = words.with_min_x(words.left() + 14.0).with_max_x(words.right() - 6.0);
    canvas.describe(Role::Text, words, || wording::card(open.slot()));
    let (question, key) = words.split_top_bottom_at_fraction(0.58);
    let ask = match open.slot() {
        Some(slot) => t!("notes-ask-slot", slot = slot + 1),
        None => t!("notes-ask-code"),
    };
    canvas.text_in(&ask, Text::bold(18.0, theme.text), question, Align2::LEFT_BOTTOM);
    canvas.text_in(&t!("notes-key"), Text::plain(13.0, theme.soft_text), key, Align2::LEFT_TOP);

    let is_whole = open.slot().is_none();
    let other = NoteAction::Open(is_whole.then_some(open.last_slot));
    let button = Button::new(t!("whole-code"), other).id(NoteAction::Open(None).id());
    let face = switch.with_max_x(switch.right() - 6.0).shrink2(vec2(0.0, 1.0));
    canvas.button_within(switch, face, &Button { largest_label: 14.0, ..button.chosen(is_whole) });

    let undo = (Button::new(t!("undo"), NoteAction::Undo), Icon::Undo);
    let suppose = (Button::new(t!("suppose"), NoteAction::Suppose), Icon::Ghost);
    let tools = [undo].into_iter().chain(game.bookmark.is_none().then_some(suppose)).collect();
    let done = Button::new(t!("done"), CoachAction::CloseCard).prompt(Prompt::East);
    dock::buttons(&mut canvas, layout, Button { look: Look::Lit, ..done }, tools);
}

/// A piece's note. `noted` is what the open notes are about.
pub fn on_tray_peg(
    canvas: &Canvas,
    scene: &Scene,
    game: &Game,
    noted: Option<Option<usize>>,
    piece: Piece,
    (centre, radius): (Pos2, f32),
) {
    let (notes, slot, theme) = (&scene.notes, noted.flatten(), canvas.theme);
    let is_out = notes.get(None, piece) == Some(Mark::Crossed);
    let is_ghost = |slot| notes.implied(slot, piece) != scene.firm_notes.implied(slot, piece);
    let is_placed = |notes: &Notes| {
        (0..game.state.rules().positions()).any(|slot| notes.certain_at(slot) == Some(piece))
    };
    match (slot, notes.implied(slot, piece)) {
        (_, Some(Mark::Crossed)) if is_out => {
            canvas.fade(centre, radius);
            canvas.icon(Icon::Cross, centre, egui::Vec2::splat(radius * 0.44), theme.soft_text);
            if is_ghost(None) {
                canvas.dotted_ring(centre, radius + 1.0);
            }
        }
        (_, Some(Mark::Crossed)) => {
            canvas.fade(centre, radius);
            canvas.mark(RowMark::NotHere, centre, radius, is_ghost(slot));
        }
        (Some(_), Some(Mark::Certain)) => {
            canvas.mark(RowMark::Exact, centre, radius, is_ghost(slot))
        }
        // Its drum says more.
        (None, Some(Mark::Certain)) if noted.is_none() && is_placed(notes) => {}
        (None, Some(Mark::Certain)) => {
            match is_ghost(None) {
                true => canvas.dotted_ring(centre, radius + 3.0),
                false => {
                    _ = canvas.painter.circle_stroke(
                        centre,
                        radius + 2.0,
                        Stroke::new(3.0, theme.exact),
                    )
                }
            }
            let count = count(piece, &Known::new(game.state.rules(), &game.proved));
            canvas.token(&count, centre + vec2(0.76, -0.7) * radius, theme.exact);
        }
        (_, None) => {}
    }
}

/// How often a piece that is in the code is there.
fn count(piece: Piece, known: &Known) -> String {
    let (least, most) = (known.least(piece).max(1), known.most(piece).max(1));
    match least {
        _ if least == most => format!("×{most}"),
        _ if most < known.rules.positions() => format!("{least}–{most}"),
        _ => format!("{least}+"),
    }
}
