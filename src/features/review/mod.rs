//! Opens the review of a finished match, and steps through it.

pub mod critique;
pub mod pages;
pub mod retry;
pub mod wording;

pub use self::wording::*;
use bevy::prelude::*;
use code_breaker_core::Answerer;
use code_breaker_history::{Finished, Played};

use self::critique::{is_own, key_try};
use super::{Action, Assist, Panel, coach::Analysis};
use crate::{
    app::{Happened, Navigator},
    play::{Game, History, Matches, OpenReview, Reviewing, history::game_of},
};

pub fn act(
    mut actions: MessageReader<Action>,
    mut review: ResMut<OpenReview>,
    mut navigator: Navigator,
    matches: Res<Matches>,
    history: Res<History>,
    analysis: Res<Analysis>,
    mut happened: MessageWriter<Happened>,
) {
    for action in actions.read() {
        let Action::Assist(assist) = *action else { continue };
        match (assist, review.0.as_mut()) {
            (Assist::Review(number), _) => {
                let found = match number {
                    Some(number) => history.past_match(number).and_then(of_past),
                    None => matches.current().filter(|it| it.can_be_reviewed()).map(of_game),
                };
                let Some(reviewing) = found else { continue };
                review.0 = Some(reviewing);
                navigator.open(Panel::Review);
            }
            (Assist::EarlierStep, Some(it)) => it.turn(it.steps() - 1),
            (Assist::LaterStep, Some(it)) => it.turn(1),
            (Assist::Why, Some(it)) => {
                let points = analysis.critique().map_or(0, |critique| critique.why().len());
                it.beat = (it.beat + 1) % (points + 1);
            }
            _ => continue,
        }
        happened.write(Happened::Navigated);
    }
}

/// Finds the try to open on, and tells the analysis what is on show.
pub fn follow(mut review: ResMut<OpenReview>, mut analysis: ResMut<Analysis>) {
    analysis.on_show = review.0.as_mut().zip(analysis.review()).and_then(|(reviewing, found)| {
        reviewing.key_try = key_try(&reviewing.game, found);
        let row = reviewing.row().filter(|&row| is_own(&reviewing.game, row))?;
        Some((row, reviewing.beat))
    });
}

fn of_game(game: &Game) -> Reviewing {
    let shifty_seed = match game.round.answerer() {
        Answerer::Shifty { seed } => Some(seed),
        _ => None,
    };
    let is_shifty = shifty_seed.is_some();
    Reviewing { game: game.clone(), step: 0, beat: 0, key_try: None, is_shifty, shifty_seed }
}

fn of_past(finished: &Finished) -> Option<Reviewing> {
    let shifty = if let Played::Shifty(seed) = finished.played { Some(seed) } else { None };
    let (is_shifty, shifty_seed) = (shifty.is_some(), shifty.flatten());
    Some(Reviewing { is_shifty, shifty_seed, ..of_game(&game_of(finished)?) })
}
