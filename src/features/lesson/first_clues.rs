//! Explains the first two clues of a newcomer's match under its rows, and offers the lesson there.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use code_breaker_core::{Answer, ShownAnswer};

use crate::{board::info, features::prelude::*, ui::TARGET};

const EXPLAINED: usize = 2;
const RADIUS: f32 = 12.0;

/// The latest clue, if it is to be explained. A twist has its own line, and changes what a clue means.
pub fn explained(game: &Game, settings: &Settings, history: &History) -> Option<Answer> {
    let rows = &game.state.shown().rows;
    let is_new = !settings.has_learned && !history.has_progress() && rows.len() <= EXPLAINED;
    let is_plain = || game.description().help == Help::Coached && !game.state.is_twisted();
    match rows.last()?.answer() {
        ShownAnswer::Whole(answer) if is_new && game.is_guessing() && is_plain() => Some(answer),
        _ => None,
    }
}

/// What the narration adds to the very first clue, whose own line has explained both numbers.
pub fn spoken(game: &Game, settings: &Settings, history: &History) -> Option<Phrase> {
    let answer = explained(game, settings, history).filter(|_| game.state.clues().len() == 1)?;
    Some(sentences([moral(answer), t!("first-clue-lesson", button = t!("learn-to-play"))]))
}

fn moral(answer: Answer) -> Phrase {
    match answer.exact + answer.misplaced {
        0 => t!("first-clue-nothing"),
        _ => t!("first-clue-how-many"),
    }
}

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    settings: Res<Settings>,
    history: Res<History>,
) {
    let Some(game) = shown.game().filter(|_| scene.layout.legend.is_positive()) else { return };
    let Some(answer) = explained(game, &settings, &history) else { return };
    let (mut canvas, layout) = (canvases.get(shown.panel().is_none()), &scene.layout);
    let (theme, card) = (canvas.theme, layout.legend.shrink(3.0));

    // The clue and the card have the same frame.
    let last = game.state.clues().len().checked_sub(1);
    let [exact, misplaced] = canvas.pills(layout.answer(scene.shown(last, &game.state)));
    scene.in_row(&mut canvas, last, &game.state, |canvas| {
        canvas.outline(exact.union(misplaced).expand(3.0), RADIUS, 2.0, theme.accent);
    });
    canvas.well(card, RADIUS);
    canvas.outline(card, RADIUS, 2.0, theme.accent);

    let inside = card.shrink2(vec2(9.0, 6.0));
    let foot = (inside.height() * 0.34).max(TARGET);
    let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - foot);
    let lines = [
        (answer.exact, t!("first-clue-exact", count = answer.exact)),
        (answer.misplaced, t!("first-clue-misplaced", count = answer.misplaced)),
    ];
    if shown.panel().is_none() {
        let said = lines.iter().map(|(_, line)| line.clone()).chain([moral(answer)]);
        canvas.describe(Role::Text, body, || sentences(said));
    }
    let size = if card.width() > 420.0 { 17.0 } else { 14.0 };
    info::badges(&canvas, body, lines, Text::bold(size, theme.text));

    let (room, key) = foot.split_left_right_at_fraction(0.6);
    let style = Text::plain(size, theme.soft_text);
    let text = canvas.fitted_paragraph(&moral(answer), style, room.size() - vec2(6.0, 0.0));
    canvas.place(text, room.left_center(), Align2::LEFT_CENTER);
    let key = Rect::from_center_size(key.center(), key.size().min(vec2(f32::INFINITY, 60.0)));
    let lesson = Button::new(t!("learn-to-play"), Setup::Guide(0));
    canvas.button(key, &Button { largest_label: 16.0, ..lesson });
}
