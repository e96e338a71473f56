//! What stands around the board: the level, the try, the count, and the ways out.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use code_breaker_core::Phase;

use super::{
    Scene, Toasts,
    layout::{Arrangement, Aside, Layout},
};
use crate::{
    features::{Topic, coach::Analysis, dares},
    prelude::*,
    ui::words::series,
};

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    analysis: Res<Analysis>,
    toasts: Res<Toasts>,
    history: Res<History>,
    clock: Res<Clock>,
) {
    let Some(game) = shown.game() else { return };
    let mut canvas = canvases.get(shown.panel().is_none() && !shown.is_opening());
    let layout = &scene.layout;
    if !shown.has_side_page() && layout.leave.is_positive() {
        ways_out(&mut canvas, layout, game);
    }
    let gives_way = shown.has_side_page() && layout.arrangement != Arrangement::Wide;
    if gives_way || !layout.title.is_positive() || scene.situation.aside == Aside::Result {
        return;
    }
    let (theme, counts) = (canvas.theme, analysis.counts());
    let (title, detail) = words::header(game, counts.get(game.state.clues().len()).copied());
    // Only over the board is the title wide enough for the round too.
    let (title, detail) = match series::role(game).zip(series::round(game)) {
        Some((role, state)) if layout.arrangement != Arrangement::Portrait => {
            (role, words::dotted([state, detail]))
        }
        _ => (title, detail),
    };
    let detail = match words::other_day(game, clock.today) {
        Some(day) if layout.arrangement != Arrangement::Wide => words::dotted([day, detail]),
        _ => detail,
    };
    let title = history.exchange_of(game).and_then(dares::header).unwrap_or(title);
    if shown.panel().is_none() && !shown.has_side_page() {
        canvas.describe(Role::Heading, layout.title, || title.clone());
        canvas.describe(Role::Text, layout.detail, || detail.clone());
    }
    let is_beside_the_door =
        layout.door.right() < layout.title.left() && layout.door.left() > layout.case.right();
    match layout.arrangement {
        _ if toasts.cover(layout.title) || toasts.cover(layout.detail) => {}
        Arrangement::Portrait => {
            canvas.text_in(
                &title,
                Text::heavy(19.0, theme.text),
                layout.title,
                Align2::LEFT_CENTER,
            );
            canvas.text_in(
                &detail,
                Text::plain(14.0, theme.soft_text),
                layout.detail,
                Align2::LEFT_CENTER,
            );
        }
        Arrangement::Landscape => {
            let style = Text::plain(15.0, theme.text);
            let (anchor, style) = if is_beside_the_door {
                (Align2::LEFT_TOP, style)
            } else {
                (Align2::CENTER_TOP, style.centred())
            };
            canvas.gold_text_in(
                &title,
                27.0,
                layout.title,
                Align2([anchor.x(), Align2::LEFT_BOTTOM.y()]),
            );
            let detail = detail.replace(" · ", if is_beside_the_door { "\n" } else { " · " });
            let detail = canvas.fitted_paragraph(&detail, style, layout.detail.size());
            canvas.place(detail, anchor.pos_in_rect(&layout.detail), anchor);
        }
        Arrangement::Wide if matches!(game.state.phase(), Phase::Hiding | Phase::HandOver) => {
            // Its plate balances the one on the door's other side.
            let plate = layout.title.union(layout.detail).expand2(vec2(0.0, 18.0));
            canvas.plate(plate, 18.0);
            let drop = if game.state.phase() == Phase::HandOver { 40.0 } else { 0.0 };
            let inset = |it: Rect| it.shrink2(vec2(18.0, 0.0)).translate(vec2(0.0, drop));
            let (place, anchor) = (inset(layout.title), Align2::CENTER_CENTER);
            match game.state.phase() {
                // The hand-over's own card has the gold headline.
                Phase::HandOver => {
                    _ = canvas.text_in(&title, Text::heavy(32.0, theme.text), place, anchor)
                }
                _ => _ = canvas.gold_text_in(&title, 36.0, place, anchor),
            }
            column(&canvas, inset(layout.detail), game);
        }
        Arrangement::Wide => {
            canvas.gold_text_in(&title, 40.0, layout.title, Align2::CENTER_CENTER);
            column(&canvas, layout.detail, game);
        }
    }
}

fn ways_out(canvas: &mut Canvas, layout: &Layout, game: &Game) {
    let wide = layout.arrangement == Arrangement::Wide;
    let leave = Button::new(t!("leave-game"), Action::Leave);
    canvas
        .button(layout.leave, &if wide { leave.lead(Icon::Back) } else { leave.icon(Icon::Back) });
    if let Some(button) = game.mode().header_button(game) {
        return canvas.button(layout.help.union(layout.menu), &button);
    }
    if layout.help.is_positive() {
        let help = Action::Open(Panel::HowToPlay(Topic::Rules));
        canvas.button(
            layout.help,
            &Button::new(t!("how-to-play"), help).icon(Icon::Question).id("help"),
        );
    }
    canvas.button(layout.menu, &Button::new(t!("menu"), Panel::Menu).icon(Icon::Menu));
}

/// The rules and the turn, then the score.
fn column(canvas: &Canvas, rect: Rect, game: &Game) {
    let theme = canvas.theme;
    let (soft, strong) = (Text::plain(16.0, theme.soft_text), Text::bold(22.0, theme.text));
    let (phase, mut lines) = (game.state.phase(), vec![(words::subtitle(game), soft, 14.0)]);
    // The title, or the hand-over's card, says the rest.
    if !matches!(phase, Phase::Hiding | Phase::HandOver) {
        let along = game.mode().heading().map(|(_, along)| along);
        let turn = (along.is_none() || !game.has_given_rows()).then(|| words::turn(game));
        lines.push((words::dotted(along.into_iter().chain(turn)), strong, 6.0));
    }
    if let Some(totals) = series::totals(game) {
        let roles = words::roles(game).filter(|_| phase != Phase::HandOver);
        let style = if phase == Phase::Hiding { Text::plain(18.0, theme.text) } else { soft };
        lines.extend(roles.map(|roles| (roles, style, 14.0)));
        lines.extend(series::round(game).map(|round| (round, Text::bold(16.0, theme.text), 2.0)));
        lines.push((totals, Text::bold(16.0, theme.accent), 0.0));
    }
    let mut at = rect.center_top();
    for (text, style, gap) in lines {
        at.y += canvas
            .place(canvas.paragraph(&text, style.centred(), rect.width()), at, Align2::CENTER_TOP)
            .height()
            + gap;
    }
}
