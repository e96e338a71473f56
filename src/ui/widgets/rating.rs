//! A rating in large figures, over its graph.

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::{
    Block, Growth, Passages, Widget,
    cards::{card, groove},
    room::roominess,
    said,
};
use crate::{prelude::*, ui::art::white};

/// The scale's ends are multiples of this.
const ROUND: u16 = 50;
/// A short history leaves room for those to come.
const FEWEST_STEPS: usize = 8;

pub struct RatingCard {
    pub name: Phrase,
    /// How many were solved.
    pub tally: Phrase,
    /// Before the first attempt, and after each.
    pub points: Vec<u16>,
    /// Whether each attempt was a solve.
    pub outcomes: Vec<bool>,
    pub spoken: Phrase,
}

impl From<RatingCard> for Block {
    fn from(card: RatingCard) -> Self {
        Self::of(card)
    }
}

fn head(canvas: &Canvas) -> f32 {
    (if canvas.viewport.is_low() { 44.0 } else { 58.0 }) * canvas.viewport.text_scale.powf(0.7)
}

impl Widget for RatingCard {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        head(canvas)
            + if canvas.viewport.is_low() { 92.0 } else { 122.0 + 36.0 * roominess(canvas) }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        card(canvas, rect, Tint::Pink, false);
        let inside = rect.shrink2(vec2(14.0, 10.0));
        let (head, rest) = inside.split_top_bottom_at_y(inside.top() + head(canvas));
        let (figure, words) = head.split_left_right_at_fraction(0.42);
        let now = self.points.last().copied().unwrap_or_default().to_string();
        let style = Text::heavy(head.height() * 0.8, ON_TINT).fixed();
        let now = canvas.fitted(&now, style, figure.size() * vec2(0.94, 1.1));
        let words = words.with_min_x(figure.left() + now.size().x + 12.0).shrink2(vec2(0.0, 4.0));
        canvas.place_shaded(now, figure.left_center(), Align2::LEFT_CENTER, Paint::gold());
        let (name, tally) = words.split_top_bottom_at_fraction(0.52);
        canvas.text_in(&self.name, Text::heavy(18.0, ON_TINT), name, Align2::LEFT_BOTTOM);
        canvas.text_in(&self.tally, Text::plain(14.0, ON_TINT), tally, Align2::LEFT_TOP);
        self.graph(canvas, rest.with_min_y(rest.top() + 2.0).with_max_y(rest.bottom() - 3.0));
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.spoken)
    }

    fn growth(&self) -> Option<Growth> {
        Some(Growth::Key)
    }
}

impl RatingCard {
    fn graph(&self, canvas: &Canvas, rect: Rect) {
        let theme = canvas.theme;
        canvas.fill(
            rect,
            11.0,
            if theme.is_flat { Color32::from_gray(24) } else { groove(canvas) },
        );
        let values = || self.points.iter().copied();
        let low = values().min().unwrap_or(0).saturating_sub(1) / ROUND * ROUND;
        let high = (values().max().unwrap_or(0) / ROUND + 1) * ROUND;
        let style = Text::plain(12.0 * canvas.viewport.text_scale.sqrt(), ON_TINT).fixed();
        let margin = canvas.paragraph("0000", style, f32::INFINITY).size();
        let plot = rect.shrink2(vec2(14.0, margin.y * 0.5 + 6.0));
        let plot = plot.with_min_x(plot.left() + margin.x + 6.0);
        let height = |value: u16| {
            plot.bottom() - plot.height() * f32::from(value - low) / f32::from(high - low)
        };
        let middle = (plot.height() > 3.0 * margin.y).then_some(low.midpoint(high));
        for value in [low, high].into_iter().chain(middle) {
            canvas.painter.hline(plot.x_range(), height(value), Stroke::new(1.0, white(0.16)));
            let at = pos2(plot.left() - 11.0, height(value));
            canvas.text(&value.to_string(), style, at, Align2::RIGHT_CENTER);
        }
        let pitch = plot.width() / self.outcomes.len().max(FEWEST_STEPS) as f32;
        let dot = |(index, value)| pos2(plot.left() + pitch * index as f32, height(value));
        let dots = Vec::from_iter(values().enumerate().map(dot));
        if !theme.is_flat {
            glow_under(canvas, &dots, plot);
        }
        canvas.line(&dots, 3.0, theme.exact);
        // A miss differs in shape as well as in colour.
        let radius = (pitch * 0.6).clamp(5.0, 7.0);
        let misses = dots.iter().skip(1).zip(&self.outcomes).filter(|(_, is_solved)| !**is_solved);
        for (&dot, _) in misses {
            canvas.painter.circle_filled(dot, radius, theme.wrong);
            canvas.icon(Icon::Cross, dot, Vec2::splat(radius * 0.42), theme.ink);
        }
        if let Some(&last) = dots.last().filter(|_| self.outcomes.last() != Some(&false)) {
            canvas.glow(last, 18.0, theme.exact.gamma_multiply(0.6));
            canvas.painter.circle(last, 5.0, theme.exact, Stroke::new(2.0, ON_TINT));
        }
    }
}

/// It fades towards the foot of the plot.
fn glow_under(canvas: &Canvas, dots: &[Pos2], plot: Rect) {
    let mut mesh = Mesh::default();
    for (index, dot) in (0_u32..).step_by(2).zip(dots) {
        let strength = 0.38 * (plot.bottom() - dot.y) / plot.height();
        mesh.colored_vertex(*dot, canvas.theme.exact.gamma_multiply(strength));
        mesh.colored_vertex(pos2(dot.x, plot.bottom()), Color32::TRANSPARENT);
        if index > 0 {
            mesh.add_triangle(index - 2, index - 1, index);
            mesh.add_triangle(index - 1, index, index + 1);
        }
    }
    canvas.painter.add(mesh);
}
