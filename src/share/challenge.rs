//! Opens a challenge that is typed or pasted.

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::Challenge;

use super::Sharing;
use crate::{
    action::{Action, Share},
    happened::Happened,
    modes::Setup,
    notice::Notice,
    play::Matches,
    request::{PlatformReply, PlatformRequest},
};

pub fn take_in(
    mut actions: ResMut<Messages<Action>>,
    mut cursor: Local<MessageCursor<Action>>,
    mut replies: MessageReader<PlatformReply>,
    mut sharing: ResMut<Sharing>,
    matches: Res<Matches>,
    mut happened: MessageWriter<Happened>,
    mut notices: MessageWriter<Notice>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let mut found = Vec::new();
    for action in cursor.read(&actions) {
        match *action {
            Action::Share(Share::Paste) => _ = requests.write(PlatformRequest::Paste),
            Action::Share(Share::OpenChallenge) => found.push(Challenge::find(&sharing.typed)),
            Action::Share(Share::Erase) => {
                sharing.typed.pop();
                happened.write(Happened::Typed);
            }
            Action::Share(Share::Type(letter))
                if letter.is_ascii_alphanumeric() && sharing.typed.len() < Challenge::LENGTH =>
            {
                sharing.typed.push(letter.to_ascii_uppercase());
                happened.write(Happened::Typed);
            }
            _ => {}
        }
    }
    for reply in replies.read() {
        let PlatformReply::Pasted(text) = reply else { continue };
        match text.as_deref().map(Challenge::find) {
            // In a match, a paste that holds no challenge is a slip of the fingers.
            None | Some(Err(_)) if matches.current().is_some() => {}
            None => _ = notices.write(Notice::NothingPasted),
            Some(read) => found.push(read),
        }
    }
    for read in found {
        match read {
            Ok(challenge) => {
                sharing.typed.clear();
                actions.write(Action::Start(Setup::Challenge(challenge)));
            }
            Err(problem) => _ = notices.write(Notice::BadChallenge(problem)),
        }
    }
}
