//! The home screen's first card: Play, with the levels under it.

use bevy_egui::egui::{Rect, vec2};

use super::{Block, Passages, Widget, cards, room::roominess};
use crate::{
    prelude::*,
    ui::{TARGET, art::black},
};

struct PlayCard {
    button: Button,
    levels: Vec<Button>,
}

impl Block {
    pub fn play_card(button: Button, levels: Vec<Button>) -> Self {
        Self::of(PlayCard { button, levels })
    }
}

impl Widget for PlayCard {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        let (padding, button, levels) = parts(canvas);
        2.8 * padding + button + levels
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let Self { button, levels } = self;
        let (padding, height, strip_height) = parts(canvas);
        cards::card(canvas, rect, Tint::Green, false);
        let inside = rect.shrink(padding);
        canvas.button(
            inside.with_max_y(inside.top() + height),
            &Button { largest_label: 34.0, ..button.clone() },
        );
        let strip = inside.with_min_y(inside.bottom() - strip_height);
        canvas.fill(strip, 14.0, black(0.55));
        let width = strip.width() / levels.len() as f32;
        let targets = (0_u8..).map(|place| {
            let corner = strip.min + vec2(width * f32::from(place), 0.0);
            Rect::from_min_size(corner, vec2(width, strip.height()))
        });
        let largest_label =
            canvas.common_label_size(targets.clone().map(|it| it.shrink(3.0)).zip(levels));
        for (level, target) in levels.iter().zip(targets) {
            let look = if level.look == Look::Chosen { Look::Chosen } else { Look::Bare };
            canvas.button_within(
                target,
                target.shrink(3.0),
                &Button { look, largest_label, ..level.clone() },
            );
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        Vec::new()
    }
}

/// The padding, and the heights of the button and of the levels.
fn parts(canvas: &Canvas) -> (f32, f32, f32) {
    let (roomy, growth) = (roominess(canvas), canvas.viewport.text_scale - 1.0);
    (8.0 + 6.0 * roomy, 54.0 + 22.0 * roomy + 40.0 * growth, TARGET + 4.0 * roomy + 12.0 * growth)
}
