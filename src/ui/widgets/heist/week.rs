//! How many locks were opened on each day of a week, and the streak.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use code_breaker_core::Heist;

use super::super::{Block, Passages, Widget, room::cells, said};
use crate::prelude::*;

struct Week {
    title: Phrase,
    locks: Vec<Option<usize>>,
    streak: usize,
    spoken: Phrase,
}

impl Block {
    pub fn heist_week(
        title: Phrase,
        locks: Vec<Option<usize>>,
        streak: usize,
        spoken: Phrase,
    ) -> Self {
        Self::of(Week { title, locks, streak, spoken })
    }
}

impl Widget for Week {
    fn height(&self, canvas: &Canvas, _: f32) -> f32 {
        50.0 + 44.0 * canvas.viewport.text_scale
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (theme, scale) = (canvas.theme, canvas.viewport.text_scale);
        canvas.plate(rect, 16.0);
        let inside = rect.shrink2(vec2(12.0, 8.0));
        let (head, days) = inside.split_top_bottom_at_y(inside.top() + 26.0 * scale);
        let (title, streak) = head.split_left_right_at_fraction(0.7);
        canvas.text_in(&self.title, Text::bold(16.0, theme.accent), title, Align2::LEFT_CENTER);
        let style = Text::heavy(18.0, theme.text);
        let streak = canvas.text_in(&self.streak.to_string(), style, streak, Align2::RIGHT_CENTER);
        canvas.draw(Drawing::Emblem(Emblem::Flame), streak.left_center() - vec2(15.0, 0.0), 12.0);

        let mut places = cells(days, self.locks.len() + 1, self.locks.len() + 1, 2.0);
        for ((solved, name), cell) in self.locks.iter().zip(calendar::weekdays()).zip(&mut places) {
            let (label, lower) = cell.split_top_bottom_at_y(cell.top() + 18.0 * scale);
            canvas.text_in(&name, Text::plain(13.0, theme.soft_text), label, Align2::CENTER_CENTER);
            let radius = lower.size().min_elem() / 2.0 - 1.0;
            let disc = Rect::from_center_size(lower.center(), Vec2::splat(2.0 * radius));
            let (face, ink) = match solved {
                Some(Heist::LOCKS) => (theme.exact, theme.ink),
                Some(_) => (theme.key, theme.text),
                None => (theme.hole, theme.text),
            };
            canvas.surface(disc, radius, theme.edge, face);
            if let Some(solved) = solved {
                canvas.text_in(
                    &solved.to_string(),
                    Text::heavy(16.0, ink),
                    disc,
                    Align2::CENTER_CENTER,
                );
            }
        }
        if let Some(cell) = places.next() {
            let total = self.locks.iter().flatten().sum::<usize>().to_string();
            canvas.gold_text_in(
                &total,
                24.0,
                cell.with_min_y(cell.top() + 18.0 * scale),
                Align2::RIGHT_CENTER,
            );
        }
    }

    fn passages(&self, _: PieceStyle) -> Passages {
        said(&self.spoken)
    }
}
