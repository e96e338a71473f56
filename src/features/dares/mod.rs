//! Dares between friends: building a code, opening one, and how each exchange stands.

pub(super) mod accuracy;
pub(super) mod arrival;
mod conversion;
mod invitation;
pub(super) mod invite;
pub(super) mod pages;
mod primer;
pub(super) mod received;
pub(super) mod start_pages;
pub(super) mod typing;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use code_breaker_core::Challenge;
use code_breaker_links::Key;

use self::{accuracy::Accuracies, arrival::StrayReply, primer::Primer, typing::TypedChallenge};
pub use self::{primer::needs_primer, wording::*};
use super::prelude::*;
use crate::input::Intents;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DareAction {
    /// Plays the dare of an exchange, or else shows how it stands.
    Resume(Key),
    /// Says whether the dare that a stray reply answers was the player's own.
    Claim(bool),
    Paste,
    /// A character of a challenge.
    Type(char),
    Erase,
    OpenChallenge,
    SkipPrimer,
}

impl DareAction {
    pub(super) fn id(self) -> ControlId {
        match self {
            Self::Resume(_) => "resume-dare".into(),
            Self::Claim(is_own) => if is_own { "my-dare" } else { "not-my-dare" }.into(),
            Self::Paste => "paste".into(),
            Self::Type(letter) => ControlId::letter("key", letter),
            Self::Erase => "erase".into(),
            Self::OpenChallenge => "open-challenge".into(),
            Self::SkipPrimer => "skip".into(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let paint = invitation::paint.in_set(BoardLayer::Guidance).run_if(in_state(Screen::Playing));
    let play_primer = primer::play.run_if(resource_exists::<Intents>);
    app.init_resource::<Accuracies>()
        .init_resource::<Primer>()
        .init_resource::<StrayReply>()
        .init_resource::<TypedChallenge>()
        .add_systems(PreUpdate, typing::paste.in_set(FrameSet::Route))
        .add_systems(Update, accuracy::rate.in_set(FrameSet::Think))
        .add_systems(Update, play_primer.in_set(FrameSet::React))
        .add_systems(EguiPrimaryContextPass, paint);
}

pub(super) fn act(
    In(action): In<DareAction>,
    mut inbox: arrival::Inbox,
    mut typed: ResMut<TypedChallenge>,
    mut primer: ResMut<Primer>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    match action {
        DareAction::Resume(key) => inbox.resume(key),
        DareAction::Claim(is_own) => inbox.claim(is_own),
        DareAction::Paste => _ = requests.write(PlatformRequest::Paste),
        DareAction::Type(letter) => {
            if letter.is_ascii_alphanumeric() && typed.0.len() < Challenge::LENGTH {
                typed.0.push(letter.to_ascii_uppercase());
                inbox.starter.happened.write(Happened::Typed);
            }
        }
        DareAction::Erase => {
            typed.0.pop();
            inbox.starter.happened.write(Happened::Typed);
        }
        DareAction::OpenChallenge => typing::open(&typed.0.clone(), &mut inbox, &mut typed),
        DareAction::SkipPrimer => primer.skip(),
    }
}
