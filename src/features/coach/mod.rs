//! What the coach offers: hints, notes, the possible codes and the review.

pub mod analysis;
pub mod card;
pub mod facts;
pub mod hint;
pub mod offer;
pub mod picture;
mod thinker;
pub mod wording;

pub use self::wording::*;
use bevy::prelude::*;
use code_breaker_core::Move;

pub use self::{
    analysis::{Analysis, MOST_LISTED},
    hint::{Hint, Hints, facts, write_down},
};
use super::{Action, Assist, notes, review};
use crate::{
    app::{Card, FrameSet, Happened, Navigator},
    play::Game,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .init_resource::<Hints>()
        .add_systems(
            PreUpdate,
            (hint::act, notes::act, analysis::list_codes, review::act, close_card)
                .chain()
                .in_set(FrameSet::Act),
        )
        .add_systems(
            PreUpdate,
            (hint::close_when_outdated, hint::open_unasked).chain().in_set(FrameSet::Follow),
        )
        .add_systems(OnExit(Card::Notes), notes::drop_pick)
        .add_systems(
            Update,
            (analysis::update, review::follow, hint::think, write_down)
                .chain()
                .in_set(FrameSet::Think),
        );
}

/// The match, if the player can ask for help with it now.
pub fn open_to_help<'a>(game: Option<&'a Game>, navigator: &Navigator) -> Option<&'a Game> {
    game.filter(|game| navigator.panel().is_none() && game.is_guessing() && game.takes_help())
}

fn close_card(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut happened: MessageWriter<Happened>,
) {
    for action in actions.read() {
        match (action, navigator.card()) {
            (Action::Assist(Assist::CloseCard), _) => _ = happened.write(Happened::CardChanged),
            (Action::Play(Move::Place(_) | Move::Pick(_)), _) => continue,
            (Action::Play(_), Card::Notes) | (Action::Play(Move::Enter(_) | Move::GiveUp), _) => {}
            _ => continue,
        }
        navigator.show_card(Card::Closed);
    }
}
