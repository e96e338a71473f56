//! What leaves and enters the game: shared results, challenges and printed sheets.

use bevy::prelude::*;
use code_breaker_core::Challenge;

use super::{Happened, Panel, Setup, apply::Table};
use crate::{
    errand::{Errand, Outcome},
    notice::Notice,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Post {
    /// Shows and copies the result on screen, or the challenge.
    Share,
    Paste,
    /// A character of a challenge.
    Type(char),
    Erase,
    OpenChallenge,
    Print(Sheet),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Puzzles,
    Boards,
}

#[derive(Resource, Default)]
pub struct Exchange {
    /// `None` until the platform has tried.
    pub copied: Option<bool>,
    pub typed: String,
}

pub fn hear_outcomes(mut outcomes: MessageReader<Outcome>, mut table: Table) {
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Copied(copied) => {
                table.exchange.copied = Some(*copied);
                table.happened.write(Happened::Navigated);
            }
            // In a match, a paste that holds no challenge is a slip of the fingers.
            Outcome::Pasted(text)
                if table.session.game().is_some()
                    && text.as_deref().is_none_or(|it| Challenge::find(it).is_err()) => {}
            Outcome::Pasted(Some(text)) => table.open_challenge(text),
            Outcome::Pasted(None) => _ = table.notices.write(Notice::NothingPasted),
            Outcome::Found { .. } | Outcome::Opened(_) => {}
            Outcome::Saved(place) => _ = table.notices.write(Notice::FileSaved(place.clone())),
        }
    }
}

impl Table<'_> {
    pub(super) fn post(&mut self, post: Post) {
        match post {
            Post::Share => self.share(),
            Post::Paste => _ = self.errands.write(Errand::Paste),
            Post::Print(sheet) => _ = self.happened.write(Happened::PrintAsked(sheet)),
            Post::OpenChallenge => self.open_challenge(&self.exchange.typed.clone()),
            Post::Erase => {
                self.exchange.typed.pop();
                self.happened.write(Happened::Typed);
            }
            Post::Type(letter) => {
                if letter.is_ascii_alphanumeric() && self.exchange.typed.len() < Challenge::LENGTH {
                    self.exchange.typed.push(letter.to_ascii_uppercase());
                    self.happened.write(Happened::Typed);
                }
            }
        }
    }

    pub(super) fn share(&mut self) {
        if self.session.game().is_some() {
            self.exchange.copied = None;
            self.happened.write(Happened::ShareAsked);
            self.open(Panel::Share);
        }
    }

    fn open_challenge(&mut self, text: &str) {
        match Challenge::find(text) {
            Ok(challenge) => {
                self.exchange.typed.clear();
                self.start(Setup::Challenge(challenge));
            }
            Err(problem) => _ = self.notices.write(Notice::BadChallenge(problem)),
        }
    }
}
