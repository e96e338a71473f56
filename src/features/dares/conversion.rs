//! How a match and a dare turn into each other.

use code_breaker_core::{Challenge, Code, Match};
use code_breaker_links::{Attempt, Dare, Exchange, Exchanges, Key, Name, Side};

use super::{invite, received};
use crate::features::prelude::*;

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
        Self::Invite(BoardRules::of_challenge(exchange.challenge()), Some(exchange.key()))
    }
}

impl Game {
    pub(super) fn with_rows(kind: Kind, rows: &Attempt, state: Match) -> Self {
        let level = BoardRules::of_match(&state).level();
        Self {
            helped: rows.helped,
            hinted_tries: rows.hinted.clone(),
            ..Self::new(kind, level, state)
        }
    }

    /// This player's finished match in an exchange.
    pub fn own_in(exchange: &Exchange) -> Option<Self> {
        let (rows, dare) = (exchange.attempts()[0]?, &exchange.link.dare);
        let kind = match (dare.day, exchange.side) {
            (Some(day), _) => Kind::Daily(day),
            (None, Side::Friend) => received::kind(dare.id),
            (None, Side::Sender) => Kind::Past,
        };
        let game = Self::with_rows(kind, rows, rows.finished(dare.id.challenge)?);
        Some(Self { id: dare.id.number.into(), style: PieceStyle::of_exchange(exchange), ..game })
    }

    /// The exchange that its code goes on from.
    pub fn counters(&self) -> Option<Key> {
        if let Kind::Counter(after) = self.kind() { Some(after) } else { None }
    }

    /// This code on its board.
    pub(super) fn challenge(&self, code: Code) -> Option<Challenge> {
        let BoardRules { rules, strict, twist } = self.board();
        let plain = Challenge::new(rules, strict, code, self.id).ok()?;
        twist.map_or(Ok(plain), |it| plain.with_twist(it, self.state.secret_lie_seed())).ok()
    }

    /// Its code as a dare, once it is hidden for a friend or the match is over.
    pub fn dare(&self, sender: Name) -> Option<Dare> {
        let (number, has_digits) = (Exchanges::number(self.id), self.style == PieceStyle::Digits);
        let new = |challenge| Dare { has_digits, ..Dare::new(challenge, number, sender) };
        if let Some(challenge) = invite::code(self) {
            return Some(new(challenge));
        }
        let code = self.state.revealed_code().filter(|_| !self.has_given_rows())?;
        let dare = new(self.challenge(code)?);
        let attempt = self.attempt();
        let is_to_beat = self.computer().is_none()
            && !self.is_answered_by_hand()
            && !self.was_seen
            && attempt.finished(dare.id.challenge).is_some();
        let dare = Dare { day: self.day(), attempt: is_to_beat.then_some(attempt), ..dare };
        Some(Dare { day: dare.daily().map(|(_, day)| day), ..dare })
    }
}
