//! While a reason is told, the pieces that are known to be in the code. The tray that shows them is
//! away then, and the drums cannot.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use code_breaker_reasons::Known;

use crate::{board::layout::Aside, features::prelude::*};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game().filter(|_| scene.situation.aside == Aside::Reason) else {
        return;
    };
    let rules = game.state.rules();
    let firm = Known::new(rules, &scene.proved);
    let known = firm.and(if scene.picture.is_supposing() { &scene.picture.ghosts } else { &[] });
    let is_placed = |piece| known.least(piece) == known.times_placed(piece);
    let is_untouched = scene.proved.is_empty() && scene.picture.ghosts.is_empty();
    if rules.pieces().all(is_placed) || is_untouched {
        return;
    }
    let held = Vec::from_iter(rules.pieces().flat_map(|piece| vec![piece; known.least(piece)]));
    let canvas = canvases.get(false);
    let [left, right] = scene.layout.tools(scene.code);
    let plate = left.union(right).with_min_x(left.left() + 8.0).intersect(scene.code.rect);
    canvas.window(plate, 12.0);
    let (caption, pegs) = plate.shrink2(vec2(5.0, 4.0)).split_top_bottom_at_fraction(0.42);
    let style = Text::bold(12.0, canvas.theme.soft_text).fixed();
    canvas.text_in(&t!("in-the-code"), style, caption, Align2::CENTER_BOTTOM);
    let pitch = (pegs.width() / held.len() as f32).min(pegs.height()).min(28.0);
    for (index, &piece) in held.iter().enumerate() {
        let from_middle = index as f32 - (held.len() - 1) as f32 / 2.0;
        let centre = pegs.center() + vec2(from_middle * pitch, 0.0);
        match held[..index].iter().filter(|&&it| it == piece).count() < firm.least(piece) {
            true => canvas.peg(Some(piece), centre, egui::Vec2::splat(pitch * 0.48)),
            false => canvas.ghost_peg(piece, centre, pitch * 0.44),
        }
    }
}
