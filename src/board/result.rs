//! The card that takes the dock's place for the hand-over and the result.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, emath::easing, vec2};
use code_breaker_core::{Move, Phase};

use super::motion::{Scene, progress};
use crate::{
    action::Action,
    play::{Mode, Session},
    ui::{Button, Easel, Prompt, Text},
    words::{self, label},
};

pub(super) fn paint(mut easel: Easel, session: Res<Session>, scene: Res<Scene>) {
    let Some(game) = session.game() else { return };
    let Some(card) = words::card(game) else { return };
    let live = session.panel().is_none();
    let mut canvas = easel.canvas(live);
    let theme = canvas.theme;
    let won = game.round.phase() == Phase::Won;
    let button = match (game.round.phase(), game.mode()) {
        _ if game.is_explaining() => Button::new(label::NEXT, Action::Next),
        (Phase::HandOver, _) => Button::new(label::START_GUESSING, Action::Play(Move::Submit)),
        (_, Mode::Solo) => Button::new(label::PLAY_AGAIN, Action::Again),
        (_, Mode::Duo) => Button::new(label::NEXT_ROUND, Action::Again),
        (_, Mode::Guide) => Button::new(label::PLAY, Action::Start(game.fresh_setup())),
    };

    let dock = scene.layout.dock;
    let tallest = 270.0 * canvas.viewport.text_scale;
    let rect = dock.with_min_y(dock.top().max(dock.bottom() - tallest));
    let roomy = ((rect.height() - 148.0) / (tallest - 148.0)).clamp(0.0, 1.0);
    canvas.fill(rect, 18.0, theme.panel);
    canvas.outline(rect, 18.0, 1.5, if won { theme.accent } else { theme.edge });
    let inside = rect.shrink(8.0 + 12.0 * roomy);
    let button_rect = inside.with_min_y(inside.bottom() - 46.0 - 14.0 * roomy);

    // The title takes the room of two lines.
    let spacing = 1.0 + 5.0 * roomy;
    let line_room = vec2(
        inside.width(),
        (button_rect.top() - inside.top() - 5.0) / (card.lines.len() + 2) as f32 - spacing,
    );
    let style = Text::bold(36.0 + 16.0 * roomy, if won { theme.accent } else { theme.text });
    let mut lines = vec![canvas.fitted(card.title, style, line_room * vec2(1.0, 2.0))];
    let style = Text::plain(16.0 + 3.0 * roomy, theme.soft_text);
    lines.extend(card.lines.iter().map(|line| canvas.fitted(line, style, line_room)));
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
    canvas.button(button_rect, &button.primary().prompt(Prompt::South));
}
