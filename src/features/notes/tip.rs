//! Shows once that a played piece can be marked, at a moment when that would help.

use bevy::prelude::*;
use bevy_egui::egui::Stroke;

use crate::features::{lesson::first_clues, prelude::*};

/// From here on there is more on the board than is easily kept in mind.
const MANY_TRIES: usize = 3;

/// The match and the number of tries that it is on show for.
#[derive(Resource, Default)]
pub struct Tip(Option<(u64, usize)>);

impl Tip {
    pub fn is_on(&self, game: &Game) -> bool {
        self.0 == Some((game.id, game.state.clues().len())) && game.takes_notes()
    }
}

fn would_help(game: &Game) -> bool {
    let clues = &game.state.shown().rows;
    let scored_nothing = clues.last().is_some_and(|it| it.answer().total() == Some(0));
    match game.has_given_rows() {
        // Not over the refusal, but once the player thinks again.
        true => game.has_missed && game.state.draft().full().is_none(),
        false => (scored_nothing || clues.len() >= MANY_TRIES) && words::prompt(game).is_none(),
    }
}

pub fn follow(
    shown: Shown,
    mut settings: ResMut<Settings>,
    history: Res<History>,
    mut tip: ResMut<Tip>,
    mut happened: MessageWriter<Happened>,
) {
    let game = shown.game().filter(|game| game.takes_notes() && shown.panel().is_none());
    let Some(game) = game.filter(|_| !settings.knows_marks || tip.0.is_some()) else { return };
    if game.notes.row_marks().next().is_some() {
        (settings.knows_marks, tip.0) = (true, None);
    } else if shown.card() != Card::Closed || !tip.is_on(game) {
        tip.0 = None;
    }
    // One new thing at a time.
    let is_free = first_clues::explained(game, &settings, &history).is_none();
    if !settings.knows_marks && shown.card() == Card::Closed && is_free && would_help(game) {
        (settings.knows_marks, tip.0) = (true, Some((game.id, game.state.clues().len())));
        happened.write(Happened::Noted(Noted::Tip));
    }
}

/// Rings, as a touch would make, on a piece of the last try.
pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, tip: Res<Tip>) {
    let Some(state) = shown
        .game()
        .filter(|game| tip.is_on(game) && shown.panel().is_none())
        .map(|game| &game.state)
    else {
        return;
    };
    let last = state.clues().len().checked_sub(1);
    let row = scene.shown(last, state);
    scene.in_row(&mut canvases.get(false), last, state, |canvas| {
        for (reach, width, strength) in [(2.0, 2.5, 1.0), (7.0, 4.0, 0.35)] {
            let stroke = Stroke::new(width, canvas.theme.text.gamma_multiply(strength));
            let centre = scene.layout.slot(row, 1).center();
            canvas.painter.circle_stroke(centre, row.peg_radius + reach, stroke);
        }
    });
}
