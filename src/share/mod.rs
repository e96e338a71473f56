//! What leaves and enters the game as text or on paper.

mod challenge;
mod print;

use bevy::prelude::*;
use code_breaker_core::Event;

use crate::{
    action::{Action, Share},
    frame::FrameSet,
    happened::Happened,
    navigation::{Navigator, Panel},
    notice::Notice,
    play::Matches,
    request::{Abilities, PlatformReply, PlatformRequest},
    words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sharing>()
        .add_systems(Update, print::print.in_set(FrameSet::React))
        .add_systems(PreUpdate, (challenge::take_in, hear_replies).chain().in_set(FrameSet::Act))
        .add_systems(PreUpdate, copy.in_set(FrameSet::Follow));
}

#[derive(Resource, Default)]
pub struct Sharing {
    /// `None` until the platform has tried.
    pub copied: Option<bool>,
    /// The start of a challenge.
    pub typed: String,
}

/// Shows and copies the result on screen when asked, and a challenge as soon as it is hidden.
fn copy(
    mut actions: MessageReader<Action>,
    mut happened: MessageReader<Happened>,
    matches: Res<Matches>,
    abilities: Res<Abilities>,
    mut sharing: ResMut<Sharing>,
    mut navigator: Navigator,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let is_asked = actions.read().filter(|&&it| it == Action::Share(Share::Copy)).count() > 0;
    let hides = |it: &&Happened| matches!(it, Happened::Moved { event: Event::Hidden, .. });
    let was_hidden = happened.read().filter(hides).count() > 0;
    if let Some(game) = matches.current()
        && (is_asked || (was_hidden && game.is_for_a_friend()))
    {
        sharing.copied = None;
        navigator.open(Panel::Share);
        let text = words::share::text(game, abilities.site.as_deref());
        requests.write(PlatformRequest::Copy(text.to_string()));
    }
}

fn hear_replies(
    mut replies: MessageReader<PlatformReply>,
    mut sharing: ResMut<Sharing>,
    mut happened: MessageWriter<Happened>,
    mut notices: MessageWriter<Notice>,
) {
    for reply in replies.read() {
        match reply {
            PlatformReply::Copied(copied) => {
                sharing.copied = Some(*copied);
                happened.write(Happened::Navigated);
            }
            PlatformReply::Saved(place) => _ = notices.write(Notice::FileSaved(place.clone())),
            _ => {}
        }
    }
}
