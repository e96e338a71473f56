//! The case: the padlock row, the holes, the answers and the current row's slots.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Stroke, emath::easing, vec2};
use code_breaker_core::{Match, Move, Phase};

use super::{Age, Scene, Toasts, layout::Aside, scene::Scoring, twists};
use crate::{
    app::timing::progress,
    features::{NoteAction, coach::Analysis, notes::OpenNotes},
    prelude::*,
    ui::Grip,
};

const ROW_RADIUS: f32 = 14.0;

pub(super) fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    analysis: Res<Analysis>,
    toasts: Res<Toasts>,
    open_notes: Res<OpenNotes>,
    scoring: Query<(&Scoring, &Age)>,
) {
    let Some(game) = shown.game() else { return };
    let (state, live) = (&game.state, shown.panel().is_none() && !shown.has_side_page());
    let mut canvas = canvases.get(live);
    let theme = canvas.theme;
    casing(&canvas, &scene);
    if live {
        let (window, height) = scene.layout.scrolling(state.clues().len());
        canvas.scroll_bar(window, height, scene.scrolled);
    }
    let current = game.has_open_row().then_some(state.clues().len());
    let is_hinting = scene.situation.aside.is_hint();
    if current.is_some() && !is_hinting && !matches!(shown.panel(), Some(Panel::Correct(_))) {
        lit_row(&canvas, scene.highlight.shrink2(vec2(2.0, 0.0)));
    }
    let has_count = game.is_guessing() && !analysis.counts().is_empty();
    let is_end_taken = scene.layout.door_is_in_case || state.phase() == Phase::Hiding || has_count;
    padlock_row(&canvas, &scene, state, !is_end_taken);
    if let Some(slot) = open_notes.slot().filter(|_| scene.situation.aside == Aside::Notes) {
        let column = scene.layout.slot(scene.code, slot);
        let rows = column.with_min_y(column.bottom() + 8.0).with_max_y(scene.highlight.top());
        canvas.fill(rows, 12.0, theme.text.gamma_multiply(0.1));
    }
    let is_in_view = !shown.is_covered();
    if let Some(code) = game.open_code().filter(|_| is_in_view) {
        canvas.describe(Role::Text, scene.layout.code.rect, || {
            spoken::example(code, None, game.style)
        });
    }

    let (layout, positions) = (&scene.layout, state.rules().positions());
    let truths = twists::truths(game, &scene);
    for index in (0..scene.rows.len()).filter(|&index| layout.rows[index].rect.height() > 0.0) {
        let row = scene.shown(Some(index), state);
        if index > state.clues().len() && toasts.cover(row.rect) {
            continue;
        }
        scene.in_row(&mut canvas, Some(index), state, |canvas| {
            if scene.framed.contains(&index) {
                canvas.fill(row.rect, ROW_RADIUS, theme.raised);
                canvas.outline(row.rect.shrink2(vec2(2.0, 0.5)), ROW_RADIUS, 1.6, theme.accent);
            }
            let colour = match current == Some(index) {
                _ if scene.lit.contains(&index) => theme.accent,
                true => theme.text,
                false => theme.soft_text,
            };
            let style = Text::bold((row.rect.height() * 0.36).clamp(12.0, 17.0), colour);
            canvas.text_in(
                &(index + 1).to_string(),
                style,
                layout.label(row),
                Align2::CENTER_CENTER,
            );
            if let Some(clue) = state.shown().rows.get(index) {
                if is_in_view {
                    canvas.describe(Role::Row, row.rect, || {
                        let truth = words::truth(game, index);
                        sentences([spoken::row(game, index)].into_iter().chain(truth))
                    });
                }
                let age = scoring.iter().find(|(scoring, _)| scoring.row == index);
                let age = match game.description().waits && index + 1 == state.clues().len() {
                    true => scene.since_check - timing::EXPLAINED,
                    false => age.map_or(f32::INFINITY, |(_, age)| age.0),
                };
                let truth = truths.get(index).copied().flatten();
                twists::paint_row(canvas, &scene, game, index, truth, age);
                for slot in (0..positions).filter(|_| live && current.is_some()) {
                    let Some(piece) = clue.piece(slot) else { continue };
                    canvas.controls.add_grip(
                        layout.slot(row, slot).intersect(canvas.painter.clip_rect()),
                        Grip::Source(piece),
                    );
                }
            } else if current != Some(index) {
                (0..positions)
                    .for_each(|slot| canvas.hole(layout.slot(row, slot).center(), row.peg_radius));
            }
        });
    }
    if !scene.situation.hides_open_row {
        slots(&mut canvas, &scene, game, live);
    }
}

/// Steel all round, and a well for the rows.
fn casing(canvas: &Canvas, scene: &Scene) {
    let first = scene
        .layout
        .rows
        .first()
        .map_or(0.0, |row| row.rect.top() - scene.layout.code.rect.bottom());
    canvas.safe(scene.case, ROW_RADIUS, scene.layout.steel, scene.code.rect.bottom() + first);
}

