//! The case: the padlock row, the holes, the answers and the current row's slots.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, emath::easing, vec2};
use code_breaker_core::{Match, Move, Phase};

use super::{
    Age,
    layout::THINNEST_ROW,
    scene::{Scene, Scoring, progress},
};
use crate::{
    action::Action,
    modes::Game,
    play::Shown,
    settings::Settings,
    timing,
    ui::{Canvas, Canvases, Control, Counting, Grip, Role, Text},
    words::{self, spoken},
};

const ROW_RADIUS: f32 = 14.0;

pub(super) fn paint(
    mut canvases: Canvases,
    shown: Shown,
    settings: Res<Settings>,
    scene: Res<Scene>,
    scoring: Query<(&Scoring, &Age)>,
) {
    let Some(game) = shown.game() else { return };
    let (round, live) = (&game.round, shown.panel().is_none() && !shown.has_side_page());
    let mut canvas = canvases.get(live);
    let theme = canvas.theme;
    canvas.slab(scene.layout.case, ROW_RADIUS + 4.0, theme.panel);
    if live {
        let (window, height) = scene.layout.scrolling(round.clues().len());
        canvas.scroll_bar(window, height, scene.scrolled);
    }
    let current = game.has_open_row().then_some(round.clues().len());
    if current.is_some() {
        canvas.fill(scene.highlight, ROW_RADIUS, theme.raised);
        canvas.outline(scene.highlight, ROW_RADIUS, 2.0, theme.text);
    }
    padlock_row(&canvas, &scene, round);
    let is_in_view = !shown.is_covered();
    if let Some(code) = game.open_code().filter(|_| is_in_view) {
        canvas.describe(Role::Text, scene.layout.code.rect, || spoken::example(code, None));
    }

    let (layout, positions) = (&scene.layout, round.rules().positions());
    for index in
        (0..scene.rows.len()).filter(|&index| layout.rows[index].rect.height() > THINNEST_ROW - 0.5)
    {
        let row = scene.shown(Some(index), round);
        scene.in_row(&mut canvas, Some(index), round, |canvas| {
            if scene.lit.contains(&index) {
                canvas.fill(row.rect, ROW_RADIUS, theme.raised);
                canvas.outline(row.rect.expand2(vec2(0.0, 0.5)), ROW_RADIUS, 2.0, theme.accent);
            } else if scene.half_lit.contains(&index) {
                canvas.fill(row.rect, ROW_RADIUS, theme.raised);
            }
            let colour = if current == Some(index) || scene.lit.contains(&index) {
                theme.text
            } else {
                theme.soft_text
            };
            let style = Text::bold((row.rect.height() * 0.3).clamp(12.0, 16.0), colour);
            canvas.text_in(
                &(index + 1).to_string(),
                style,
                layout.label(row),
                Align2::CENTER_CENTER,
            );
            if let Some(clue) = round.clues().get(index) {
                if is_in_view {
                    canvas.describe(Role::Row, row.rect, || spoken::row(round, index));
                }
                let age = scoring.iter().find(|(scoring, _)| scoring.row == index);
                let counting = age.map_or(Counting::done(clue.answer), |(_, age)| Counting {
                    answer: clue.answer,
                    age: age.0,
                });
                canvas.answer(layout.answer(row), counting, positions, settings.classic_pegs);
                for (slot, &piece) in
                    clue.guess.pieces().iter().enumerate().filter(|_| live && current.is_some())
                {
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
    slots(&mut canvas, &scene, game, live);
}

fn padlock_row(canvas: &Canvas, scene: &Scene, round: &Match) {
    let (theme, row) = (canvas.theme, scene.layout.code);
    let open = match round.phase() {
        Phase::Hiding => 1.0,
        Phase::Won => easing::back_out(progress(scene.phase_age, 0.3)),
        Phase::HandOver | Phase::Guessing => 1.0 - progress(scene.phase_age, timing::LATCH).powi(4),
        _ => 0.0,
    };
    let hiding = round.phase() == Phase::Hiding;
    canvas.fill(row.rect, ROW_RADIUS, if hiding { theme.raised } else { theme.hole });
    canvas.outline(row.rect, ROW_RADIUS, if hiding { 2.5 } else { 1.5 }, theme.accent);
    let height = (row.rect.height() * 0.46).min(row.rect.width() * 0.064);
    canvas.padlock(scene.layout.label(row).center() + vec2(0.0, 1.0), height, open);
}

fn slots(canvas: &mut Canvas, scene: &Scene, game: &Game, live: bool) {
    let Some(resting) = scene.building_row(game) else { return };
    let round = &game.round;
    let hiding = round.phase() == Phase::Hiding;
    let shown = if hiding { resting } else { scene.rows[round.clues().len()] };
    let (theme, draft) = (canvas.theme, round.draft());
    for (slot, &piece) in draft.slots().iter().enumerate() {
        let spoken = words::slot_in(round, slot);
        let target = scene.layout.slot(resting, slot);
        let (name, action) = (spoken.to_string(), Action::Play(Move::Tap(slot)));
        let control = Control::new(target, &words::slot(slot), spoken, action);
        let attention = canvas
            .control(Control { name, state: Some(draft.picked() == Some(slot)), ..control }, false);
        if live && piece.is_some() {
            canvas.controls.add_grip(target, Grip::Slot(slot));
        }
        let catching =
            canvas.controls.drags().any(|(_, at)| canvas.controls.slot_at(at) == Some(slot));
        let shake = if piece.is_none() { scene.shake() } else { 0.0 };
        let centre = scene.layout.slot(shown, slot).center() + vec2(shake, 0.0);
        let radius = shown.peg_radius;
        canvas.hole(centre, radius - 1.0);
        let ring = |radius: f32, width: f32, colour| {
            canvas.painter.circle_stroke(centre, radius, Stroke::new(width, colour));
        };
        if draft.picked() == Some(slot) || catching {
            ring(radius + 1.0, 4.0, theme.accent);
        } else if draft.target() == Some(slot) {
            ring(radius - 2.0, 2.0, theme.text);
        } else if attention.hovered {
            ring(radius, 1.5, theme.soft_text);
        }
        if attention.focused {
            canvas.outline(target.shrink2(vec2(0.0, 1.0)), 8.0, 3.0, theme.text);
        }
    }
}
