//! The winner's moment: the cup rises in a burst of stars.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Vec2, emath::easing, vec2};

use super::{Block, Growth, Passages, Widget, room::roominess, said};
use crate::{
    app::timing::progress,
    prelude::*,
    ui::{Placing, art::rgb},
};

pub const PODIUM_SECONDS: f32 = 1.6;
const RAYS: u8 = 14;
const STARS: u8 = 13;
const HEADLINE: f32 = 56.0;

struct Podium {
    prize: Drawing,
    headline: Phrase,
}

impl Block {
    /// A prize, over the sentence that says who has won it.
    pub fn podium(prize: Drawing, headline: Phrase) -> Self {
        Self::of(Podium { prize, headline })
    }
}

impl Widget for Podium {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        130.0 + 110.0 * roominess(canvas) + HEADLINE * canvas.viewport.text_scale.sqrt()
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let age = canvas.controls.view_age();
        let done = |from: f32, seconds: f32| progress(age - from, seconds);
        let line = HEADLINE * canvas.viewport.text_scale.sqrt();
        let (stage, line) = rect.split_top_bottom_at_y(rect.bottom() - line);
        let (centre, radius) = (stage.center(), stage.size().min_elem() / 2.0);
        let (light, spread) = (rgb(0xffc45c), easing::cubic_out(done(0.15, PODIUM_SECONDS - 0.15)));
        rays(canvas, centre, vec2(stage.width() / 2.0, radius) * spread, 0.5 * spread, light);
        canvas.glow(centre, radius * 1.1, light.gamma_multiply(0.55 * done(0.0, 0.5)));
        for star in (0..STARS).map(f32::from) {
            // The golden angle scatters them evenly, with no pattern to see.
            let (way, far) = (Vec2::angled(2.4 * star), 0.72 + 0.2 * (star * 0.618).fract());
            let reach = vec2((stage.width() / 2.0).min(radius * 1.7), radius) * far * spread;
            let placing =
                Placing::new(centre + way * reach, radius * (0.06 + 0.025 * (star % 3.0)) * spread);
            canvas.place_drawing(
                Drawing::Star(true),
                Placing { turn: star + 3.0 * spread, ..placing },
            );
        }
        canvas.draw(self.prize, centre, radius * 0.72 * easing::back_out(done(0.05, 0.55)));
        let line = line.translate(vec2(0.0, 18.0 * (1.0 - easing::back_out(done(0.45, 0.35)))));
        canvas.faded(done(0.45, 0.15), |canvas| {
            canvas.gold_text_in(&self.headline, 42.0, line, Align2::CENTER_CENTER);
        });
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.headline)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Picture)
    }
}

fn rays(canvas: &Canvas, centre: Pos2, reach: Vec2, turn: f32, light: Color32) {
    let (mut mesh, step) = (Mesh::default(), TAU / f32::from(RAYS));
    for ray in 0..RAYS {
        mesh.colored_vertex(centre, light.gamma_multiply(0.45));
        for edge in [0.0, 0.45] {
            let way = Vec2::angled(turn + step * (f32::from(ray) + edge));
            mesh.colored_vertex(centre + way * reach, Color32::TRANSPARENT);
        }
        let first = 3 * u32::from(ray);
        mesh.add_triangle(first, first + 1, first + 2);
    }
    canvas.painter.add(mesh);
}
