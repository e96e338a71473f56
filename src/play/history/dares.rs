//! The dares that were sent and received, and which match answers which.

use code_breaker_core::{Challenge, Date};
use code_breaker_history::{DayResult, Entry, Played, Secret};
use code_breaker_links::{Attempt, Dare, DareId, Exchange, Exchanges, Name, Side, Turn};

use super::History;
use crate::{
    app::{BoardRules, PieceStyle},
    play::Game,
};

impl History {
    pub fn change_exchanges<T>(&mut self, change: impl FnOnce(&mut Exchanges) -> T) -> T {
        let mut exchanges = self.exchanges().clone();
        let result = change(&mut exchanges);
        self.add(self.news_in(&exchanges));
        result
    }

    /// The dare that a match answers: the one that it was opened from, else the newest. A second
    /// go at a code answers none.
    pub fn exchange_of(&self, game: &Game) -> Option<&Exchange> {
        let stands_alike = |it: &&Exchange| match it.attempts()[0] {
            Some(own) => game.state.is_over() && own.guesses == game.attempt().guesses,
            None => !game.state.is_over(),
        };
        let answered = self.answered_by(game).filter(stands_alike);
        answered.min_by_key(|it| Some(it.link.dare.id) != game.dare_id())
    }

    /// The exchange that sending a finished match replies to. A day's result is a reply once, and
    /// after that a dare of the player's own.
    pub fn reply_with(&self, game: &Game) -> Option<&Exchange> {
        let exchange = self.exchange_of(game).filter(|_| game.state.is_over());
        exchange.filter(|it| it.link.dare.day.is_none() || it.turn() == Turn::Reply)
    }

    /// Whether the dare that a match was opened from has its result.
    pub(super) fn has_answered(&self, game: &Game) -> bool {
        self.answered_by(game)
            .any(|it| Some(it.link.dare.id) == game.dare_id() && it.turn() != Turn::Play)
    }

    /// The entries that give open dares the matches that were played at their codes. At a day's
    /// code that is the first attempt, whenever the dare came.
    pub fn answers_from<'a>(&self, games: impl Iterator<Item = &'a Game> + Clone) -> Vec<Entry> {
        let (all, mut settled) = (self.exchanges(), None::<Exchanges>);
        for open in all.iter().filter(|it| it.turn() == Turn::Play) {
            let dare = &open.link.dare;
            let first = dare.daily().and_then(|(level, day)| self.first_attempt_at(level, day));
            let finished = || games.clone().find(|it| it.state.is_over() && it.answers(dare));
            let under_another_dare = || {
                let mut alike = all
                    .iter()
                    .filter(|it| it.challenge() == open.challenge() && it.side == Side::Friend);
                let reply = alike.find_map(|it| {
                    it.link.reply.as_ref().filter(|_| it.link.dare.has_the_code_of(dare))
                })?;
                Some((reply.attempt.clone(), u64::from(reply.number) << 8))
            };
            let rows = first
                .map(|it| (it.rows.clone(), it.id))
                .or_else(|| finished().map(|it| (as_sent(it), it.id)));
            if let Some((rows, id)) = rows.or_else(under_another_dare) {
                settled.get_or_insert_with(|| all.clone()).settle(|it| it == dare, &rows, id);
            }
        }
        let settled = settled.map(|exchanges| self.news_in(&exchanges)).unwrap_or_default();
        settled.into_iter().chain(all.iter().filter_map(|it| self.won_after_all(it))).collect()
    }

    /// A loss that has yet to be sent gives way to a win of the same day on another device.
    fn won_after_all(&self, exchange: &Exchange) -> Option<Entry> {
        let rows = exchange.attempts()[0].filter(|_| exchange.turn() == Turn::Reply)?;
        let (level, day) =
            exchange.link.dare.daily().filter(|_| rows.won_in(exchange.challenge()).is_none())?;
        self.days().on_level(level, day).filter(|&it| it != DayResult::Lost)?;
        let mut won = Box::new(exchange.clone());
        let rows = &self.match_of_day(level, day)?.rows;
        rows.finished(exchange.challenge()).and(rows.won_in(exchange.challenge()))?;
        won.link.reply.as_mut()?.attempt = rows.clone();
        Some(Entry::Dare(won))
    }

    fn answered_by(&self, game: &Game) -> impl Iterator<Item = &Exchange> {
        let received = self.exchanges().iter().filter(|it| it.side == Side::Friend);
        Vec::from_iter(received.filter(|it| game.answers(&it.link.dare))).into_iter()
    }
}

/// A link has no other way to say that the code had been seen.
fn as_sent(game: &Game) -> Attempt {
    Attempt { helped: game.helped || game.was_seen, ..game.attempt() }
}

impl BoardRules {
    pub fn of_challenge(challenge: Challenge) -> Self {
        Self { rules: challenge.rules(), strict: challenge.is_strict(), twist: challenge.twist() }
    }
}

impl PieceStyle {
    pub fn of_exchange(exchange: &Exchange) -> Self {
        Self::of(exchange.link.dare.has_digits)
    }
}

impl Game {
    pub fn attempt(&self) -> Attempt {
        let guesses: Vec<_> = self.state.clues().iter().map(|clue| clue.guess).collect();
        let hinted = (0..guesses.len()).filter(|row| self.hinted_tries.contains(row)).collect();
        Attempt { guesses, hinted, helped: self.helped }
    }

    /// The dare that it was opened from, unless it is a day's code.
    pub fn dare_id(&self) -> Option<DareId> {
        if let Secret::Dare(id) = self.secret()? { Some(id) } else { None }
    }

    pub fn day(&self) -> Option<Date> {
        if let Secret::Day(_, day) = self.secret()? { Some(day) } else { None }
    }

    /// Whether playing it is playing this dare.
    pub fn answers(&self, dare: &Dare) -> bool {
        let challenge = dare.id.challenge;
        let has_its_code = self.state.secret_code() == Some(challenge.code())
            && self.board() == BoardRules::of_challenge(challenge);
        has_its_code
            && match self.dare_id() {
                Some(id) => {
                    Dare::new(id.challenge, id.number, Name::default()).has_the_code_of(dare)
                }
                // The code is all that format 1 kept to tell a challenge by.
                None => {
                    self.description().listed == Some(Played::Dare)
                        || (dare.day.is_some() && self.day() == dare.day)
                }
            }
    }
}
