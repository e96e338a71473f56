//! The accuracy dial, a few gold words, and a coin for each try.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::Fit;
use crate::{
    prelude::*,
    ui::art::{darker, rgb},
};

const MISTAKE: Color32 = rgb(0xff8a75);
const TICKS: u8 = 30;

/// How a try shows among the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Coin {
    Great,
    Good,
    Mistake,
    /// A hint's guess, or a given row.
    Ungraded,
}

/// A few gold words, over a coin for each try.
#[derive(Default)]
pub struct Headline {
    /// The accuracy, if there is one, and its name.
    pub dial: Option<(Option<u8>, Phrase)>,
    pub words: Phrase,
    pub coins: Vec<Coin>,
    pub lit: Option<usize>,
    pub spoken: Phrase,
}

impl Headline {
    pub(super) fn height(&self, canvas: &Canvas, width: f32, fit: Fit) -> f32 {
        let sizes = if self.dial.is_some() { [68.0, 84.0, 112.0] } else { [44.0, 54.0, 68.0] };
        (sizes[fit.size] * canvas.viewport.text_scale.sqrt()).min(width * 0.37)
    }

    pub(super) fn paint(&self, canvas: &Canvas, rect: Rect) {
        let (mut rest, mut anchor) = (rect, Align2::CENTER_CENTER);
        if let Some((accuracy, name)) = &self.dial {
            let side = rect.height();
            dial(canvas, rect.left_center() + vec2(side / 2.0, 0.0), side / 2.0, *accuracy);
            let margin =
                if self.coins.is_empty() { side * 0.16 } else { (side - 70.0).max(0.0) * 0.2 };
            rest = rect.with_min_x(rect.left() + side * 1.13).shrink2(vec2(0.0, margin));
            let (upper, lower) = rest.split_top_bottom_at_y(rest.top() + side * 0.1 + 11.0);
            (rest, anchor) = (lower, Align2::LEFT_CENTER);
            canvas.text_in(name, Text::bold(16.0, canvas.theme.soft_text), upper, anchor);
        }
        let (words, row) =
            rest.split_top_bottom_at_fraction(if self.coins.is_empty() { 1.0 } else { 0.57 });
        canvas.gold_text_in(&self.words, 30.0, words.translate(vec2(0.0, -3.0)), anchor);
        let count = self.coins.len() as f32;
        let pitch = (row.width() / count).min(row.height() * 1.1);
        let first = anchor.align_size_within_rect(vec2(pitch * count, 0.0), row).left_center();
        for (index, &kind) in self.coins.iter().enumerate() {
            let centre = first + vec2(pitch * (index as f32 + 0.5), 0.0);
            let place = Rect::from_center_size(centre, Vec2::splat(pitch * 0.8));
            coin(canvas, place, kind, index + 1, self.lit == Some(index));
        }
    }
}

/// A safe's dial, whose ticks light up as far as the figure.
fn dial(canvas: &Canvas, centre: Pos2, radius: f32, accuracy: Option<u8>) {
    let theme = canvas.theme;
    let disc = |share: f32| Rect::from_center_size(centre, Vec2::splat(2.0 * radius * share));
    canvas.shadow(disc(0.94), radius);
    canvas.surface(disc(1.0), radius, darker(theme.lock, 0.5), Paint::brass());
    canvas.rim(disc(0.92), radius, radius * 0.08, Paint::bevel());
    let face = Paint::radial(vec2(0.0, -0.2), 1.2, &[(0.0, theme.raised), (1.0, theme.hole)]);
    canvas.surface(disc(0.85), radius, darker(theme.lock, 0.6), face);
    for tick in 0..TICKS {
        let share = f32::from(tick) / f32::from(TICKS - 1);
        let way = Vec2::angled(PI * (0.75 + 1.5 * share)) * radius;
        let (from, width, colour) = match accuracy.is_some_and(|it| f32::from(it) >= 100.0 * share)
        {
            true => (0.64, 0.06, theme.accent),
            false => (0.7, 0.035, theme.edge),
        };
        canvas.stroke(vec![centre + way * from, centre + way * 0.76], radius * width, colour);
    }
    canvas.rivet(centre + vec2(0.0, radius * 0.66), radius * 0.075);
    let figure = accuracy.map_or('–'.into(), |it| it.to_string());
    let room = Rect::from_center_size(centre, vec2(1.08, 0.9) * radius);
    canvas.gold_text_in(&figure, radius, room, Align2::CENTER_CENTER);
}

/// They differ in lightness or shape as well as in colour.
fn coin(canvas: &Canvas, rect: Rect, kind: Coin, number: usize, is_lit: bool) {
    let (theme, side) = (canvas.theme, rect.height());
    let radius = side * if kind == Coin::Mistake { 0.2 } else { 0.5 };
    let (rim, face, ink) = match kind {
        Coin::Great => (darker(theme.lock, 0.3), Paint::gold(), theme.ink),
        Coin::Good => (theme.lock, Paint::lit(theme.key), theme.text),
        Coin::Mistake => (darker(MISTAKE, 0.3), Paint::lit(MISTAKE), theme.ink),
        Coin::Ungraded => (theme.edge, theme.hole.into(), theme.soft_text),
    };
    canvas.surface(rect, radius, rim, face);
    if side >= 13.0 {
        let style = Text::heavy(side * 0.62, ink).fixed();
        canvas.text_in(&number.to_string(), style, rect.shrink(1.5), Align2::CENTER_CENTER);
    }
    if is_lit {
        canvas.rim(rect.expand(side * 0.12), radius + side * 0.12, 1.6, theme.text);
    }
}
