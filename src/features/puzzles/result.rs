//! What a rated puzzle did to the rating, under its rows.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{rated, wording};
use crate::features::prelude::*;

/// How many points its graph has.
const POINTS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingNews {
    now: u16,
    /// The oldest first.
    recent: [Option<u16>; POINTS],
    /// `None` if the puzzle did not count.
    change: Option<i32>,
}

impl RatingNews {
    /// `None` unless it is a rated puzzle that is over.
    pub fn of(game: &Game, history: &History) -> Option<Self> {
        let (deal, rating) =
            (rated::of(game).filter(|_| game.state.is_over())?.deal, history.rating());
        let change = rating.change(deal.id).filter(|_| !game.was_seen);
        let known = rating.recent(POINTS - 1);
        Some(Self {
            now: rating.points(),
            recent: std::array::from_fn(|it| known.get(it).copied()),
            change: change.map(|(before, after)| i32::from(after) - i32::from(before)),
        })
    }

    pub fn spoken(self) -> impl Iterator<Item = Phrase> {
        let change = self.change.filter(|&it| it != 0).map(|change| {
            t!("rating-change", is_up = change > 0, count = change.unsigned_abs() as usize)
        });
        change.into_iter().chain([wording::rating(self.now)])
    }

    /// The figure runs from the old rating to the new as `counted` goes from 0 to 1.
    pub fn paint(self, canvas: &Canvas, area: Rect, counted: f32) {
        canvas.plate(area, 12.0);
        let (inside, change) = (area.shrink2(vec2(12.0, 3.0)), self.change.unwrap_or(0));
        let (words, rest) = inside.split_left_right_at_fraction(0.3);
        let (figure, graph) = rest.split_left_right_at_fraction(0.68);
        let style = Text::bold(16.0, canvas.theme.text);
        let name = canvas.fitted_paragraph(&t!("rating"), style, words.size());
        canvas.place(name, words.left_center(), Align2::LEFT_CENTER);
        let shown = f32::from(self.now) - change as f32 * (1.0 - counted);
        let (figure, chip) = figure.split_left_right_at_fraction(0.58);
        let style = Text::heavy((figure.height() * 0.8).min(36.0), canvas.theme.text).fixed();
        let text = canvas.fitted(&wording::points(shown.round() as u16), style, figure.size());
        canvas.place_in_gold(text, figure.right_center(), Align2::RIGHT_CENTER);
        canvas.change(change, chip.shrink2(vec2(6.0, 0.0)));
        let graph = graph.shrink2(vec2(3.0, graph.height() * 0.2));
        let recent = Vec::from_iter(self.recent.into_iter().flatten().map(f32::from));
        canvas.sparkline(&recent, graph, 3.0, canvas.theme.accent);
    }
}
