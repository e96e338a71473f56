//! What the coach offers while a match is played: hints, the count, and the possible codes.

pub(super) mod analysis;
mod card;
pub(super) mod facts;
mod held;
pub(super) mod hint;
mod numbers;
mod offer;
pub(super) mod pages;
pub mod picture;
mod thinker;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use code_breaker_core::Move;
use strum::IntoStaticStr;

use self::analysis::MOST_LISTED;
pub use self::{
    analysis::Analysis,
    hint::{Hint, Hints},
    wording::*,
};
use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CoachAction {
    /// Opens the hint, or goes to its next beat.
    Hint,
    /// Goes to the beat before, which may be in the reason before.
    HintBack,
    /// Skips the rest of a reason.
    AnotherReason,
    /// Suggests a guess, or places the one on show.
    Suggest,
    CloseCard,
    /// Lists the possible codes.
    Codes,
    AgainWithCoach,
}

impl CoachAction {
    pub(super) fn id(self) -> ControlId {
        <&str>::from(self).into()
    }
}

pub(super) fn plugin(app: &mut App) {
    let follow = (close_card_after_a_move, hint::close_when_outdated, hint::open_unasked);
    let think = (analysis::update, hint::think, hint::write_down, wording::follow_hint);
    let paint = (
        held::paint,
        picture::paint,
        card::paint.run_if(in_state(Card::Hint)),
        facts::paint,
        numbers::paint,
        (offer::codes, offer::paint).chain().run_if(in_state(Screen::Playing)),
    );
    app.init_resource::<Analysis>()
        .init_resource::<Hints>()
        .init_resource::<CurrentBeat>()
        .add_systems(PreUpdate, follow.chain().in_set(FrameSet::Follow))
        .add_systems(OnEnter(Card::Hint), hint::open)
        .add_systems(OnExit(Card::Hint), hint::close)
        .add_systems(Update, think.chain().in_set(FrameSet::Think))
        .add_systems(EguiPrimaryContextPass, paint.chain().in_set(BoardLayer::Coach));
}

pub(super) fn act(
    In(action): In<CoachAction>,
    mut hints: ResMut<Hints>,
    analysis: Res<Analysis>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
    mut actions: MessageWriter<Action>,
) {
    match (action, open_to_help(editor.game(), &navigator)) {
        (CoachAction::AgainWithCoach, _) => {
            settings.set_coach(true);
            editor.happened.write(Happened::Changed(Change::Flip(Switch::Coach)));
            actions.write(Action::Again);
        }
        (CoachAction::CloseCard, _) => {
            navigator.show_card(Card::Closed);
            editor.happened.write(Happened::CardChanged);
        }
        (_, None) => {}
        (CoachAction::Codes, Some(game)) if analysis.can_list(game) => {
            _ = actions.write(Panel::Codes.into())
        }
        (CoachAction::Codes, _) => _ = notices.write(Notice::TooManyToList { most: MOST_LISTED }),
        (CoachAction::HintBack, _) => {
            editor.happened.write_batch(hints.go_back().then_some(Happened::CardChanged));
        }
        (CoachAction::Hint | CoachAction::AnotherReason | CoachAction::Suggest, _) => {
            let placing = hints.press(action, &mut editor);
            navigator.show_card(if placing.is_some() { Card::Closed } else { Card::Hint });
            actions.write_batch(placing.map(Action::Play));
        }
    }
}

fn close_card_after_a_move(mut actions: MessageReader<Action>, mut navigator: Navigator) {
    for action in actions.read() {
        match (action, navigator.card()) {
            (Action::Play(Move::Place(_)), _) => {}
            (Action::Play(_), Card::Notes) | (Action::Play(Move::Enter(_) | Move::GiveUp), _) => {
                navigator.show_card(Card::Closed)
            }
            _ => {}
        }
    }
}

/// The match, if the player can ask for help with it now.
pub(super) fn open_to_help<'a>(game: Option<&'a Game>, navigator: &Navigator) -> Option<&'a Game> {
    game.filter(|game| navigator.panel().is_none() && game.takes_notes())
}
