//! The result under the door, and the card that takes the tray's place for a hand-over.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, emath::easing, vec2};
use code_breaker_links::Exchange;

use super::{Scene, layout::Arrangement};
use crate::{
    app::timing::{opening, progress},
    features::{
        CoachAction, ReviewAction, Setup, dares,
        stars::{self, Judge, Reward, painting as reward},
    },
    prelude::*,
    ui::{Prompt, words::ResultText},
};

const CARD_HEIGHT: f32 = 250.0;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    settings: Res<Settings>,
    judge: Res<Judge>,
    history: Res<History>,
) {
    let Some(game) = shown.game().filter(|_| !shown.has_side_page()) else { return };
    let Some(mut text) = words::card(game) else { return };
    let verdict = dares::against_friend(game, &history);
    text.lines.extend(verdict.clone());
    let is_on_top = shown.panel().is_none();
    if shown.is_opening() {
        // So that a press on any device finishes the opening, and does nothing else.
        let mut canvas = canvases.get(is_on_top);
        canvas.control(
            Control::new(
                canvas.viewport.rect,
                &t!("skip"),
                Phrase::default(),
                Action::FinishOpening,
            ),
            true,
        );
    }
    let mut canvas = canvases.get(is_on_top && !shown.is_opening());
    let layout = &scene.layout;
    let place = if game.state.is_over() { layout.title.union(layout.detail) } else { layout.dock };
    if is_on_top {
        let texts = [&text.title].into_iter().chain(&text.lines).cloned();
        canvas.describe(
            if game.state.is_over() { Role::Heading } else { Role::Text },
            place,
            || words::sentences(texts),
        );
        if let Some(reward) = judge.reward().filter(|it| it.is_complete) {
            canvas.describe(Role::Text, layout.remarks, || {
                words::sentences(stars::spoken(reward, game))
            });
        }
    }
    match game.outcome() {
        Some(outcome) => {
            let news = (&text, judge.reward(), verdict);
            result(&mut canvas, &scene, game, news, outcome, &settings, &history)
        }
        None if layout.arrangement == Arrangement::Wide && scene.situation.played == 0 => {
            // Level with the door.
            let place = Rect::from_x_y_ranges(layout.dock.x_range(), layout.door.y_range());
            let size = vec2(place.width(), CARD_HEIGHT);
            card(&mut canvas, Rect::from_center_size(place.center(), size), game, &text);
        }
        None if layout.arrangement == Arrangement::Wide => {
            card(&mut canvas, layout.dock, game, &text)
        }
        None => {
            let top = layout.dock.bottom() - CARD_HEIGHT * canvas.viewport.text_scale;
            card(&mut canvas, layout.dock.with_min_y(layout.dock.top().max(top)), game, &text)
        }
    }
}

fn result(
    canvas: &mut Canvas,
    scene: &Scene,
    game: &Game,
    (text, earned, verdict): (&ResultText, Option<&Reward>, Option<Phrase>),
    outcome: Outcome,
    settings: &Settings,
    history: &History,
) {
    let (layout, theme) = (&scene.layout, canvas.theme);
    let age = scene.phase_age - if outcome == Outcome::Win { opening::TITLE } else { 0.0 };
    let rise = |arrived: f32, by: f32| vec2(0.0, by * (1.0 - arrived));
    let style = Text::heavy(layout.title.height() * 0.8, theme.text).fixed();
    let title = canvas.fitted(&text.title, style, layout.title.size() * vec2(0.88, 1.0));
    let at = layout.title.center() + rise(easing::back_out(progress(age, 0.35)), 22.0);
    canvas.faded(progress(age, 0.15), |canvas| match outcome {
        Outcome::Win => _ = canvas.place_in_gold(title, at, Align2::CENTER_CENTER),
        Outcome::Loss => _ = canvas.place(title, at, Align2::CENTER_CENTER),
    });

    // With stars, there is room for these only under the rows.
    let (lie, race) =
        (words::lie(game), game.description().rival.and_then(|_| game.mode().remark(game)));
    let lines =
        text.lines.iter().chain(&lie).flat_map(|text| text.lines()).collect::<Vec<_>>().join("\n");
    let size =
        (layout.detail.height() * 0.42 / canvas.viewport.text_scale.sqrt()).clamp(17.0, 24.0);
    let lines = canvas.fitted_paragraph(
        &lines,
        Text::plain(size, theme.text).centred(),
        layout.detail.size() - vec2(20.0, 0.0),
    );
    let arrived = easing::cubic_out(progress(age - 0.12, 0.28));
    let (main, others) = match history.exchange_of(game) {
        Some(exchange) => answering_buttons(game, exchange, history),
        None => buttons(game, earned.and_then(Reward::offer)),
    };
    canvas.faded(arrived, |canvas| {
        match earned.and_then(|it| Some((it.stars?, it.accuracy))) {
            Some((stars, accuracy)) => reward::stars(canvas, scene, game, stars, accuracy),
            None => {
                _ = canvas.place(
                    lines,
                    layout.detail.center_top() + rise(arrived, 8.0),
                    Align2::CENTER_TOP,
                )
            }
        }
        earned.inspect(|it| reward::remarks(canvas, scene, game, it, verdict.or(lie).or(race)));
        let main = main.primary().prompt(Prompt::South);
        if game.description().is_simple {
            canvas.button(layout.dock, &main);
        } else if layout.submit.bottom() > layout.others.top() {
            // Where all the buttons share one row, only the menu has room for the coach.
            canvas.button_row(layout.dock, &[vec![main], others].concat());
        } else {
            let upper = [main].into_iter().chain(coach(game, settings));
            canvas.button_row(layout.submit, &Vec::from_iter(upper));
            canvas.button_row(layout.others, &others);
        }
    });
}

