use std::num::NonZeroU32;

use code_breaker_core::{Challenge, ChallengeError, Date, Level};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Name, Score};

/// Tells one dare from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(String, u32)", into = "(String, u32)")]
pub struct DareId {
    /// The board and the code.
    pub challenge: Challenge,
    /// Random, since two players may send the same challenge. It is 0 for a bare challenge.
    pub number: u32,
}

/// A code that one player sends to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dare {
    /// What is to be cracked.
    pub id: DareId,
    /// The day whose code it is.
    pub day: Option<Date>,
    /// Who sends it.
    pub sender: Name,
    /// The result to beat. A sender who built the code has none.
    pub attempt: Option<Attempt>,
    /// The series before this code, as the sender sees it.
    pub score: Score,
    /// The number of that series. Version 1 has none.
    pub series: Option<NonZeroU32>,
    /// Whether the sender had the code from someone else's dare.
    pub is_passed_on: bool,
    /// Whether the pieces are shown as digits.
    pub has_digits: bool,
}

impl Dare {
    /// The first of a series, with no result to beat.
    pub fn new(challenge: Challenge, number: u32, sender: Name) -> Self {
        Self {
            id: DareId { challenge, number },
            day: None,
            sender,
            attempt: None,
            score: Score::default(),
            series: None,
            is_passed_on: false,
            has_digits: false,
        }
    }

    /// Whether it is meant for one friend, with whom the sender has played before.
    pub fn continues_a_series(&self) -> bool {
        self.score != Score::default()
    }

    /// The same code for anyone else, who has no part in its score.
    pub(crate) fn for_anyone(&self) -> Self {
        Self { score: Score::default(), series: None, ..self.clone() }
    }

    /// A challenge that came with nothing else.
    pub fn bare(challenge: Challenge) -> Self {
        Self::new(challenge, 0, Name::default())
    }

    /// The level and the date, if it is a day's code.
    pub fn daily(&self) -> Option<(Level, Date)> {
        let (day, challenge) = (self.day?, self.id.challenge);
        let level = Level::ALL.into_iter().find(|level| level.rules() == challenge.rules())?;
        let is_its_code = level.rules().code_for_date(day) == challenge.code();
        (is_its_code && !challenge.is_strict() && challenge.twist().is_none())
            .then_some((level, day))
    }

    /// Whether whoever has played one knows the other's code. Two first dares that happen to have
    /// the same challenge are unrelated: nobody could tell until they had cracked both.
    pub fn has_the_code_of(&self, other: &Self) -> bool {
        let is_copy = |dare: &Self| dare.id.number == 0 || dare.is_passed_on;
        let is_related = self.id == other.id || is_copy(self) || is_copy(other);
        (self.id.challenge == other.id.challenge && is_related)
            || self.daily().is_some_and(|daily| other.daily() == Some(daily))
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.day.is_some() == self.daily().is_some()
            && self.attempt.iter().all(|attempt| attempt.finished(self.id.challenge).is_some())
            && (self.series.is_none() || self.continues_a_series())
            && self.score.own.is_possible()
            && self.score.other.is_possible()
    }
}

impl TryFrom<(String, u32)> for DareId {
    type Error = ChallengeError;

    fn try_from((text, number): (String, u32)) -> Result<Self, ChallengeError> {
        Ok(Self { challenge: Challenge::find(&text)?, number })
    }
}

impl From<DareId> for (String, u32) {
    fn from(id: DareId) -> Self {
        (id.challenge.to_string(), id.number)
    }
}
