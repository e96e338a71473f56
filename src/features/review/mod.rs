//! The review of a finished match, try by try.

mod cards;
pub mod critique;
pub mod findings;
pub mod modes;
pub mod pages;
#[cfg(test)]
mod tests;
pub mod wording;

use bevy::prelude::*;
use code_breaker_history::{Finished, Played};

use self::critique::key_try;
use super::{
    coach::{self, Analysis},
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Reviews the match on screen, or a numbered one of the history.
    Open(Option<u64>),
    EarlierStep,
    LaterStep,
    /// The next beat of the reason that a reviewed try ignored.
    Why,
    /// The beat before.
    WhyBack,
    /// Shows or hides how a guess splits the codes.
    Details,
}

impl ReviewAction {
    pub fn id(self) -> ControlId {
        match self {
            Self::Open(None) => "review".into(),
            Self::Open(Some(number)) => ("review", number as usize + 1).into(),
            Self::EarlierStep => "previous".into(),
            Self::LaterStep => "next".into(),
            Self::Why => "why".into(),
            Self::WhyBack => "why-back".into(),
            Self::Details => "details".into(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(FrameSet::Think).after(coach::analysis::update));
}

pub fn act(
    In(action): In<ReviewAction>,
    mut review: ResMut<OpenReview>,
    mut navigator: Navigator,
    matches: Res<Matches>,
    history: Res<History>,
    analysis: Res<Analysis>,
    mut happened: MessageWriter<Happened>,
) {
    match (action, review.0.as_mut()) {
        (ReviewAction::Open(number), _) => {
            let found = match number {
                Some(number) => history.past_match(number).and_then(of_past),
                None => matches.current().filter(|it| it.can_be_reviewed()).map(of_game),
            };
            let Some(reviewing) = found else { return };
            review.0 = Some(reviewing);
            navigator.open(Panel::Review);
        }
        (_, None) => return,
        (ReviewAction::EarlierStep, Some(it)) => it.turn(it.steps() - 1),
        (ReviewAction::LaterStep, Some(it)) => it.turn(1),
        (ReviewAction::Why, Some(it)) => {
            let critique = it.row().and_then(|row| analysis.finding(row)?.critique.as_ref());
            it.beat = (it.beat + 1) % (critique.map_or(0, |it| it.why.len()) + 1);
        }
        (ReviewAction::WhyBack, Some(it)) => it.beat = it.beat.saturating_sub(1),
        (ReviewAction::Details, Some(it)) => it.shows_details ^= true,
    }
    happened.write(Happened::Navigated);
}

/// Finds the try to open on, and tells the analysis what is on show.
fn follow(mut review: ResMut<OpenReview>, mut analysis: ResMut<Analysis>) {
    analysis.on_show = review.0.as_mut().zip(analysis.review()).and_then(|(reviewing, found)| {
        reviewing.key_try = key_try(&reviewing.game, found);
        // The board's marks go with the words, and not with the bars.
        let row = reviewing.row().filter(|_| reviewing.beat > 0 || !reviewing.shows_details)?;
        Some((row, reviewing.beat))
    });
}

fn of_game(game: &Game) -> Reviewing {
    let shifty_seed = game.shifty_seed();
    let is_shifty = shifty_seed.is_some();
    Reviewing {
        game: game.clone(),
        step: 0,
        beat: 0,
        shows_details: false,
        key_try: None,
        is_shifty,
        shifty_seed,
    }
}

fn of_past(finished: &Finished) -> Option<Reviewing> {
    let shifty = if let Played::Shifty(seed) = finished.played { Some(seed) } else { None };
    let (is_shifty, shifty_seed) = (shifty.is_some(), shifty.flatten());
    Some(Reviewing { is_shifty, shifty_seed, ..of_game(&game_of(finished)?) })
}