fn card(canvas: &mut Canvas, rect: Rect, game: &Game, text: &ResultText) {
    let theme = canvas.theme;
    let roomy = ((rect.height() - 148.0) / 100.0).clamp(0.0, 1.0);
    let grand =
        ((rect.height() / canvas.viewport.text_scale - CARD_HEIGHT) / 130.0).clamp(0.0, 1.0);
    canvas.plate(rect, 18.0);
    canvas.rim(rect, 18.0, 2.0, Paint::brass());
    let inside = rect.shrink(9.0 + 10.0 * roomy);
    let row = inside.with_min_y(inside.bottom() - 46.0 - 12.0 * roomy);
    let (title, lines) = inside.with_max_y(row.top() - 6.0).split_top_bottom_at_fraction(0.46);
    canvas.gold_text_in(
        &text.title,
        30.0 + 10.0 * roomy + 30.0 * grand,
        title,
        Align2::CENTER_BOTTOM,
    );
    let joined = text.lines.iter().flat_map(|text| text.lines()).collect::<Vec<_>>().join("\n");
    let paragraph = canvas.fitted_paragraph(
        &joined,
        Text::plain(17.0 + 3.0 * roomy + 3.0 * grand, theme.text).centred(),
        lines.size(),
    );
    canvas.place(paragraph, lines.center(), Align2::CENTER_CENTER);
    let (main, others) = buttons(game, None);
    canvas.button_row(row, &[vec![main.primary().prompt(Prompt::South)], others].concat());
}

/// After a loss, until the player has tried it.
fn coach(game: &Game, settings: &Settings) -> Option<Button> {
    let is_offered = game.outcome() == Some(Outcome::Loss)
        && game.description().help == Help::Coached
        && game.description().offer.1 == Action::Again
        && !settings.is_on(Switch::Coach)
        && !settings.declined_coach;
    let button = Button::new(t!("again-with-coach"), CoachAction::AgainWithCoach).lead(Icon::Bulb);
    is_offered.then(|| Button { look: Look::Lit, spoken: Some(t!("switch-coach")), ..button })
}

fn review(game: &Game) -> Option<Button> {
    let button = Button::new(t!("review"), ReviewAction::Open(None));
    game.can_be_reviewed().then(|| button.lead(Icon::Magnifier))
}

/// After a match that answers a dare.
fn answering_buttons(game: &Game, exchange: &Exchange, history: &History) -> (Button, Vec<Button>) {
    let main = match exchange.attempts()[1] {
        Some(_) => Button::new(t!("compare"), Panel::Exchange(exchange.key())),
        None => Button::new(t!("challenge-back"), Setup::countering(exchange)).id("again"),
    };
    let label = if history.reply_with(game).is_some() { t!("reply") } else { t!("dare-a-friend") };
    (main, review(game).into_iter().chain([send_button(label)]).collect())
}

/// What to do next, and what else can be done.
fn buttons(game: &Game, earned: Option<Button>) -> (Button, Vec<Button>) {
    let (next, other) = game.mode().offers(game);
    (next, review(game).into_iter().chain(earned.or(other)).collect())
}
