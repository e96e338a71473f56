use std::cmp::Reverse;

use code_breaker_core::Challenge;
use serde::{Deserialize, Serialize};

use crate::{Attempt, DareId, Letter, Name, Score};

/// One code between this player and one friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    /// The dare, and the reply once there is one.
    pub letter: Letter,
    /// This player's part in it.
    pub side: Side,
    /// When something last happened in it.
    pub changed: u64,
    /// Whom a dare is meant for, if it goes on with a series.
    #[serde(default, skip_serializing_if = "Name::is_empty")]
    pub meant_for: Name,
    /// This player's rows while the match is unfinished.
    #[serde(default, skip_serializing_if = "Attempt::is_empty")]
    pub begun: Attempt,
    /// Whether this player has sent their reply.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_sent: bool,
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
    /// The friend has yet to reply.
    Theirs,
    /// Nothing.
    Done,
}

impl Exchange {
    pub(crate) fn new(letter: Letter, side: Side, changed: u64) -> Self {
        let (meant_for, begun) = Default::default();
        Self { letter, side, changed, meant_for, begun, is_sent: false }
    }

    /// Its name in a list.
    pub fn key(&self) -> Key {
        let reply = self.letter.reply.as_ref().filter(|_| self.side == Side::Sender);
        Key { dare: self.letter.dare.id, side: self.side, reply: reply.map_or(0, |it| it.number) }
    }

    /// The board and the code.
    pub fn challenge(&self) -> Challenge {
        self.letter.dare.id.challenge
    }

    /// What it waits for.
    pub fn turn(&self) -> Turn {
        match (self.side, &self.letter.reply) {
            (Side::Friend, None) => Turn::Play,
            (Side::Friend, Some(_)) if !self.is_sent => Turn::Reply,
            (Side::Sender, None) => Turn::Theirs,
            (_, Some(_)) => Turn::Done,
        }
    }

    /// The other player, as far as they are known.
    pub fn friend(&self) -> Name {
        match self.side {
            Side::Friend => self.letter.dare.sender,
            Side::Sender => self.letter.reply.as_ref().map_or(self.meant_for, |reply| reply.name),
        }
    }

    /// This player's finished rows, then the friend's.
    pub fn attempts(&self) -> [Option<&Attempt>; 2] {
        let dared = self.letter.dare.attempt.as_ref();
        let replied = self.letter.reply.as_ref().map(|reply| &reply.attempt);
        if self.side == Side::Sender { [dared, replied] } else { [replied, dared] }
    }

    /// The series up to and with this code, as this player sees it.
    pub fn score(&self) -> Score {
        let score = self.letter.score();
        if self.side == Side::Sender { score } else { score.turned() }
    }

    /// Takes in another copy of itself. The result is the same whichever takes in the other.
    pub(crate) fn join(&mut self, other: Self) {
        if other.precedence() < self.precedence() {
            self.letter = other.letter;
        }
        let progress = |it: &Attempt| (it.guesses.len(), it.helped, it.clone());
        if self.letter.reply.is_some() {
            self.begun = Attempt::default();
        } else if progress(&other.begun) > progress(&self.begun) {
            self.begun = other.begun;
        }
        self.changed = self.changed.max(other.changed);
        self.meant_for = self.meant_for.max(other.meant_for);
        self.is_sent |= other.is_sent;
    }

    /// The letter that says most comes first. Of two plays of one code, the one with more rows
    /// stands, since the other may have known the code.
    fn precedence(&self) -> impl Ord + use<> {
        let reply = self.letter.reply.as_ref();
        let said = reply.map(|it| (it.next.is_some(), it.attempt.guesses.len()));
        let text = self.letter.to_string();
        (Reverse((said, text.len())), text)
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.begun.so_far(self.challenge()).is_some_and(|round| !round.is_over())
    }
}
