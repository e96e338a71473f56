//! Opens a challenge, a dare or a reply that is typed or pasted.

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::{Challenge, ChallengeError};
use code_breaker_links::{Dare, Letter, LetterError};

use super::arrival::Arrived;
use crate::{
    app::{Happened, Level, Notice, PlatformReply, PlatformRequest},
    features::{Action, Panel, Setup, Share, launch::Launch, sharing::Sharing},
    play::Shown,
    save::link,
};

pub fn take_in(
    mut actions: ResMut<Messages<Action>>,
    mut cursor: Local<MessageCursor<Action>>,
    mut replies: MessageReader<PlatformReply>,
    mut sharing: ResMut<Sharing>,
    shown: Shown,
    mut arrivals: MessageWriter<Arrived>,
    mut happened: MessageWriter<Happened>,
    mut notices: MessageWriter<Notice>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let mut found = Vec::new();
    for action in cursor.read(&actions) {
        match *action {
            Action::Share(Share::Paste) => _ = requests.write(PlatformRequest::Paste),
            Action::Share(Share::OpenChallenge) => found.push(read(&sharing.typed)),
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
    let mut damage = None;
    for reply in replies.read().filter(|_| !matches!(shown.panel(), Some(Panel::Name(_)))) {
        let PlatformReply::Pasted(text) = reply else { continue };
        // Storage shows what a progress link would add.
        if text.as_deref().is_some_and(|it| link::read(it) != Err(LetterError::Missing)) {
            continue;
        }
        damage = text.as_deref().and_then(|text| Letter::find(text).err());
        match text.as_deref().map(read) {
            // In a match, a paste that holds no challenge is a slip of the fingers.
            None | Some(Err(_)) if shown.matches.current().is_some() => {}
            None => _ = notices.write(Notice::NothingPasted),
            Some(read) => found.push(read),
        }
    }
    for read in found {
        let damage = damage.filter(|&problem| problem != LetterError::Missing);
        notices.write_batch(damage.map(|problem| Notice::BadLetter(problem, read.is_ok())));
        match read {
            Ok(Found::Letter(letter)) => {
                sharing.typed.clear();
                arrivals.write(Arrived(*letter));
            }
            Ok(Found::Link(setup)) => _ = actions.write(Action::Start(setup)),
            Err(problem) if damage.is_none() => _ = notices.write(Notice::BadChallenge(problem)),
            Err(_) => {}
        }
    }
}

enum Found {
    Letter(Box<Letter>),
    /// A link to a day or a puzzle.
    Link(Setup),
}

fn read(text: &str) -> Result<Found, ChallengeError> {
    let letter =
        Letter::find(text).or_else(|_| Challenge::find(text).map(|it| Dare::bare(it).into()));
    letter.map(|letter| Found::Letter(Box::new(letter))).or_else(|problem| {
        let setup = |word: &str| Launch::from_query(word).0.setup(Level::default()).ok().flatten();
        let mut setups =
            text.split_whitespace().filter(|word| word.contains('=')).filter_map(setup);
        setups.find(|setup| setup.is_linked_to()).map(Found::Link).ok_or(problem)
    })
}
