//! The plaque over the drums that says whether a piece can be in the code twice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Scene, Toasts};
use crate::prelude::*;

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, toasts: Res<Toasts>) {
    let Some(game) = shown.game().filter(|_| scene.layout.repeats.is_positive()) else { return };
    let (mut canvas, layout) = (canvases.get(shown.panel().is_none()), &scene.layout);
    // It glides with the drums.
    let room = layout.repeats.translate(scene.code.rect.min - layout.code.rect.min);
    let words = t!("header-repeats", repeats = game.state.rules().repeats());
    let style = Text::bold(room.height() * 0.72, canvas.theme.text).fixed();
    let text = canvas.fitted(&words, style, room.size() - vec2(room.height(), 0.0));
    let size = vec2(text.size().x + room.height(), room.height());
    let plaque = Rect::from_center_size(room.center(), size);
    if !shown.is_covered() {
        canvas.describe(Role::Text, plaque, || spoken::label(words.clone()));
    }
    if !toasts.cover(plaque) {
        canvas.surface(plaque, room.height() * 0.4, Paint::brass(), canvas.theme.panel);
        canvas.place(text, plaque.center(), Align2::CENTER_CENTER);
    }
}
