//! The notes as a grid of pieces by slots, and the key that shows while it is edited.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Stroke, vec2};
use code_breaker_core::{Fact, Mark, Notes, Piece, Rules};
use code_breaker_reasons::Picture;

use super::{NoteAction, wording};
use crate::{
    board::layout::Grid,
    features::{CoachAction, coach::Analysis, prelude::*},
    ui::Prompt,
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, analysis: Res<Analysis>) {
    let Some(game) = shown.game() else { return };
    let mut canvas = canvases.get(shown.panel().is_none());
    let (rules, picked) = (game.state.rules(), game.state.draft().picked());
    if let Some(grid) = &scene.layout.grid {
        let supposed = scene.picture.supposed_notes(rules, &game.proved);
        let notes = supposed.unwrap_or_else(|| analysis.notes(game));
        frame(&canvas, grid, rules, picked.filter(|_| shown.card() == Card::Notes));
        marks(&canvas, grid, &notes, rules, &scene.picture);
        if grid.is_edited {
            cells(&mut canvas, grid, &notes, rules);
        } else {
            // Where the grid is always in view, it is its own button.
            let id = if grid.plate == scene.layout.notes { "notes" } else { "notes-grid" };
            let open = Button::new(t!("notes"), NoteAction::Toggle).id(id);
            let attention = canvas.list(grid.plate, &open.chosen(shown.card() == Card::Notes));
            if attention.focused {
                canvas.focus_ring(grid.plate, 16.0);
            }
        }
    }
    if shown.card() == Card::Notes && !shown.has_side_page() {
        let rect = scene.layout.aside;
        canvas.describe(Role::Text, rect, || wording::card(picked));
        key(&mut canvas, rect, rules);
    }
}

fn scopes(grid: &Grid, rules: Rules) -> impl Iterator<Item = Option<usize>> {
    grid.is_edited.then_some(None).into_iter().chain((0..rules.positions()).map(Some))
}

fn frame(canvas: &Canvas, grid: &Grid, rules: Rules, picked: Option<usize>) {
    let theme = canvas.theme;
    canvas.plate(grid.plate, 16.0);
    if let Some(heading) = grid.heading {
        canvas.text_in(&t!("notes"), Text::bold(17.0, theme.accent), heading, Align2::LEFT_CENTER);
        let at = heading.right_center() - vec2(8.0, 0.0);
        canvas.icon(Icon::Pencil, at, egui::Vec2::splat(7.5), theme.accent);
    }
    for slot in scopes(grid, rules) {
        let label = grid.label(slot);
        let band = grid.row(slot).union(label).shrink2(vec2(0.0, 1.0));
        match slot {
            None => {
                canvas.window(band, 12.0);
                let height = (label.width() * 0.8).min(20.0);
                canvas.padlock(label.center() + vec2(2.0, 0.0), height, 0.0);
            }
            Some(slot) => {
                if picked == Some(slot) {
                    canvas.outline(band, 12.0, 2.5, theme.accent);
                }
                let style = Text::bold(14.0, theme.soft_text);
                canvas.text_in(&(slot + 1).to_string(), style, label, Align2::CENTER_CENTER);
            }
        }
    }
    if grid.is_edited {
        canvas.rim(grid.plate, 16.0, 1.6, Paint::brass());
    }
}

fn marks(canvas: &Canvas, grid: &Grid, notes: &Notes, rules: Rules, picture: &Picture) {
    let (theme, radius) = (canvas.theme, grid.peg_radius());
    let is_about = |facts: &[Fact], slot: Option<usize>, piece: Piece| {
        facts
            .iter()
            .any(|&fact| fact.piece() == piece && slot_of(fact).is_none_or(|it| Some(it) == slot))
    };
    // With nothing noted it stays behind the tray, which has the same pieces.
    let is_idle = !grid.is_edited && *notes == Notes::default();
    for piece in rules.pieces() {
        let is_placed = (0..rules.positions()).any(|slot| notes.certain_at(slot) == Some(piece));
        if notes.get(None, piece) == Some(Mark::Certain) && !is_placed {
            // It is somewhere in this column.
            let capsule = capsule(grid, piece);
            canvas.fill(capsule, capsule.width() / 2.0, theme.exact.gamma_multiply(0.2));
            canvas.outline(capsule, capsule.width() / 2.0, 1.5, theme.exact);
        }
        for slot in scopes(grid, rules) {
            let centre = grid.cell(slot, piece).center();
            marked_peg(canvas, piece, notes.implied(slot, piece), centre, radius);
            let is_used = [&picture.given, &picture.concluded, &picture.ghosts]
                .into_iter()
                .any(|facts| is_about(facts, slot, piece));
            if (!picture.is_empty() && !is_used) || is_idle {
                let shade = theme.panel.gamma_multiply(if is_idle { 0.22 } else { 0.12 });
                canvas.painter.circle_filled(centre, radius + 1.0, shade);
            }
        }
    }
}

