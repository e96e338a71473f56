//! The card that takes the dock's place for the hand-over and the result.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, emath::easing, vec2};
use code_breaker_core::{Move, Phase};

use super::scene::{Scene, progress};
use crate::{
    action::{Action, Assist, Share},
    modes::{Game, Outcome, Then},
    navigation::Panel,
    play::Shown,
    ui::{Button, Canvases, Prompt, Role, Text},
    words::{self, t},
};

const GAP: f32 = 6.0;

pub(super) fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>) {
    let Some(game) = shown.game().filter(|_| !shown.has_side_page()) else { return };
    let Some(card) = words::card(game) else { return };
    let live = shown.panel().is_none();
    let mut canvas = canvases.get(live);
    let theme = canvas.theme;
    let won = game.outcome() == Some(Outcome::Win);
    let (button, others) = buttons(game);

    let dock = scene.layout.dock;
    let tallest = (270.0 + if others.is_empty() { 0.0 } else { 56.0 }) * canvas.viewport.text_scale;
    let rect = dock.with_min_y(dock.top().max(dock.bottom() - tallest));
    let roomy = ((rect.height() - 148.0) / (tallest - 148.0)).clamp(0.0, 1.0);
    canvas.fill(rect, 18.0, theme.panel);
    canvas.outline(rect, 18.0, 1.5, if won { theme.accent } else { theme.edge });
    let inside = rect.shrink(8.0 + 12.0 * roomy);
    let (button_rect, others_rect) = button_places(inside, 46.0 + 14.0 * roomy, others.len());

    let details = Vec::from_iter(card.lines.iter().flat_map(|text| text.lines()));
    // The title takes the room of two lines.
    let spacing = 1.0 + 5.0 * roomy;
    let line_room = vec2(
        inside.width(),
        (button_rect.top() - inside.top() - 5.0) / (details.len() + 2) as f32 - spacing,
    );
    let style = Text::bold(36.0 + 16.0 * roomy, if won { theme.accent } else { theme.text });
    let mut lines = vec![canvas.fitted(&card.title, style, line_room * vec2(1.0, 2.0))];
    let style = Text::plain(16.0 + 3.0 * roomy, theme.soft_text);
    lines.extend(details.iter().map(|line| canvas.fitted(line, style, line_room)));
    let height: f32 = lines.iter().map(|line| line.size().y + spacing).sum();
    let shown = if live {
        easing::cubic_out(progress(canvas.controls.view_age() + 0.03, 0.3))
    } else {
        1.0
    };
    let mut at = inside.with_max_y(button_rect.top() - 7.0).center()
        + vec2(0.0, 8.0 * (1.0 - shown) - height / 2.0);
    canvas.faded(shown, |canvas| {
        for line in lines {
            at.y += canvas.place(line, at, Align2::CENTER_TOP).height() + spacing;
        }
    });
    if live {
        let texts = [card.title].into_iter().chain(card.lines);
        canvas
            .describe(Role::Text, inside.with_max_y(button_rect.top()), || words::sentences(texts));
    }
    canvas.button(button_rect, &button.primary().prompt(Prompt::South));
    let pitch = (others_rect.width() + GAP) / others.len() as f32;
    for (index, other) in others.iter().enumerate() {
        let left = others_rect.left() + pitch * index as f32;
        canvas.button(others_rect.with_min_x(left).with_max_x(left + pitch - GAP), other);
    }
}

/// What to do next, and what else can be done.
fn buttons(game: &Game) -> (Button, Vec<Button>) {
    let share = Button::new(t!("share"), Action::Share(Share::Copy));
    let offer = game.description().offer;
    let offered = Button::new(
        words::message(offer.label),
        match offer.leads_to {
            Then::Again => Action::Again,
            Then::Start(setup) => Action::Start(setup),
            Then::Calendar => Action::Open(Panel::Daily(0)),
        },
    )
    .id("again");
    let next = match game.round.phase() {
        _ if game.is_explaining() => Button::new(t!("next"), Action::Next),
        _ if game.is_for_a_friend() => return (share, vec![offered]),
        Phase::HandOver => Button::new(t!("start-guessing"), Action::Play(Move::Submit)),
        _ => offered,
    };
    let review = game
        .can_be_reviewed()
        .then(|| Button::new(t!("review"), Action::Assist(Assist::Review(None))));
    (next, review.into_iter().chain(game.can_be_shared().then_some(share)).collect())
}

/// The main button, and the row of the others: below it if there is room, else beside it.
fn button_places(inside: Rect, height: f32, others: usize) -> (Rect, Rect) {
    let bottom = inside.with_min_y(inside.bottom() - height);
    if others == 0 {
        (bottom, Rect::NOTHING)
    } else if inside.height() >= 170.0 {
        let lower = inside.with_min_y(inside.bottom() - (height - 8.0).max(44.0));
        (bottom.translate(vec2(0.0, -lower.height() - GAP)), lower)
    } else {
        let (left, right) = bottom.split_left_right_at_fraction(1.6 / (1.6 + others as f32));
        (left, right.with_min_x(right.left() + GAP))
    }
}
