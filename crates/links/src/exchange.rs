use std::cmp::Ordering;

use code_breaker_core::Challenge;
use serde::{Deserialize, Serialize};

use crate::{Attempt, DareId, DareLink, Name, Reply, Score};

/// One code between this player and one friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// The dare, and the reply once there is one.
    pub link: DareLink,
    /// This player's part in it.
    pub side: Side,
    /// Higher than that of every exchange that was known when something last happened in it.
    pub changed: u64,
    /// Whom a dare is meant for, if it goes on with a series.
    pub meant_for: Name,
    /// How far this player's dare or reply has got.
    pub delivery: Delivery,
    /// How often this player has changed their name in the link.
    pub renamings: u32,
}

/// What is known of a link's way to the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Delivery {
    /// It has not left the game.
    Unsent,
    /// The game put it on the clipboard unasked.
    Copied,
    /// The player shared it, copied it or showed it.
    Sent,
}

/// A player's part in an exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// They sent the dare.
    Sender,
    /// They were dared.
    Friend,
}

/// Names one exchange of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key {
    /// Its dare.
    pub dare: DareId,
    /// This player's part in it.
    pub side: Side,
    /// A sender has one exchange for each reply, and this is its number. Otherwise it is 0.
    pub reply: u32,
}

/// What an exchange waits for, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    /// This player has a code to crack.
    Play,
    /// This player has a result to send back.
    Reply,
    /// This player has a dare that has not left the game.
    Send,
    /// The friend has yet to reply.
    Theirs,
    /// Nothing.
    Done,
}

impl Exchange {
    pub(crate) fn new(link: DareLink, side: Side) -> Self {
        let (meant_for, delivery) = (Name::NONE, Delivery::Unsent);
        Self { link, side, changed: 0, meant_for, delivery, renamings: 0 }
    }

    /// Its name in a list.
    pub fn key(&self) -> Key {
        let reply = self.link.reply.as_ref().filter(|_| self.side == Side::Sender);
        Key { dare: self.link.dare.id, side: self.side, reply: reply.map_or(0, |it| it.number) }
    }

    /// The board and the code.
    pub fn challenge(&self) -> Challenge {
        self.link.dare.id.challenge
    }

    /// What it waits for.
    pub fn turn(&self) -> Turn {
        let is_unsent = self.delivery == Delivery::Unsent;
        match (self.side, &self.link.reply) {
            (Side::Friend, None) => Turn::Play,
            (Side::Friend, Some(_)) if is_unsent => Turn::Reply,
            (Side::Sender, None) if is_unsent => Turn::Send,
            (Side::Sender, None) => Turn::Theirs,
            (_, Some(_)) => Turn::Done,
        }
    }

    /// The other player, as far as they are known.
    pub fn friend(&self) -> Name {
        match self.side {
            Side::Friend => self.link.dare.sender,
            Side::Sender => self.link.reply.as_ref().map_or(self.meant_for, |reply| reply.name),
        }
    }

    /// This player's finished rows, then the friend's.
    pub fn attempts(&self) -> [Option<&Attempt>; 2] {
        let dared = self.link.dare.attempt.as_ref();
        let replied = self.link.reply.as_ref().map(|reply| &reply.attempt);
        if self.side == Side::Sender { [dared, replied] } else { [replied, dared] }
    }

    /// The series before this code and with it, as its link says and this player sees it.
    pub(crate) fn scores(&self) -> [Score; 2] {
        let scores = [self.link.dare.score, self.link.score()];
        if self.side == Side::Sender { scores } else { scores.map(Score::turned) }
    }

    /// Takes in another copy of itself. The result is the same whichever takes in the other.
    pub fn join(&mut self, other: Self) {
        let is_outdone = match self.says().cmp(&other.says()) {
            Ordering::Equal if self.link != other.link => self.text() < other.text(),
            order => order.is_lt(),
        };
        if is_outdone {
            (self.link, self.renamings) = (other.link, other.renamings);
        }
        self.changed = self.changed.max(other.changed);
        self.meant_for = self.meant_for.max(other.meant_for);
        self.delivery = self.delivery.max(other.delivery);
    }

    /// Puts this player's name on their part of the link.
    pub(crate) fn sign(&mut self, name: Name) {
        let signature = match (self.side, &mut self.link.reply) {
            (Side::Sender, _) => &mut self.link.dare.sender,
            (Side::Friend, Some(reply)) => &mut reply.name,
            (Side::Friend, None) => return,
        };
        if std::mem::replace(signature, name) != name {
            self.renamings = self.renamings.saturating_add(1);
        }
    }

    /// Of two plays of one code a win stands, and of two wins the one with more rows, since the
    /// other may have known the code.
    fn says(&self) -> impl Ord + use<> {
        let reply = self.link.reply.as_ref().map(|Reply { attempt, next, .. }| {
            (attempt.won_in(self.challenge()).is_some(), next.is_some(), attempt.guesses.len())
        });
        (reply, self.renamings)
    }

    /// A link with a name is the longer.
    fn text(&self) -> (usize, Vec<u8>) {
        let bytes = self.link.to_bytes();
        (bytes.len(), bytes)
    }
}
