//! Bar and line charts, and a bar cut into blocks.

use std::ops::Range;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, pos2, vec2};

use super::{
    Canvas, Paint, Text,
    art::{darker, lighter},
};

const WIDEST_BAR: f32 = 44.0;

pub struct Bar {
    /// From 0 to 1.
    pub height: f32,
    pub above: String,
    pub below: String,
    pub lit: bool,
}

impl Bar {
    /// For a count of codes, which falls by factors, so that its scale is logarithmic.
    pub fn log_height(count: usize, most: usize) -> f32 {
        (count.max(1) as f32).ln() / (most.max(20) as f32).ln()
    }
}

impl Canvas<'_> {
    fn label_height(&self) -> f32 {
        18.0 * self.viewport.text_scale
    }

    pub fn bars(&self, rect: Rect, bars: &[Bar]) {
        let (theme, line) = (self.theme, self.label_height());
        let pitch = rect.width() / bars.len() as f32;
        let headroom = if bars.iter().any(|bar| !bar.above.is_empty()) { line } else { 0.0 };
        for (index, bar) in bars.iter().enumerate() {
            let foot = pos2(rect.left() + pitch * (index as f32 + 0.5), rect.bottom() - line);
            let height = 5.0 + (rect.height() - line - headroom - 5.0) * bar.height;
            let shape = Align2::CENTER_BOTTOM
                .anchor_size(foot, vec2((pitch * 0.76).min(WIDEST_BAR), height));
            let colour = if bar.lit { theme.exact } else { theme.lock };
            if bar.height > 0.0 || bar.lit {
                self.surface(
                    shape,
                    4.0,
                    darker(colour, 0.25),
                    Paint::down(lighter(colour, 0.4), darker(colour, 0.25)),
                );
            } else {
                self.fill(shape, 3.0, theme.edge);
            }
            let room = vec2(pitch - 1.0, line);
            let style = if bar.lit {
                Text::bold(13.0, theme.text)
            } else {
                Text::plain(13.0, theme.soft_text)
            };
            for (text, place) in [
                (&bar.above, Align2::CENTER_BOTTOM.anchor_size(shape.center_top(), room)),
                (&bar.below, Align2::CENTER_TOP.anchor_size(foot + vec2(0.0, 1.0), room)),
            ] {
                self.text_in(text, style, place, Align2::CENTER_CENTER);
            }
        }
    }

    /// A bar that is cut into blocks, of which some are `lit` in the colour `mark`.
    pub fn blocks(&self, rect: Rect, sizes: &[usize], lit: Range<usize>, mark: Color32) {
        self.well(rect.expand(2.0), 6.0);
        let (theme, rect) = (self.theme, rect.shrink2(vec2(1.0, 0.5)).translate(vec2(0.75, 0.0)));
        let label = |text: &str, ink| {
            self.paragraph(text, Text::bold(rect.height() * 0.66, ink).fixed(), f32::INFINITY)
        };
        // Where several are lit, it is their number that counts, and not their sizes.
        let is_numbered = lit.len() <= 1;
        let least = |text: &str| match is_numbered {
            true => (label(text, theme.ink).size().x + 7.0).max(16.0),
            false => 9.0,
        };
        // Every block has room for its number. Those that would crowd the rest share one, unless lit.
        let (mut room, mut rest, mut parts) = (rect.width() * 0.6, 0, Vec::new());
        for (index, &size) in sizes.iter().enumerate() {
            room -= least(&size.to_string());
            match room > 0.0 || lit.contains(&index) {
                true => parts.push((size.to_string(), size, lit.contains(&index))),
                false => rest += size,
            }
        }
        parts.extend((rest > 0).then(|| ("…".into(), rest, false)));
        let whole: usize = sizes.iter().sum();
        let leasts = Vec::from_iter(parts.iter().map(|(text, ..)| least(text)));
        let widths = |unit: f32| {
            parts.iter().zip(&leasts).map(move |(&(_, size, _), &it)| (unit * size as f32).max(it))
        };
        let mut unit = rect.width() / whole as f32;
        for _ in 0..12 {
            unit *= (rect.width() / widths(unit).sum::<f32>()).min(1.0);
        }
        let (squeeze, mut left) =
            ((rect.width() / widths(unit).sum::<f32>()).min(1.0), rect.left());
        for ((text, _, is_lit), width) in parts.iter().zip(widths(unit)) {
            let block = Rect::from_x_y_ranges(left..=left + width * squeeze - 1.5, rect.y_range());
            let (colour, ink) = if *is_lit { (mark, theme.ink) } else { (theme.key, theme.text) };
            let face = Paint::down(lighter(colour, 0.3), darker(colour, 0.2));
            let bevel = Paint::down(lighter(colour, 0.6), darker(colour, 0.5));
            self.surface(block, 4.0, bevel, face);
            if is_numbered {
                self.place(label(text, ink), block.center(), Align2::CENTER_CENTER);
            }
            left += width * squeeze;
        }
    }

    /// Short strokes with round ends, since one line would grow spikes at its sharp turns.
    pub fn line(&self, points: &[Pos2], width: f32, colour: Color32) {
        for &[from, to] in points.array_windows() {
            self.stroke(vec![from, to], width, colour);
        }
    }

    /// It fills `rect`, whatever the values, and a flat one runs through the middle.
    pub fn sparkline(&self, values: &[f32], rect: Rect, width: f32, colour: Color32) {
        let low = values.iter().copied().fold(f32::INFINITY, f32::min);
        let high = values.iter().copied().fold(low, f32::max);
        let point = |(index, value): (usize, &f32)| {
            let height = if high > low { (value - low) / (high - low) } else { 0.5 };
            rect.lerp_inside(vec2(index as f32 / (values.len() - 1).max(1) as f32, 1.0 - height))
        };
        let points = Vec::from_iter(values.iter().enumerate().map(point));
        self.line(&points, width, colour);
        if let Some(&last) = points.last() {
            self.painter.circle_filled(last, width * 1.35, colour);
        }
    }

    /// A gain or a loss with its sign, on a chip at the left of `room`. None is not shown.
    pub fn change(&self, change: i32, room: Rect) {
        let (sign, colour) = match change.signum() {
            0 => return,
            1 => ('+', self.theme.exact),
            _ => ('−', self.theme.wrong),
        };
        let height = (room.height() * 0.62).clamp(16.0, 28.0);
        let style = Text::heavy(height * 0.66, self.theme.ink).fixed();
        let text =
            self.fitted(&format!("{sign}{}", change.abs()), style, room.size() - vec2(10.0, 0.0));
        let chip =
            Align2::LEFT_CENTER.align_size_within_rect(vec2(text.size().x + 12.0, height), room);
        let face = Paint::down(lighter(colour, 0.3), darker(colour, 0.1));
        self.surface(chip, height / 2.0, darker(colour, 0.25), face);
        self.place(text, chip.center(), Align2::CENTER_CENTER);
    }

    /// Points from 0 to 1, left to right. `scale` labels the bottom and the top, `ends` the sides.
    pub fn trend(&self, rect: Rect, points: &[f32], scale: [&str; 2], ends: [&str; 2]) {
        let (theme, line) = (self.theme, self.label_height());
        let style = Text::plain(13.0, theme.soft_text);
        let plot = Rect::from_min_max(
            rect.min + vec2(2.4 * line, line / 2.0),
            rect.max - vec2(6.0, 1.4 * line),
        );
        for (y, text) in [plot.bottom(), plot.top()].into_iter().zip(scale) {
            self.painter.hline(plot.x_range(), y, Stroke::new(1.0, theme.edge));
            self.text(text, style, pos2(plot.left() - 10.0, y), Align2::RIGHT_CENTER);
        }
        self.text(ends[0], style, pos2(plot.left(), rect.bottom()), Align2::LEFT_BOTTOM);
        self.text(ends[1], style, rect.right_bottom(), Align2::RIGHT_BOTTOM);
        let gaps = points.len().saturating_sub(1).max(1) as f32;
        let dots = points.iter().rev().enumerate();
        let dots: Vec<_> = dots
            .map(|(back, height)| plot.lerp_inside(vec2(1.0 - back as f32 / gaps, 1.0 - height)))
            .collect();
        self.stroke(dots.clone(), 2.0, theme.accent);
        for &dot in &dots {
            self.rivet(dot, 4.5);
        }
    }
}
