//! The van leaves the bank behind, with the haul on its roof.

use bevy_egui::egui::{Align2, Color32, Rect, emath::easing, lerp, pos2, vec2};

use super::super::{Block, Growth, Passages, Widget, room::roominess, said};
use crate::{
    app::timing::progress,
    prelude::*,
    ui::{Placing, art::rgb},
};

pub const GETAWAY_SECONDS: f32 = 2.2;
const HEADLINE: f32 = 44.0;
const RADIUS: f32 = 14.0;

struct Getaway {
    haul: Option<Treasure>,
    is_clear: bool,
    headline: Phrase,
}

impl Block {
    /// Unless it `is_clear`, the bank's alarm is on.
    pub fn getaway(haul: Option<Treasure>, is_clear: bool, headline: Phrase) -> Self {
        Self::of(Getaway { haul, is_clear, headline })
    }
}

impl Getaway {
    fn street(&self, canvas: &Canvas, stage: Rect, age: f32) {
        let unit = canvas.panorama(Drawing::Street, stage, Color32::WHITE);
        let on_road = |x: f32, height: f32| pos2(x, stage.bottom() - height * unit);
        if !self.is_clear {
            // It swells twice, slowly enough to be no flash.
            let swell =
                0.75 - 0.25 * (progress(age, GETAWAY_SECONDS) * 2.0 * std::f32::consts::TAU).sin();
            let lamp = on_road(stage.center().x - 44.0 * unit, 58.0);
            canvas.glow(lamp, 46.0 * unit, rgb(0xff3b30).gamma_multiply(swell));
            canvas.painter.circle_filled(lamp, 3.2 * unit, rgb(0xff6a5a));
        }
        let (radius, driven) = (25.0 * unit, progress(age, GETAWAY_SECONDS));
        let end = (stage.center().x + 42.0 * unit).min(stage.right() - 1.3 * radius);
        let x = lerp(stage.left() - radius..=end, easing::cubic_out(driven));
        let jolt = (driven * 40.0).sin() * (1.0 - driven) * unit;
        let van = on_road(x, 19.0) + vec2(0.0, 0.5 * jolt);
        canvas.glow(
            van + vec2(1.25, 0.25) * radius,
            0.7 * radius,
            rgb(0xfff2b0).gamma_multiply(0.7),
        );
        if let Some(haul) = self.haul {
            let roof = van + vec2(-0.22 * radius, -1.04 * radius + jolt);
            canvas.glow(roof, 1.1 * radius, rgb(0xffc45c).gamma_multiply(0.6));
            canvas.draw(Drawing::Treasure(haul), roof, 0.66 * radius);
        }
        canvas.draw(Drawing::Emblem(Emblem::Van), van, radius);
        for spark in (1..=4_u8).map(f32::from).filter(|_| self.is_clear) {
            let behind = vec2(-0.8 - 0.42 * spark, -1.1 + 0.3 * (spark * 2.4).sin() + 0.12 * spark);
            let size = radius * (0.22 - 0.03 * spark) * progress(driven - 0.1 * spark, 0.3);
            let placing = Placing::new(van + behind * radius, size);
            canvas.place_drawing(Drawing::Sparkle, Placing { turn: spark * driven, ..placing });
        }
    }
}

impl Widget for Getaway {
    fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        (width * 0.4).min(112.0 + 70.0 * roominess(canvas))
            + HEADLINE * canvas.viewport.text_scale.sqrt()
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let age = canvas.controls.view_age();
        let line = HEADLINE * canvas.viewport.text_scale.sqrt();
        let (stage, line) = rect.split_top_bottom_at_y(rect.bottom() - line);
        let sky = match canvas.theme.is_day() {
            _ if canvas.theme.is_flat => Color32::BLACK,
            true => rgb(0xa9cdf5),
            false => rgb(0x141a44),
        };
        canvas.framed(stage, RADIUS, sky, |canvas, inside| self.street(canvas, inside, age));
        let arrived = progress(age - 0.3, 0.35);
        let line = line.with_min_y(line.top() + 6.0);
        let line = line.translate(vec2(0.0, 14.0 * (1.0 - easing::back_out(arrived))));
        canvas.faded(arrived, |canvas| {
            canvas.gold_text_in(&self.headline, 34.0, line, Align2::CENTER_CENTER);
        });
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.headline)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }

    fn take_picture(&self) -> Option<(Drawing, Block)> {
        let picture = self.haul.map_or(Drawing::Emblem(Emblem::Padlock), Drawing::Treasure);
        Some((picture, Block::getaway(self.haul, self.is_clear, self.headline.clone())))
    }
}
