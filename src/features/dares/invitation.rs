//! Who sent the dare and what there is to beat, on the unplayed rows until the first try.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use code_breaker_links::Exchange;

use super::{
    primer::{self, Primer},
    wording,
};
use crate::{
    board::{info, layout::Aside},
    features::prelude::*,
};

const RADIUS: f32 = 16.0;
/// The heights of the card's parts, at normal text size.
const HEAD: f32 = 74.0;
const LEGEND: f32 = 60.0;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    history: Res<History>,
    settings: Res<Settings>,
    primer: Res<Primer>,
) {
    let Some(game) = shown.game() else { return };
    let is_waiting = scene.situation.played == 0 && scene.situation.aside == Aside::Nothing;
    let Some(exchange) = history.exchange_of(game).filter(|_| is_waiting) else { return };
    let (mut canvas, layout) = (canvases.get(shown.panel().is_none()), &scene.layout);
    let (growth, margin) = (canvas.viewport.text_scale.powf(0.7), vec2(0.6, 0.4) * layout.steel);
    let free = layout.spare.with_min_y(layout.spare.top() + 2.0).shrink2(margin);
    let lesson = primer.age().map(|age| (age, primer::HEIGHT * growth));
    let wanted = HEAD * growth + lesson.map_or(LEGEND * growth, |(_, height)| height) + 20.0;
    // The primer ends with the first press, so until then it may cover the whole case.
    let room = match lesson {
        Some(_) if free.height() < wanted => layout.case.shrink(layout.steel * 0.6),
        _ if free.height() < HEAD * growth * 0.8 => return,
        _ => free,
    };
    let height = room.height().min(wanted * 1.45);
    let rect = Align2::CENTER_CENTER.align_size_within_rect(vec2(room.width(), height), room);
    canvas.fill(room, 8.0, canvas.theme.panel);
    canvas.plate(rect, RADIUS);
    canvas.rim(rect, RADIUS, 2.0, Paint::brass());
    let inside = rect.shrink2(vec2(12.0, (height * 0.05).min(12.0)));
    let has_body = lesson.is_some() || height >= wanted * 0.85;
    let share = if has_body { HEAD * growth / (wanted - 20.0) } else { 1.0 };
    let (head, body) = inside.split_top_bottom_at_fraction(share);
    heading(&mut canvas, head, exchange);
    let body = body.with_min_y(body.top() + 4.0);
    match lesson {
        Some((age, _)) => {
            let age = if settings.reduces_motion() { primer::end_of_step(age) } else { age };
            primer::paint(&mut canvas, body, age, game.state.rules())
        }
        None if has_body => {
            let style = Text::plain(15.0, canvas.theme.soft_text);
            info::legend(&canvas, body, style)
        }
        None => {}
    }
}

fn heading(canvas: &mut Canvas, rect: Rect, exchange: &Exchange) {
    let (dare, goal) = (wording::dares_you(exchange), wording::goal(exchange));
    canvas.describe(Role::Text, rect, || sentences([spoken::label(dare.clone()), goal.clone()]));
    let radius = (rect.height() * 0.42).min(rect.width() * 0.1);
    canvas.draw(Drawing::Emblem(Emblem::Letter), rect.left_center() + vec2(radius, 0.0), radius);
    let words = rect.with_min_x(rect.left() + 2.0 * radius + 12.0);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.42);
    canvas.gold_text_in(&dare, 25.0, upper, Align2::LEFT_CENTER);
    let goal = canvas.fitted_paragraph(&goal, Text::plain(16.0, canvas.theme.text), lower.size());
    canvas.place(goal, lower.left_top(), Align2::LEFT_TOP);
}