/// The slot that a fact is about, unless it is about the whole code.
pub fn slot_of(fact: Fact) -> Option<usize> {
    match fact {
        Fact::At { slot, .. } | Fact::NotAt { slot, .. } => Some(slot),
        _ => None,
    }
}

/// Around a piece's cells for all the slots.
pub fn capsule(grid: &Grid, piece: Piece) -> Rect {
    let column = grid.column(piece);
    let reach = (grid.peg_radius() + 3.0).min(column.width() / 2.0 - 0.5);
    let height = column.height() - grid.row(Some(0)).height() + 2.0 * reach;
    Rect::from_center_size(column.center(), vec2(2.0 * reach, height))
}

fn marked_peg(canvas: &Canvas, piece: Piece, mark: Option<Mark>, centre: Pos2, radius: f32) {
    let theme = canvas.theme;
    if mark == Some(Mark::Certain) {
        canvas.glow(centre, radius * 1.9, theme.exact.gamma_multiply(0.75));
    }
    canvas.peg(Some(piece), centre, egui::Vec2::splat(radius));
    match mark {
        Some(Mark::Crossed) => {
            canvas.painter.circle_filled(centre, radius + 1.0, theme.panel.gamma_multiply(0.78));
            canvas.icon(Icon::Cross, centre, egui::Vec2::splat(radius * 0.34), theme.soft_text);
        }
        Some(Mark::Certain) => {
            canvas.painter.circle_stroke(centre, radius + 2.0, Stroke::new(2.2, theme.text));
        }
        None => {}
    }
}

fn cells(canvas: &mut Canvas, grid: &Grid, notes: &Notes, rules: Rules) {
    for slot in scopes(grid, rules) {
        for piece in rules.pieces() {
            let (cell, name) =
                (grid.cell(slot, piece), wording::cell(slot, piece, canvas.piece_style));
            let mark = notes.implied(slot, piece).map(|mark| wording::mark(None, mark));
            let spoken = words::control(name.clone(), mark.clone(), false);
            let control =
                Control::new(cell, &name, spoken, Action::Notes(NoteAction::MarkIn(slot, piece)));
            let detail = mark.as_deref().map(String::from);
            let attention = canvas.control(Control { detail, ..control }, true);
            if attention.focused {
                canvas.outline(cell, 12.0, 3.0, canvas.theme.text);
            } else if attention.hovered {
                canvas.outline(cell, 12.0, 1.5, canvas.theme.soft_text);
            }
        }
    }
}

/// What one press and two presses do, beside the way out.
fn key(canvas: &mut Canvas, rect: Rect, rules: Rules) {
    let (legend, close) = rect.split_left_right_at_fraction(0.74);
    let close_button = Button::new(t!("done"), CoachAction::CloseCard);
    canvas.button(close, &Button { look: Look::Lit, ..close_button.prompt(Prompt::East) });
    let legend = legend.with_max_x(legend.right() - 6.0);
    canvas.well(legend, 13.0);
    let halves: [Rect; 2] = legend.shrink2(vec2(8.0, 4.0)).split_left_right_at_fraction(0.5).into();
    let lines =
        [(Mark::Crossed, t!("notes-key-crossed")), (Mark::Certain, t!("notes-key-certain"))];
    for (((mark, text), half), piece) in lines.into_iter().zip(halves).zip(rules.pieces()) {
        marked_peg(canvas, piece, Some(mark), half.left_center() + vec2(14.0, 0.0), 12.0);
        let room = half.with_min_x(half.left() + 33.0).with_max_x(half.right() - 4.0);
        let style = Text::bold((rect.height() * 0.25).clamp(13.0, 16.0), canvas.theme.text);
        canvas.text_in(&text, style, room, Align2::LEFT_CENTER);
    }
}
