//! Opens a challenge, a dare or a reply that is typed or pasted.

use bevy::prelude::*;
use code_breaker_core::{Challenge, ChallengeError};
use code_breaker_links::{Dare, DareLink, LinkError};

use super::arrival::Inbox;
use crate::{
    features::{clues, launch::Launch, prelude::*},
    save::link,
};

/// The start of a challenge, on the keypad.
#[derive(Resource, Default)]
pub struct TypedChallenge(pub String);

pub fn paste(
    mut replies: MessageReader<PlatformReply>,
    mut inbox: Inbox,
    mut typed: ResMut<TypedChallenge>,
) {
    for reply in replies.read() {
        let (starter, PlatformReply::Pasted(text)) = (&mut inbox.starter, reply) else { continue };
        // In a match, a paste that holds no challenge is a slip of the fingers.
        let is_playing = starter.matches.current().is_some();
        let words = text.as_deref().unwrap_or_default();
        let holds_a_dare = read(words).is_ok();
        match text {
            _ if matches!(starter.navigator.panel(), Some(Panel::Name(_))) => {}
            // The import shows what a progress link would add.
            _ if link::read(words) != Err(LinkError::Missing) => {}
            _ if clues::paste::take(starter, words, holds_a_dare) => {}
            _ if is_playing && !holds_a_dare => {}
            None => _ = starter.notices.write(Notice::NothingPasted),
            Some(text) => open(text, &mut inbox, &mut typed),
        }
    }
}

pub fn open(text: &str, inbox: &mut Inbox, typed: &mut TypedChallenge) {
    let (found, notices) = (read(text), &mut inbox.starter.notices);
    let damage = DareLink::find(text).err().filter(|&problem| problem != LinkError::Missing);
    notices.write_batch(damage.map(|problem| Notice::BadDare(problem, found.is_ok())));
    match found {
        Ok(Found::DareLink(link)) => {
            typed.0.clear();
            inbox.receive(&link);
        }
        Ok(Found::Link(setup)) => inbox.starter.start(setup, true),
        Err(problem) if damage.is_none() => _ = notices.write(Notice::BadChallenge(problem)),
        Err(_) => {}
    }
}

enum Found {
    DareLink(Box<DareLink>),
    /// A link to a day or a puzzle.
    Link(Setup),
}

fn read(text: &str) -> Result<Found, ChallengeError> {
    let link =
        DareLink::find(text).or_else(|_| Challenge::find(text).map(|it| Dare::bare(it).into()));
    link.map(|link| Found::DareLink(Box::new(link))).or_else(|problem| {
        let setup = |word: &str| Launch::from_query(word).0.setup(Level::default()).ok().flatten();
        let mut setups =
            text.split_whitespace().filter(|word| word.contains('=')).filter_map(setup);
        setups.find(is_linked_to).map(Found::Link).ok_or(problem)
    })
}

/// Whether a shared result's link may start it, with nothing but its parameters.
fn is_linked_to(setup: &Setup) -> bool {
    use Setup::*;
    matches!(setup, Daily { .. } | Heist(_) | PathPuzzle(_) | Puzzle { .. } | Lock(_))
}
