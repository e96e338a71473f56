//! The tries that are left, as a line of pips. A star marks the last that earns a twisted match its third.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::{Scene, Toasts};
use crate::prelude::*;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    toasts: Res<Toasts>,
    history: Res<History>,
) {
    // A dare's card stands there until the first try.
    let is_free =
        |game: &&Game| !game.state.clues().is_empty() || history.exchange_of(game).is_none();
    let Some(game) = shown.game().filter(is_free) else { return };
    let (state, par) = (&game.state, game.par().filter(|_| game.is_judged()));
    let (canvas, resting) = (canvases.get(false), scene.layout.pips);
    let in_use = state.clues().len() + usize::from(scene.situation.guessing);
    if !resting.is_positive() || toasts.cover(resting) {
        return;
    }
    // They glide with the row above them.
    let above = in_use.checked_sub(1).map(|row| (scene.rows[row], scene.layout.rows[row]));
    let glide = above.map_or(0.0, |(shown, goal)| shown.rect.bottom() - goal.rect.bottom());
    let rect = resting.translate(vec2(0.0, glide.min(0.0)));
    let count = state.rules().tries() - in_use;
    let caption = 18.0 * canvas.viewport.text_scale;
    let has_caption = rect.height() >= 30.0 + caption;
    let pitch = ((rect.width() - 40.0) / count as f32).min(26.0);
    let middle = rect.center() - vec2(0.0, if has_caption { caption * 0.55 } else { 0.0 });
    for pip in 0..count {
        let from_middle = pip as f32 - (count - 1) as f32 / 2.0;
        let radius = (pitch * 0.33).min(rect.height() * 0.36);
        let centre = middle + vec2(from_middle * pitch, 0.0);
        match par == Some(in_use + pip + 1) {
            true => canvas.draw(Drawing::Star(true), centre, radius * 1.35),
            false => canvas.hole(centre, radius),
        }
    }
    if has_caption {
        let room = rect.shrink2(vec2(12.0, 0.0)).with_min_y(middle.y + 14.0);
        let style = Text::plain(14.0, canvas.theme.soft_text);
        canvas.text_in(&t!("more-tries", count), style, room, Align2::CENTER_TOP);
    }
}
