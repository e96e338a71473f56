//! The three lamps of the alarm, of which each miss lights one.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};
use code_breaker_history::HeistRun;

use crate::{
    board::{Toasts, layout::Arrangement},
    features::prelude::*,
};

const RADIUS: f32 = 6.0;
const PITCH: f32 = 17.0;

/// The header says the same in words, so a low window goes without.
pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, toasts: Res<Toasts>) {
    let Some(Kind::Heist(run)) = shown.game().filter(|it| it.is_guessing()).map(Game::kind) else {
        return;
    };
    let (canvas, layout) = (canvases.get(false), &scene.layout);
    let under_words = 104.0 * canvas.viewport.text_scale;
    let (middle, size) = match layout.arrangement {
        _ if !layout.title.is_positive() || toasts.cover(layout.detail) => return,
        Arrangement::Portrait => {
            (layout.detail.right_center() - vec2(PITCH + RADIUS + 2.0, 0.0), 1.0)
        }
        Arrangement::Wide if layout.detail.height() > under_words + 12.0 => {
            (layout.detail.center_top() + vec2(0.0, under_words), 1.6)
        }
        _ => return,
    };
    let radius = RADIUS * size;
    for lamp in 0..HeistRun::MOST_MISSES {
        let centre = middle + vec2((f32::from(lamp) - 1.0) * PITCH * size, 0.0);
        let (is_lit, theme) = (lamp < run.misses(), canvas.theme);
        if is_lit {
            canvas.glow(centre, 2.6 * radius, theme.wrong.gamma_multiply(0.8));
        }
        let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        canvas.surface(disc, radius, Paint::brass(), if is_lit { theme.wrong } else { theme.hole });
    }
}
