use std::{fmt, num::NonZeroU32};

use code_breaker_core::{Challenge, Level};
use serde::Deserialize;

use crate::{Attempt, Dare, DareId, Envelope, Name, Score, wire};

const ENVELOPE: Envelope = Envelope { parameter: "with=", newest_version: 2, most_characters: 512 };

/// All that one link carries. It displays as the value of the link's `with` parameter.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct DareLink {
    /// A reply repeats it, so that it opens on any device.
    pub dare: Dare,
    /// The friend's answer.
    pub reply: Option<Reply>,
}

/// What a friend sends back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Random and never 0. It tells one friend's reply from another's.
    pub number: u32,
    /// Who replies.
    pub name: Name,
    /// Their rows.
    pub attempt: Attempt,
    /// Their own code, for the dare's sender to crack.
    pub next: Option<Challenge>,
}

/// Why some text gives no dare, or nothing of another kind of link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The format is of a later release.
    #[error("the link needs a newer version of the game")]
    Newer,
    /// The checksum holds, but no play could have led to what it says.
    #[error("the result in the link breaks the rules")]
    Impossible,
    /// It is cut short, or fails the checksum.
    #[error("the link is damaged; ask for it again")]
    Damaged,
    /// The text lacks the parameter.
    #[error("there is no dare here")]
    Missing,
}

impl DareLink {
    /// No link's text is longer.
    pub const MOST_CHARACTERS: usize = ENVELOPE.most_characters;

    /// Reads a link, or a message with one, as chats deliver it.
    pub fn find(text: &str) -> Result<Self, LinkError> {
        ENVELOPE.find(text, Self::read)
    }

    /// Reads the value of a `with` parameter. Whatever follows it is ignored.
    pub fn read(value: &str) -> Result<Self, LinkError> {
        let (version, body) = ENVELOPE.open(value)?;
        let link = Self::from_bytes(&body).filter(|it| wire::version(it) == version);
        link.ok_or(LinkError::Impossible)
    }

    /// Its body, without the link's version and checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        wire::write(self)
    }

    /// `None` if no play could have led to it.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        wire::read(bytes).filter(Self::is_possible)
    }

    /// The query of its link. The first parameter alone opens the code to play.
    pub fn query(&self) -> String {
        let Some((level, day)) = self.dare.daily().filter(|_| self.next().is_none()) else {
            return format!("challenge={}&with={self}", self.challenge());
        };
        let level = match level {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        };
        format!("daily={day}&level={level}&with={self}")
    }

    /// The newest code in it.
    pub fn challenge(&self) -> Challenge {
        self.next().map_or(self.dare.id, |next| next.id).challenge
    }

    /// The series with this code counted, as the dare's sender sees it.
    pub fn score(&self) -> Score {
        let (Dare { score, attempt, id, .. }, reply) = (&self.dare, self.reply.as_ref());
        Score {
            own: score.own.after(attempt.as_ref(), id.challenge),
            other: score.other.after(reply.map(|reply| &reply.attempt), id.challenge),
        }
    }

    /// The dare that comes back with the reply.
    pub fn next(&self) -> Option<Dare> {
        let reply = self.reply.as_ref()?;
        let dare = Dare::new(reply.next?, reply.number, reply.name);
        let (score, has_digits) = (self.score().turned(), self.dare.has_digits);
        Some(Dare { score, series: self.series(), has_digits, ..dare })
    }

    /// The number of its series. A first reply begins one, which it names after itself.
    pub(crate) fn series(&self) -> Option<NonZeroU32> {
        if self.dare.continues_a_series() { self.dare.series } else { self.number_of_reply() }
    }

    /// Tells its reply from all others, and is the same for both players.
    pub(crate) fn number_of_reply(&self) -> Option<NonZeroU32> {
        // One match can answer several dares at one code, with one number. The number of any other
        // dare is unknown to a friend who typed its challenge.
        let is_one_of_many = self.dare.is_passed_on || self.dare.day.is_some();
        let dare = if is_one_of_many { self.dare.id.number } else { 0 };
        let numbers = [dare, self.reply.as_ref()?.number].map(u32::to_le_bytes);
        NonZeroU32::new(crc32fast::hash(numbers.as_flattened()).max(1))
    }

    /// The reply as a dare to someone else: the same code, with the reply's result to beat.
    pub fn passed_on(&self) -> Option<Dare> {
        let reply = self.reply.as_ref()?;
        Some(Dare {
            id: DareId { number: reply.number, ..self.dare.id },
            day: self.dare.day,
            sender: reply.name,
            attempt: Some(reply.attempt.clone()),
            score: Score::default(),
            series: None,
            is_passed_on: true,
            has_digits: self.dare.has_digits,
        })
    }

    /// What its reply gives a third person to play.
    pub(crate) fn dare_of_reply(&self) -> Option<Dare> {
        self.next().or_else(|| self.passed_on())
    }

    fn is_possible(&self) -> bool {
        let is_played = |reply: &Reply| reply.attempt.finished(self.dare.id.challenge).is_some();
        self.dare.is_possible() && self.reply.iter().all(|it| it.number != 0 && is_played(it))
    }
}

impl From<Dare> for DareLink {
    fn from(dare: Dare) -> Self {
        Self { dare, reply: None }
    }
}

impl fmt::Display for DareLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Envelope::seal(wire::version(self), &self.to_bytes()))
    }
}

impl TryFrom<String> for DareLink {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        Self::read(&text)
    }
}
