//! The plate beside the board on a wide screen: the count of possible codes, or what the clues mean.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::scene::Scene;
use crate::{
    assist::Analysis,
    play::Shown,
    ui::{Bar, Canvas, Canvases, Icon, Text},
    words::t,
};

const MOST_BARS: usize = 5;

pub(super) fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    analysis: Res<Analysis>,
) {
    let Some(rect) = scene.layout.info.filter(|_| !shown.has_side_page()) else { return };
    let canvas = canvases.get(false);
    canvas.plate(rect, 20.0);
    let inside = rect.shrink2(vec2(20.0, (rect.height() * 0.09).min(18.0)));
    let (heading, body) = inside.split_top_bottom_at_y(inside.top() + 26.0);
    let title = if analysis.counts().is_empty() { t!("the-clues") } else { t!("possible-codes") };
    canvas.text_in(&title, Text::bold(17.0, canvas.theme.accent), heading, Align2::LEFT_TOP);
    match analysis.counts() {
        [] => legend(&canvas, body),
        counts => count(&canvas, body, counts),
    }
}

fn legend(canvas: &Canvas, body: Rect) {
    let theme = canvas.theme;
    let lines = [
        (Icon::Check, theme.exact, t!("legend-exact")),
        (Icon::Arrows, theme.misplaced, t!("legend-misplaced")),
    ];
    for ((icon, colour, text), row) in
        lines.into_iter().zip(<[Rect; 2]>::from(body.split_top_bottom_at_fraction(0.5)))
    {
        let badge = Align2::LEFT_CENTER
            .align_size_within_rect(vec2(62.0, (row.height() - 4.0).min(38.0)), row);
        canvas.pill(badge, icon, colour, (1, 0.0));
        let room = row.with_min_x(badge.right() + 14.0);
        let text = canvas.fitted_paragraph(&text, Text::plain(17.0, theme.text), room.size());
        canvas.place(text, room.left_center(), Align2::LEFT_CENTER);
    }
}

fn count(canvas: &Canvas, body: Rect, counts: &[usize]) {
    let (figure, chart) = body.split_left_right_at_fraction(0.38);
    let now = counts[counts.len() - 1].to_string();
    canvas.gold_text_in(&now, 58.0, figure, Align2::LEFT_CENTER);
    let pitch = 42.0;
    let shown = ((chart.width() / pitch) as usize).clamp(1, MOST_BARS).min(counts.len());
    let latest = &counts[counts.len() - shown..];
    let bars = latest.iter().enumerate().map(|(index, &count)| Bar {
        height: Bar::log_height(count, latest[0]),
        above: String::new(),
        below: count.to_string(),
        lit: index + 1 == shown,
    });
    canvas.bars(chart.with_min_x(chart.right() - pitch * shown as f32), &bars.collect::<Vec<_>>());
}