/// The row that takes pieces, in its brass frame.
fn lit_row(canvas: &Canvas, rect: Rect) {
    let theme = canvas.theme;
    canvas.halo(rect, ROW_RADIUS, 8.0, theme.lock.gamma_multiply(0.6));
    canvas.surface(rect, ROW_RADIUS, theme.lock, Paint::down(theme.key, theme.raised));
    canvas.rim(rect, ROW_RADIUS, 2.2, Paint::brass());
}

/// Slits around a brass keyhole, on the steel beside the drums.
fn grille(canvas: &Canvas, rect: Rect) {
    let (theme, centre) = (canvas.theme, rect.center());
    let radius = (rect.height() * 0.3).min(rect.width() * 0.18);
    for (side, level) in
        [-1.0, 1.0].into_iter().flat_map(|side| [-1.0, 0.0, 1.0].map(|it| (side, it)))
    {
        let (from, to) = (radius * 1.4, rect.width() * 0.4);
        let ends = [from, to].map(|along| centre + vec2(side * along, level * radius * 0.56));
        canvas.well(Rect::from_two_pos(ends[0], ends[1]).expand2(vec2(0.0, radius * 0.15)), 3.0);
    }
    canvas.surface(Rect::from_pos(centre).expand(radius), radius, Paint::brass(), Paint::gold());
    canvas.painter.circle_filled(centre - vec2(0.0, radius * 0.18), radius * 0.26, theme.ink);
    canvas.stroke(vec![centre, centre + vec2(0.0, radius * 0.44)], radius * 0.24, theme.ink);
}

fn padlock_row(canvas: &Canvas, scene: &Scene, state: &Match, is_end_free: bool) {
    let (layout, row) = (&scene.layout, scene.code);
    let open = match state.phase() {
        Phase::Hiding => 1.0,
        Phase::Won => easing::back_out(progress(scene.phase_age, 0.3)),
        Phase::HandOver | Phase::Guessing => 1.0 - progress(scene.phase_age, timing::LATCH).powi(4),
        _ => 0.0,
    };
    let slots = state.rules().positions();
    let window = row.rect.with_max_x(layout.slot(row, slots).left() + 5.0);
    if is_end_free {
        grille(canvas, row.rect.with_min_x(window.right()));
    }
    if state.phase() == Phase::Hiding {
        canvas.halo(window, ROW_RADIUS, 8.0, canvas.theme.lock.gamma_multiply(0.6));
    }
    canvas.window(window, ROW_RADIUS - 2.0);
    for slot in 0..slots {
        canvas.drum(drum(layout.slot(row, slot)), 7.0);
    }
    let label = layout.label(row);
    canvas.padlock(
        label.center() + vec2(1.5, 0.0),
        (row.rect.height() * 0.46).min(label.width() * 0.84),
        open,
    );
}

pub fn drum(slot: Rect) -> Rect {
    Rect::from_center_size(
        slot.center(),
        vec2((slot.width() * 0.92).min(slot.height() * 1.05), slot.height() * 0.88 - 4.0),
    )
}

fn slots(canvas: &mut Canvas, scene: &Scene, game: &Game, live: bool) {
    let Some(resting) = scene.building_row(game) else { return };
    let state = &game.state;
    let hiding = state.phase() == Phase::Hiding;
    let shown = if hiding { resting } else { scene.rows[state.clues().len()] };
    let (theme, draft) = (canvas.theme, state.draft());
    for (slot, &piece) in draft.slots().iter().enumerate() {
        let spoken = words::slot_in(game, slot);
        let target = scene.layout.slot(resting, slot);
        let (name, id) = (spoken.to_string(), Move::Tap(slot).into());
        let action = match scene.situation.aside {
            Aside::Notes => NoteAction::Open(Some(slot)).into(),
            _ => Move::Tap(slot).into(),
        };
        let control = Control::new(target, &words::slot(slot), spoken, action);
        let attention = canvas.control(
            Control { id, name, state: Some(draft.picked() == Some(slot)), ..control },
            false,
        );
        if live && piece.is_some() {
            canvas.controls.add_grip(target, Grip::Slot(slot));
        }
        let catching =
            canvas.controls.drags().any(|(_, at)| canvas.controls.slot_at(at) == Some(slot));
        let shake = if piece.is_none() { scene.shake() } else { 0.0 };
        let centre = scene.layout.slot(shown, slot).center() + vec2(shake, 0.0);
        let radius = shown.peg_radius;
        if !hiding {
            canvas.hole(centre, radius + 1.0);
        }
        let ring = |radius: f32, width: f32, colour| {
            canvas.painter.circle_stroke(centre, radius, Stroke::new(width, colour));
        };
        if draft.picked() == Some(slot) || catching {
            ring(radius + 1.0, 4.0, theme.accent);
        } else if scene.situation.aside.is_hint() {
            let style = Text::bold((radius * 0.8).max(14.0), theme.soft_text).fixed();
            canvas.text(&(slot + 1).to_string(), style, centre, Align2::CENTER_CENTER);
        } else if draft.target() == Some(slot) {
            ring(radius + 1.0, 5.0, theme.text.gamma_multiply(0.22));
            ring(radius, 2.0, theme.text);
        } else if attention.hovered {
            ring(radius, 1.5, theme.soft_text);
        }
        if attention.focused {
            canvas.outline(target.shrink2(vec2(0.0, 1.0)), 8.0, 3.0, theme.text);
        }
    }
}
