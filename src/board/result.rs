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
    let (button, colour) = match (game.round.phase(), game.mode()) {
        (Phase::HandOver, _) => {
            (Button::new(label::START_GUESSING, Action::Play(Move::Submit)), theme.text)
        }
        (phase, mode) => (
            Button::new(
                if mode == Mode::Duo { label::NEXT_ROUND } else { label::PLAY_AGAIN },
                Action::Again,
            ),
            if phase == Phase::Won { theme.lock } else { theme.text },
        ),
    };

    let dock = scene.layout.dock;
    let rect = dock.with_min_y(dock.top().max(dock.bottom() - 270.0));
    let roomy = ((rect.height() - 148.0) / 122.0).clamp(0.0, 1.0);
    canvas.fill(rect, 18.0, theme.panel);
    canvas.outline(rect, 18.0, 1.5, if colour == theme.lock { theme.lock } else { theme.edge });
    let inside = rect.shrink(8.0 + 12.0 * roomy);
    let button_rect = inside.with_min_y(inside.bottom() - 46.0 - 14.0 * roomy);

    let title_size = if card.lines.len() > 1 { 28.0 } else { 36.0 } + 16.0 * roomy;
    let mut lines = vec![canvas.fitted(card.title, Text::bold(title_size, colour), inside.width())];
    let style = Text::plain(15.0 + 4.0 * roomy, theme.soft_text);
    lines.extend(card.lines.iter().map(|line| canvas.fitted(line, style, inside.width())));
    let spacing = 1.0 + 5.0 * roomy;
    let height: f32 = lines.iter().map(|line| line.size().y + spacing).sum();
    let shown = if live {
        easing::cubic_out(progress(canvas.controls.view_age() + 0.03, 0.3))
    } else {
        1.0
    };
    let mut at = inside.with_max_y(button_rect.top()).center()
        + vec2(0.0, 8.0 * (1.0 - shown) - height / 2.0);
    canvas.faded(shown, |canvas| {
        for line in lines {
            at.y += canvas.place(line, at, Align2::CENTER_TOP).height() + spacing;
        }
    });
    canvas.button(button_rect, &button.primary().prompt(Prompt::South));
}
