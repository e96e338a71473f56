//! The case: the padlock row, the holes, the answers and the current row's slots.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, emath::easing, vec2};
use code_breaker_core::{Match, Move, Phase};

use super::{
    Age,
    motion::{Scene, Scoring, progress},
};
use crate::{
    action::Action,
    play::Session,
    settings::Settings,
    timing,
    ui::{Canvas, Counting, Device, Easel, Text},
    words,
};

const ROW_RADIUS: f32 = 14.0;

pub(super) fn paint(
    mut easel: Easel,
    session: Res<Session>,
    settings: Res<Settings>,
    scene: Res<Scene>,
    scoring: Query<(&Scoring, &Age)>,
) {
    let Some(round) = session.game().map(|game| &game.round) else { return };
    let mut canvas = easel.canvas(session.panel().is_none());
    let (theme, layout) = (canvas.theme, &scene.layout);
    canvas.fill(layout.case, ROW_RADIUS + 4.0, theme.panel);
    if round.phase() == Phase::Guessing {
        canvas.fill(scene.highlight, ROW_RADIUS, theme.raised);
        canvas.outline(scene.highlight, ROW_RADIUS, 2.0, theme.text);
    }
    padlock_row(&canvas, &scene, round);

    for (index, &row) in scene.rows.iter().enumerate() {
        let current = round.phase() == Phase::Guessing && index == round.clues().len();
        let size = (row.rect.height() * 0.3).clamp(12.0, 16.0).min(row.rect.height() - 2.0);
        let style = Text::bold(size, if current { theme.text } else { theme.soft_text });
        canvas.text(&(index + 1).to_string(), style, layout.label(row), Align2::CENTER_CENTER);
        if let Some(clue) = round.clues().get(index) {
            let age = scoring.iter().find(|(scoring, _)| scoring.row == index);
            let counting = age.map_or(Counting::done(clue.answer), |(_, age)| Counting {
                answer: clue.answer,
                age: age.0,
            });
            canvas.answer(
                layout.answer(row),
                counting,
                round.rules().positions(),
                settings.classic_pegs,
            );
        } else if !current {
            for slot in 0..round.rules().positions() {
                canvas.hole(layout.slot(row, slot).center(), row.peg_radius);
            }
        }
    }
    slots(&mut canvas, &scene, round);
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
    canvas.outline(row.rect, ROW_RADIUS, if hiding { 2.5 } else { 1.5 }, theme.lock);
    let height = (row.rect.height() * 0.46).min(row.rect.width() * 0.064);
    canvas.padlock(scene.layout.label(row) + vec2(1.0, 1.0), height, open);
}

fn slots(canvas: &mut Canvas, scene: &Scene, round: &Match) {
    let Some(resting) = scene.building_row(round) else { return };
    let hiding = round.phase() == Phase::Hiding;
    let shown = if hiding { resting } else { scene.rows[round.clues().len()] };
    let (theme, draft) = (canvas.theme, round.draft());
    for (slot, &piece) in draft.slots().iter().enumerate() {
        let spoken = words::slot_with_content(slot, piece, hiding);
        let target = scene.layout.slot(resting, slot);
        let attention = canvas.control(
            target,
            &words::slot(slot),
            spoken,
            Action::Play(Move::Tap(slot)),
            false,
        );
        let shake = if piece.is_none() { scene.shake() } else { 0.0 };
        let centre = scene.layout.slot(shown, slot).center() + vec2(shake, 0.0);
        let radius = shown.peg_radius;
        canvas.hole(centre, radius - 1.0);
        let ring = |radius: f32, width: f32, colour| {
            canvas.painter.circle_stroke(centre, radius, Stroke::new(width, colour));
        };
        if draft.picked() == Some(slot) {
            ring(radius + 0.5, 3.5, theme.lock);
        } else if draft.target() == Some(slot) {
            ring(radius - 2.0, 2.0, theme.text);
        } else if attention.hovered {
            ring(radius, 1.5, theme.soft_text);
        }
        if attention.focused {
            let colour =
                if canvas.controls.device() == Device::Gamepad { theme.exact } else { theme.text };
            canvas.outline(target.shrink2(vec2(0.0, 1.0)), ROW_RADIUS, 3.0, colour);
        }
    }
}
