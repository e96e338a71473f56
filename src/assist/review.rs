//! Opens the review of a finished match, and steps through it.

use bevy::prelude::*;
use code_breaker_core::Answerer;

use super::{Analysis, Lesson, is_mistake, is_own, lesson::key_try};
use crate::{
    action::{Action, Assist},
    happened::Happened,
    history::{Entry, History},
    modes::Game,
    navigation::{Navigator, Panel},
    play::{Matches, Review, Reviewing},
};

pub fn act(
    mut actions: MessageReader<Action>,
    mut review: ResMut<Review>,
    mut navigator: Navigator,
    matches: Res<Matches>,
    history: Res<History>,
    mut happened: MessageWriter<Happened>,
) {
    for action in actions.read() {
        let Action::Assist(assist) = *action else { continue };
        match (assist, review.0.as_mut()) {
            (Assist::Review(number), _) => {
                let found = match number {
                    Some(number) => history.entry(number).and_then(of_entry),
                    None => matches.current().filter(|it| it.can_be_reviewed()).map(of_game),
                };
                let Some(reviewing) = found else { continue };
                review.0 = Some(reviewing);
                navigator.open(Panel::Review);
            }
            (Assist::EarlierStep, Some(it)) => it.step = (it.step + it.steps() - 1) % it.steps(),
            (Assist::LaterStep, Some(it)) => it.step = (it.step + 1) % it.steps(),
            _ => continue,
        }
        happened.write(Happened::Navigated);
    }
}

/// Finds the try to open on, and the lesson of the try on show.
pub fn follow(mut review: ResMut<Review>, mut analysis: ResMut<Analysis>) {
    let (Some(reviewing), Some(found)) = (&mut review.0, analysis.review()) else {
        return analysis.lesson = None;
    };
    reviewing.key_try = key_try(&reviewing.game, found);
    let is_flawed = |&row: &usize| is_mistake(&found.verdicts[row]) && is_own(&reviewing.game, row);
    let clues = reviewing.row().filter(is_flawed).map(|row| &reviewing.game.round.clues()[..=row]);
    analysis.lesson = clues.and_then(Lesson::of_last);
}

fn of_game(game: &Game) -> Reviewing {
    let shifty_seed = match game.round.answerer() {
        Answerer::Shifty { seed } => Some(seed),
        _ => None,
    };
    let is_shifty = shifty_seed.is_some();
    Reviewing { game: game.clone(), step: 0, key_try: None, is_shifty, shifty_seed }
}

fn of_entry(entry: &Entry) -> Option<Reviewing> {
    let (is_shifty, shifty_seed) = (entry.mode.filing().is_shifty, entry.shifty_seed);
    Some(Reviewing { is_shifty, shifty_seed, ..of_game(&entry.game()?) })
}
