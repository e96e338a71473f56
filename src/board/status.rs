//! What stands around the board: the level, the try, the count, and the ways out.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, pos2, vec2};

use super::{layout::Arrangement, motion::Scene};
use crate::{
    action::Action,
    play::{Counts, Game, Mode, Panel, Session, Topic},
    ui::{Button, Canvas, Easel, Icon, Text},
    words::{self, label},
};

const MOST_BARS: usize = 4;

pub(super) fn paint(
    mut easel: Easel,
    session: Res<Session>,
    scene: Res<Scene>,
    counts: Res<Counts>,
) {
    let Some(game) = session.game() else { return };
    let mut canvas = easel.canvas(session.panel().is_none());
    let layout = &scene.layout;
    let wide = layout.arrangement == Arrangement::Wide;
    let mut button = |rect: Rect, text: &str, icon: Icon, action: Action| {
        let button = Button::new(text, action);
        canvas.button(rect, &if wide { button } else { button.icon(icon) });
    };
    button(layout.leave, label::LEAVE, Icon::Back, Action::Leave);
    if game.mode() == Mode::Guide {
        let place = if wide { layout.menu } else { layout.help.union(layout.menu) };
        canvas.button(place, &Button::new(label::SKIP, Action::Start(game.fresh_setup())));
    } else {
        button(
            layout.help,
            label::HOW_TO_PLAY,
            Icon::Question,
            Action::Open(Panel::HowToPlay(Topic::Rules)),
        );
        button(layout.menu, label::MENU, Icon::Menu, Action::Open(Panel::Pause));
    }

    let theme = canvas.theme;
    let (title, detail) = words::header(game, counts.by_try().last().copied());
    let (size, anchor) = match layout.arrangement {
        Arrangement::Portrait => (19.0, Align2::LEFT_CENTER),
        Arrangement::Landscape => {
            ((layout.title.height() * 0.6).clamp(20.0, 34.0), Align2::CENTER_CENTER)
        }
        Arrangement::Wide => (40.0, Align2::LEFT_CENTER),
    };
    canvas.text_in(&title, Text::bold(size, theme.text), layout.title, anchor);
    if wide {
        column(&canvas, layout.detail, game);
    } else {
        canvas.text_in(
            &detail,
            Text::plain((size * 0.6).max(14.0), theme.soft_text),
            layout.detail,
            anchor,
        );
    }
    if let Some(card) = layout.count.filter(|_| !counts.by_try().is_empty()) {
        count_card(&canvas, card, counts.by_try());
    }
}

fn column(canvas: &Canvas, rect: Rect, game: &Game) {
    let theme = canvas.theme;
    let mut at = rect.min;
    let mut line = |text: &str, style: Text, gap: f32| {
        let paragraph = canvas.paragraph(text, style, rect.width());
        at.y += canvas.place(paragraph, at, Align2::LEFT_TOP).height() + gap;
    };
    line(&words::subtitle(game), Text::plain(17.0, theme.soft_text), 28.0);
    line(&words::turn(&game.round), Text::bold(24.0, theme.text), 4.0);
    if let Some(series) = game.series() {
        line(&words::roles(game).unwrap_or_default(), Text::plain(17.0, theme.soft_text), 28.0);
        line(&words::round_number(game).unwrap_or_default(), Text::bold(20.0, theme.text), 2.0);
        line(&words::totals(series), Text::plain(17.0, theme.soft_text), 0.0);
    }
}

fn count_card(canvas: &Canvas, card: Rect, counts: &[usize]) {
    let theme = canvas.theme;
    canvas.slab(card, 18.0, theme.panel);
    let inside = card.shrink2(vec2(20.0, card.height() * 0.13));
    let (words_area, chart) = inside.split_left_right_at_x(inside.left() + 132.0);
    canvas.text_in(
        label::POSSIBLE_CODES,
        Text::plain(17.0, theme.soft_text),
        words_area,
        Align2::LEFT_TOP,
    );
    let now = counts[counts.len() - 1].to_string();
    let size = (inside.height() * 0.55).min(56.0);
    canvas.text_in(&now, Text::bold(size, theme.text), words_area, Align2::LEFT_BOTTOM);

    let pitch = 42.0;
    let bars = ((chart.width() / pitch) as usize).clamp(1, MOST_BARS).min(counts.len());
    let tallest = counts[counts.len() - bars].max(20);
    // The count falls by factors, so the bars are logarithmic.
    let height =
        |count: usize| 8.0 + (chart.height() - 28.0) * (count as f32).ln() / (tallest as f32).ln();
    for (back, &count) in counts.iter().rev().take(bars).enumerate() {
        let foot = pos2(chart.right() - pitch * (back as f32 + 0.4), chart.bottom() - 20.0);
        let bar = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(pitch - 10.0, height(count.max(1))));
        canvas.fill(bar, 5.0, if back == 0 { theme.exact } else { theme.edge });
        let style = Text::plain(12.0, theme.soft_text);
        canvas.text(&count.to_string(), style, foot + vec2(0.0, 5.0), Align2::CENTER_TOP);
    }
}
