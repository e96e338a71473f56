//! The home screen's first card: Play, with the levels and More under it.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    prelude::*,
    ui::{
        TARGET,
        art::black,
        widgets::{Block, GAP, Passages, Widget, cards, cells, room::roominess},
    },
};

/// In a card narrower than this, at normal text size, More has a line of its own.
const ONE_LINE: f32 = 270.0;

struct PlayCard {
    play: Button,
    levels: Vec<Button>,
    more: Button,
}

impl Block {
    pub fn play_card(play: Button, levels: Vec<Button>, more: Button) -> Self {
        Self::of(PlayCard { play, levels, more })
    }
}

impl Widget for PlayCard {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let (padding, play, line) = parts(canvas);
        2.8 * padding + play + line + if is_narrow(canvas, width) { GAP + line } else { 0.0 }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self { play, levels, more } = self;
        let (padding, height, line) = parts(canvas);
        cards::card(canvas, rect, Tint::Green, false);
        let inside = rect.shrink(padding);
        canvas.button(
            inside.with_max_y(inside.top() + height),
            &Button { largest_label: 34.0, ..play.clone() },
        );
        let foot = inside.with_min_y(inside.bottom() - line);
        let (strip, key) = match is_narrow(canvas, rect.width()) {
            true => (foot.translate(vec2(0.0, -line - GAP)), foot),
            false => {
                let (strip, key) = foot.split_left_right_at_fraction(0.77);
                (strip.with_max_x(key.left() - 6.0), key)
            }
        };
        canvas.fill(strip, 14.0, black(0.55));
        let targets = || cells(strip, levels.len(), levels.len(), 0.0);
        let labelled = targets().map(|it| it.shrink(3.0)).zip(levels);
        let largest_label = canvas.common_label_size(labelled.chain([(key, more)]));
        for (level, target) in levels.iter().zip(targets()) {
            let look = if level.look == Look::Chosen { Look::Chosen } else { Look::Bare };
            canvas.button_within(
                target,
                target.shrink(3.0),
                &Button { look, largest_label, ..level.clone() },
            );
        }
        canvas.button(key, &Button { largest_label, ..more.clone() });
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

fn is_narrow(canvas: &Canvas, width: f32) -> bool {
    width < ONE_LINE * canvas.viewport.text_scale
}

/// The padding, and the heights of Play and of a line under it.
fn parts(canvas: &Canvas) -> (f32, f32, f32) {
    let (roomy, growth) = (roominess(canvas), canvas.viewport.text_scale - 1.0);
    (8.0 + 5.0 * roomy, 56.0 + 20.0 * roomy + 40.0 * growth, TARGET + 2.0 * roomy + 12.0 * growth)
}
