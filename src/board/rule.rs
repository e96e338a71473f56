//! The line under the rows that says a twist's rule. In a mixture, a press turns to the next.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, vec2};
use code_breaker_core::Twist;

use super::{Scene, Toasts};
use crate::{features::NoteAction, prelude::*, ui::letters};

const RADIUS: f32 = 11.0;
/// Rather than get smaller than this, the rule takes the room of the line under it.
const READABLE: f32 = 12.0;

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, toasts: Res<Toasts>) {
    let (Some(game), Some(twist)) = (shown.game(), scene.rule) else { return };
    let (mut canvas, rect) = (canvases.get(shown.panel().is_none()), scene.layout.rule);
    if !rect.is_positive() {
        return;
    }
    let (theme, card, rule) = (canvas.theme, rect.shrink(3.0), words::rule_in(game, twist));
    let mut others = game.twists();
    let place = others.iter().position(|&it| it == twist).unwrap_or(0);
    others.rotate_left(place);
    others.retain(|&it| it != twist && game.takes_notes());
    let attention = others.first().map(|&next| {
        let spoken = words::aloud(&sentences([rule.clone(), t!("twist-next-rule")]));
        let control = Control::new(rect, &spoken, spoken.clone(), NoteAction::Rule(next).into());
        canvas.control(control, false)
    });
    if attention.is_none() && !shown.is_covered() {
        canvas.describe(Role::Text, rect, || words::aloud(&rule));
    }
    if toasts.cover(rect) && !attention.is_some_and(|it| it.focused) {
        return;
    }
    match attention {
        Some(_) => canvas.surface(card, RADIUS, theme.rim_light(), theme.raised),
        None => canvas.well(card, RADIUS),
    }
    if let Some(attention) = attention.filter(|it| it.focused || it.hovered) {
        canvas.outline(card, RADIUS, if attention.focused { 3.0 } else { 1.5 }, theme.text);
    }
    let side = card.height().min(52.0);
    canvas.draw(Drawing::Twist(twist), card.left_center() + vec2(side * 0.56, 0.0), side * 0.37);
    let mut room = card.shrink2(vec2(8.0, 3.0)).with_min_x(card.left() + side * 1.08);
    if !others.is_empty() {
        room.max.x = chips(&canvas, room, &others) - 4.0;
    }
    let note = game.takes_notes().then(|| t!("twist-note", twist = twist.name()));
    lines(&canvas, room, &rule, note);
}

/// The other twists and an arrow, two by two at the end of `room`. Gives their left edge.
fn chips(canvas: &Canvas, room: Rect, others: &[Twist]) -> f32 {
    let pitch = (room.height() / 2.0).min(24.0);
    let arrow = room.right_center() - vec2(3.0, 0.0);
    canvas.icon(Icon::Forward, arrow, egui::Vec2::splat(5.0), canvas.theme.text);
    let columns = others.len().div_ceil(2) as f32;
    let left = arrow.x - 7.0 - columns * pitch;
    for (column, twists) in (0_u8..).zip(others.chunks(2)) {
        for (line, &twist) in (0_u8..).zip(twists) {
            let drop = f32::from(line) - (twists.len() - 1) as f32 / 2.0;
            let centre = egui::pos2(left, arrow.y) + vec2(f32::from(column) + 0.5, drop) * pitch;
            canvas.draw(Drawing::Twist(twist), centre, pitch * 0.43);
        }
    }
    left
}

fn lines(canvas: &Canvas, room: Rect, rule: &Phrase, note: Option<Phrase>) {
    let (heading, plain) =
        (Text::bold(15.0, canvas.theme.accent), Text::plain(14.0, canvas.theme.text));
    let half = room.size() * vec2(1.0, 0.55);
    let both = note.map(|it| [canvas.fitted(rule, heading, half), canvas.fitted(&it, plain, half)]);
    let least = (READABLE * canvas.viewport.text_scale) as u32;
    match both.filter(|lines| lines.iter().all(|line| letters(line) >= least)) {
        Some([rule, note]) => {
            canvas.place(rule, room.left_center(), Align2::LEFT_BOTTOM);
            canvas.place(note, room.left_center() + vec2(0.0, 1.0), Align2::LEFT_TOP);
        }
        None => {
            let rule = canvas.fitted_paragraph(rule, heading, room.size());
            canvas.place(rule, room.left_center(), Align2::LEFT_CENTER);
        }
    }
}
