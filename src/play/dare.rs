//! How a match and a dare turn into each other.

use code_breaker_core::{Challenge, Date, Match, Puzzle};
use code_breaker_links::{Attempt, Dare, DareId, Exchange, Exchanges, Key, Name, Side};

use super::{Game, Guesser, Rows};
use crate::{
    app::{BoardRules, PieceStyle},
    features::{Kind, Setup, dares::received as challenge, puzzles::mode::Origin},
};

impl Setup {
    /// The match that answers a dare.
    pub fn answering(dare: &Dare) -> Self {
        match dare.daily() {
            Some((level, date)) => Self::Daily { level, date: Some(date) },
            None => Self::Challenge(dare.id),
        }
    }

    /// Building the next code of an exchange, on the same board.
    pub fn countering(exchange: &Exchange) -> Self {
        Self::Counter(BoardRules::of_challenge(exchange.challenge()), exchange.key())
    }

    /// A bare challenge is a dare too, with nothing to beat.
    pub fn as_dare(self) -> Option<Dare> {
        if let Self::Challenge(id) = self { Some(Dare::bare(id.challenge)) } else { None }
    }

    /// Whether a shared result's link may start it, with nothing but its parameters.
    pub fn is_linked_to(self) -> bool {
        matches!(
            self,
            Self::Daily { .. } | Self::PathPuzzle(_) | Self::Puzzle { .. } | Self::Lock(_)
        )
    }
}

impl BoardRules {
    pub fn of_challenge(challenge: Challenge) -> Self {
        Self { rules: challenge.rules(), strict: challenge.is_strict() }
    }
}

impl PieceStyle {
    pub fn of_exchange(exchange: &Exchange) -> Self {
        Self::of(exchange.letter.dare.has_digits)
    }
}

impl Game {
    pub fn with_rows(kind: Kind, rows: &Attempt, round: Match) -> Self {
        let level = BoardRules { rules: round.rules(), strict: round.is_strict() }.level();
        Self {
            helped: rows.helped,
            hinted_tries: rows.hinted.clone(),
            ..Self::new(kind, level, round)
        }
    }

    /// This player's finished match in an exchange.
    pub fn own_in(exchange: &Exchange) -> Option<Self> {
        let (rows, dare) = (exchange.attempts()[0]?, &exchange.letter.dare);
        let kind = match (dare.day, exchange.side) {
            (Some(day), _) => Kind::Daily(day),
            (None, Side::Friend) => challenge::kind(dare.id),
            (None, Side::Sender) => Kind::Past,
        };
        let game = Self::with_rows(kind, rows, rows.finished(dare.id.challenge)?);
        Some(Self { id: dare.id.number.into(), style: PieceStyle::of_exchange(exchange), ..game })
    }

    pub fn attempt(&self) -> Attempt {
        let guesses: Vec<_> = self.round.clues().iter().map(|clue| clue.guess).collect();
        let hinted = (0..guesses.len()).filter(|row| self.hinted_tries.contains(row)).collect();
        Attempt { guesses, hinted, helped: self.helped }
    }

    /// The dare that it was opened from, unless it is a day's code.
    pub fn dare_id(&self) -> Option<DareId> {
        match self.kind {
            Kind::Received(challenge) => Some(DareId { challenge, number: 0 }),
            Kind::Dared(id) => Some(id),
            _ => None,
        }
    }

    /// The exchange that its code goes on from.
    pub fn counters(&self) -> Option<Key> {
        if let Kind::Counter(after) = self.kind { Some(after) } else { None }
    }

    fn day(&self) -> Option<Date> {
        if let Kind::Daily(day) | Kind::PastDay(day) = self.kind { Some(day) } else { None }
    }

    /// Whether playing it is playing this dare.
    pub fn answers(&self, dare: &Dare) -> bool {
        let challenge = dare.id.challenge;
        let has_its_code = self.round.secret_code() == Some(challenge.code())
            && self.board() == BoardRules::of_challenge(challenge);
        has_its_code
            && match self.dare_id() {
                Some(id) => {
                    Dare::new(id.challenge, id.number, Name::default()).has_the_code_of(dare)
                }
                // The code is all that format 1 kept to tell a challenge by.
                None => {
                    self.kind == Kind::Challenge || (dare.day.is_some() && self.day() == dare.day)
                }
            }
    }

    /// Its code as a dare, once it is hidden for a friend or the match is over.
    pub fn dare(&self, sender: Name) -> Option<Dare> {
        let (number, has_digits) = (Exchanges::number(self.id), self.style == PieceStyle::Digits);
        let new = |challenge| Dare { has_digits, ..Dare::new(challenge, number, sender) };
        if let Some(challenge) = self.challenge() {
            return Some(new(challenge));
        }
        let code = self.round.revealed_code().filter(|_| !self.has_given_rows())?;
        let BoardRules { rules, strict } = self.board();
        let dare = new(Challenge::new(rules, strict, code, self.id).ok()?);
        let (description, attempt) = (self.description(), self.attempt());
        let is_to_beat = (description.guesser, description.rows) == (Guesser::Person, Rows::Free)
            && !self.was_seen
            && attempt.finished(dare.id.challenge).is_some();
        let dare = Dare { day: self.day(), attempt: is_to_beat.then_some(attempt), ..dare };
        Some(Dare { day: dare.daily().map(|(_, day)| day), ..dare })
    }

    /// The query of a link to the same puzzle.
    pub fn puzzle_query(&self) -> Option<String> {
        let generated = |grade: u8, seed: u64| {
            let level = ["easy", "medium", "hard"][self.level? as usize];
            Some(format!("level={level}&grade={grade}&seed={seed}"))
        };
        match self.kind {
            Kind::Puzzle(Origin::Path(number)) => Some(format!("puzzle={number}")),
            Kind::Puzzle(Origin::Generated { grade, seed }) => generated(grade.number(), seed),
            Kind::DailyPuzzle(day) => {
                generated(Puzzle::kind_of_day(day).1.number(), Puzzle::seed_of_day(day))
            }
            Kind::Lock(lock) => Some(format!("journey={}", lock.number())),
            _ => None,
        }
    }
}
