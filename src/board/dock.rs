//! The tray of pieces and the buttons under it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, vec2};
use code_breaker_core::{Mark, Move, Notes, Phase, Piece};

use super::{
    Scene,
    layout::{Arrangement, Layout},
};
use crate::{
    features::{CoachAction, NoteAction, coach::Analysis, notes},
    prelude::*,
    ui::{Device, Grip, Prompt},
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, analysis: Res<Analysis>) {
    let Some(game) = shown.game().filter(|game| game.is_building() && !shown.has_side_page())
    else {
        return;
    };
    let (state, live) = (&game.state, shown.panel().is_none());
    let mut canvas = canvases.get(live);
    let (layout, hiding) = (&scene.layout, state.phase() == Phase::Hiding);
    if !layout.shows_tray {
        return;
    }
    canvas.plate(layout.tray, 18.0);
    let asked_for = game.mode().asked_piece(game);
    let is_noting = shown.card() == Card::Notes;
    let slot = state.draft().picked().filter(|_| is_noting);
    let notes = analysis.notes(game);
    for piece in state.rules().pieces() {
        let marking = Marking::of(&notes, slot, piece);
        let size = if asked_for.is_some_and(|asked| asked != piece) { 0.5 } else { 1.0 };
        tray_piece(&mut canvas, layout, piece, size, hiding, marking);
        if live {
            canvas.controls.add_grip(layout.tray_cell(piece.index()), Grip::Source(piece));
        }
    }

    if is_noting {
        return;
    }
    let submit = Button::new(
        match hiding {
            true => t!("hide-the-code"),
            false => words::message(game.description().words.check),
        },
        Move::Submit,
    );
    let look =
        if state.draft().empty_slots().next().is_some() { Look::Waiting } else { Look::Primary };
    let submit = Button { look, ..submit.prompt(Prompt::West) };
    let erase = Button::new(t!("erase"), Move::Erase).prompt(Prompt::East);
    let tools = match game.is_guessing() && game.takes_help() {
        true => {
            let notes = Button::new(t!("notes"), NoteAction::Toggle);
            let hint = Button::new(t!("hint"), CoachAction::Hint);
            let notes = layout.docks_notes().then_some((layout.notes, notes, Icon::Pencil));
            let tools = [
                Some((layout.erase, erase, Icon::Erase)),
                notes,
                Some((layout.hint, hint, Icon::Bulb)),
            ];
            Vec::from_iter(tools.into_iter().flatten())
        }
        false => vec![(layout.erase.union(layout.hint), erase, Icon::Erase)],
    };
    buttons(&mut canvas, layout.submit, submit, tools);
}

fn buttons(canvas: &mut Canvas, place: Rect, submit: Button, tools: Vec<(Rect, Button, Icon)>) {
    let (first, is_narrow) = (tools[0].0, tools[0].0.width() < 100.0);
    let shares_a_row = first.y_range().contains(place.center().y);
    // Large text needs the icons' room, and the same size for every word.
    if shares_a_row && canvas.viewport.text_scale >= 1.5 {
        let words = tools.into_iter().map(|(_, tool, _)| Button { prompt: None, ..tool });
        let submit = Button { prompt: None, ..submit };
        return canvas.button_row(first.union(place), &Vec::from_iter(words.chain([submit])));
    }
    // A narrow button has its icon over its word.
    let marked = tools.into_iter().map(|(place, tool, icon)| {
        (place, if is_narrow { tool.tool(icon) } else { tool.lead(icon) })
    });
    let mut alike = Vec::from_iter(marked);
    if shares_a_row && !is_narrow {
        alike.push((place, submit));
        return canvas.buttons_alike(&alike);
    }
    canvas.buttons_alike(&alike);
    canvas.button(place, &submit);
}

/// A piece's note for the whole code, or for the slot that is being noted.
#[derive(Clone, Copy)]
struct Marking {
    slot: Option<usize>,
    mark: Mark,
}

impl Marking {
    fn of(notes: &Notes, slot: Option<usize>, piece: Piece) -> Option<Self> {
        let is_out = notes.get(None, piece) == Some(Mark::Crossed);
        match (slot, notes.get(slot, piece)) {
            (_, Some(mark)) if !is_out || mark == Mark::Certain => Some(Self { slot, mark }),
            (Some(_), _) if !is_out => None,
            _ => notes.implied(None, piece).map(|mark| Self { slot: None, mark }),
        }
    }
}

fn tray_piece(
    canvas: &mut Canvas,
    layout: &Layout,
    piece: Piece,
    size: f32,
    hiding: bool,
    marking: Option<Marking>,
) {
    let (theme, cell) = (canvas.theme, layout.tray_cell(piece.index()));
    let name = words::piece(piece, canvas.piece_style);
    let note = marking.map(|it| notes::mark(it.slot, it.mark));
    let spoken =
        words::control(if hiding { t!("a-piece") } else { name.clone() }, note.clone(), false);
    let control = Control::new(cell, &name, spoken, Action::Play(Move::Place(piece)));
    let attention =
        canvas.control(Control { detail: note.as_deref().map(String::from), ..control }, true);
    let (centre, radius) = layout.tray_peg(piece.index());
    let swell = match (attention.pressed, attention.hovered) {
        (true, _) => 0.9,
        (false, true) => 1.06,
        (false, false) => 1.0,
    };
    canvas.hole(centre, radius * 1.1);
    canvas.peg(Some(piece), centre, egui::Vec2::splat(radius * size * swell));
    match marking.map(|it| (it.slot, it.mark)) {
        Some((None, Mark::Crossed)) => canvas.strike(centre, radius * swell),
        Some((Some(_), Mark::Crossed)) => {
            canvas.dim(centre, radius * swell);
            canvas.badge(Icon::Cross, centre, radius, egui::Color32::LIGHT_GRAY);
        }
        Some((_, Mark::Certain)) => canvas.badge(Icon::Check, centre, radius, theme.exact),
        None => {}
    }
    if attention.focused {
        canvas.painter.circle_stroke(centre, radius * 1.1 + 1.0, Stroke::new(3.0, theme.text));
    }

    let mut key_at = centre + vec2(0.0, radius + if attention.focused { 20.0 } else { 17.0 });
    let is_badge = centre == cell.center();
    // A phone counts as having a mouse until it is touched.
    let has_keys = |device| {
        device == Device::Keyboard
            || (device == Device::Mouse && layout.arrangement == Arrangement::Wide)
    };
    let uses_keys = has_keys(canvas.controls.device());
    // A digit is its own key.
    let show_key = uses_keys && canvas.piece_style == PieceStyle::Symbols;
    let show_prompt = attention.focused && !uses_keys;
    if is_badge && (show_key || show_prompt) {
        // Beside the peg where there is room, else on its edge.
        key_at = centre + vec2((radius + 9.0).min(cell.width() / 2.0 - 6.0), radius * 0.72);
        let reach = if show_prompt { 14.0 } else { 8.0 };
        canvas.painter.circle(key_at, reach, theme.raised, Stroke::new(1.0, theme.edge));
    }
    if show_prompt {
        canvas.prompt(Prompt::South, key_at, theme.text);
    } else if show_key {
        let style = Text::bold(if is_badge { 11.0 } else { 15.0 }, theme.soft_text).fixed();
        canvas.text(&piece.digit().to_string(), style, key_at, Align2::CENTER_CENTER);
    }
}
