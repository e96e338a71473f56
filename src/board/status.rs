//! What stands around the board: the level, the try, the count, and the ways out.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{
    layout::{Arrangement, Layout},
    scene::Scene,
};
use crate::{
    action::{Action, Assist},
    assist::Analysis,
    modes::Game,
    navigation::{Card, Panel, Topic},
    play::Shown,
    ui::{Bar, Button, Canvas, Canvases, Icon, Role, Text},
    words::{self, Phrase, t},
};

const MOST_BARS: usize = 4;

pub(super) fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    analysis: Res<Analysis>,
) {
    let Some(game) = shown.game() else { return };
    let mut canvas = canvases.get(shown.panel().is_none());
    let layout = &scene.layout;
    let wide = layout.arrangement == Arrangement::Wide;
    if !shown.has_side_page() {
        ways_out(&mut canvas, layout, game);
    }
    let gives_way = match layout.arrangement {
        Arrangement::Wide => false,
        Arrangement::Portrait => shown.has_side_page(),
        Arrangement::Landscape => shown.has_side_page() || shown.card() != Card::Closed,
    };
    if gives_way {
        return;
    }
    let (theme, counts) = (canvas.theme, analysis.counts());
    let (title, detail) = words::header(game, counts.get(game.round.clues().len()).copied());
    if shown.panel().is_none() && !shown.has_side_page() {
        canvas.describe(Role::Heading, layout.title, || title.clone());
        canvas.describe(Role::Text, layout.detail, || detail.clone());
    }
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
    if let Some(card) = layout.count.filter(|_| !counts.is_empty() && !shown.has_side_page()) {
        count_card(&mut canvas, card, counts, analysis.can_list(game));
    }
}

fn ways_out(canvas: &mut Canvas, layout: &Layout, game: &Game) {
    let wide = layout.arrangement == Arrangement::Wide;
    let mut button = |rect: Rect, text: Phrase, icon: Icon, action: Action| {
        let button = Button::new(text, action);
        canvas.button(rect, &if wide { button } else { button.icon(icon) });
    };
    button(layout.leave, t!("leave-game"), Icon::Back, Action::Leave);
    if game.is_taught() {
        let place = if wide { layout.menu } else { layout.help.union(layout.menu) };
        canvas.button(
            place,
            &Button::new(t!("skip"), Action::Start(game.description().next)).id("skip"),
        );
    } else {
        let help = Action::Open(Panel::HowToPlay(Topic::Rules));
        button(layout.help, t!("how-to-play"), Icon::Question, help);
        button(layout.menu, t!("menu"), Icon::Menu, Action::Open(Panel::Pause));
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
    line(&words::turn(game), Text::bold(24.0, theme.text), 4.0);
    if let Some(totals) = words::totals(game) {
        line(&words::roles(game).unwrap_or_default(), Text::plain(17.0, theme.soft_text), 28.0);
        line(&words::round_number(game).unwrap_or_default(), Text::bold(20.0, theme.text), 2.0);
        line(&totals, Text::plain(17.0, theme.soft_text), 0.0);
    }
}

fn count_card(canvas: &mut Canvas, card: Rect, counts: &[usize], can_list: bool) {
    let theme = canvas.theme;
    canvas.slab(card, 18.0, theme.panel);
    let inside = card.shrink2(vec2(20.0, card.height() * 0.13));
    let (words_area, chart) = inside.split_left_right_at_x(inside.left() + 132.0);
    canvas.text_in(
        &t!("possible-codes"),
        Text::plain(17.0, theme.soft_text),
        words_area,
        Align2::LEFT_TOP,
    );
    let now = counts[counts.len() - 1].to_string();
    let size = (inside.height() * 0.5).min(52.0);
    canvas.text_in(&now, Text::bold(size, theme.text), words_area, Align2::LEFT_BOTTOM);

    if can_list {
        let button = Button::new(t!("codes"), Action::Assist(Assist::ListCodes)).tool(Icon::List);
        canvas.button(
            Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(56.0, 52.0), words_area),
            &button,
        );
    }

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
