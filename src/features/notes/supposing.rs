//! While the player supposes: a dotted line round the well, and the two ways to end it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Shape, Stroke, vec2};

use super::{NoteAction, wording};
use crate::{features::prelude::*, ui::TARGET};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game().filter(|_| scene.situation.is_supposing) else { return };
    let (mut canvas, layout) = (canvases.get(shown.panel().is_none()), &scene.layout);
    let (theme, scale) = (canvas.theme, canvas.viewport.text_scale);
    let well = scene.case.shrink(layout.steel).with_min_y(scene.code.rect.bottom() + 3.0);
    let corners = [well.left_top(), well.right_top(), well.right_bottom(), well.left_bottom()];
    let path = [corners.as_slice(), &corners[..1]].concat();
    canvas.painter.extend(Shape::dashed_line(&path, Stroke::new(2.0, theme.text), 3.0, 6.0));
    if !layout.supposing.is_positive() {
        return;
    }

    // From 0 under many rows to 1 under few.
    let roomy = ((layout.supposing.height() / scale.sqrt() - 80.0) / 68.0).clamp(0.0, 1.0);
    let plate = layout.supposing.shrink(3.0 + 5.0 * roomy);
    canvas.plate(plate, 12.0);
    let inside = plate.shrink2(vec2(6.0, 3.0) + egui::Vec2::splat(5.0 * roomy));
    let (words, buttons) = inside.split_top_bottom_at_y(inside.bottom() - TARGET * scale.powf(0.2));
    let words = words.with_max_y(words.bottom() - 3.0 * roomy);
    let fault = wording::fault(game);
    canvas.describe(Role::Text, words, || sentences(wording::supposing(game)));

    let has_two_lines = words.height() >= 56.0 * scale.sqrt();
    let (upper, lower) = words.split_top_bottom_at_fraction(if has_two_lines { 0.34 } else { 1.0 });
    let ghost = upper.left_center() + vec2(12.0, 0.0);
    canvas.icon(Icon::Ghost, ghost, egui::Vec2::splat(7.5), theme.accent);
    let upper = upper.with_min_x(ghost.x + 16.0);
    let line = match fault {
        Some(fault) if !has_two_lines => Some((fault, upper)),
        _ => {
            let style = Text::bold(15.0, theme.accent);
            canvas.text_in(&t!("supposing"), style, upper, Align2::LEFT_CENTER);
            let text = fault.unwrap_or_else(|| t!("supposing-how"));
            has_two_lines.then(|| (text, lower.shrink2(vec2(4.0, 0.0))))
        }
    };
    if let Some((text, room)) = line {
        let text = canvas.fitted_paragraph(&text, Text::plain(15.0, theme.text), room.size());
        canvas.place(text, room.left_center(), Align2::LEFT_CENTER);
    }
    let keep = Button::new(t!("keep-it"), NoteAction::Keep);
    let back = Button { look: Look::Lit, ..Button::new(t!("take-it-back"), NoteAction::TakeBack) };
    canvas.button_row(buttons, &[keep, back]);
}
