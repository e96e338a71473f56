//! The entries for a match that has ended, and for its stars.

use code_breaker_core::{Date, Move, Phase};
use code_breaker_history::{Entry, Finished, Played, Stop};

use super::History;
use crate::play::{Game, Outcome};

impl History {
    /// What has yet to be said of a match. It is nothing once that has been added.
    pub fn news_of(&self, game: &Game, today: Date) -> Vec<Entry> {
        let mut entries = game.mode().news(game, self);
        if !game.state.is_over() {
            entries.extend(self.marks_of(game));
            return entries;
        }
        if !self.has_ended(game.id) {
            entries.extend(self.ending(game, today));
            entries.extend(self.stars_for(game, None));
        }
        let unseen = game.secret().filter(|&secret| !self.has_seen(secret));
        entries.extend(unseen.map(Entry::Shown));
        entries
    }

    /// A match that is not over counts as replaced.
    pub(super) fn ending(&self, game: &Game, today: Date) -> Vec<Entry> {
        let is_won = game.outcome() == Some(Outcome::Win);
        let played = match game.description().listed {
            Some(Played::Counted { .. }) => game.level.map(|level| Played::Counted {
                streak: if is_won { self.totals(level).streak.saturating_add(1) } else { 0 },
            }),
            Some(Played::Late(day)) if !self.calendar().allows(day) => Some(Played::Practice(day)),
            played => played,
        };
        // An entry holds only the guesses, and would be replayed and reviewed as a plain match.
        let played = played.filter(|_| !game.state.is_twisted());
        let ended = played.and_then(|played| self.finished(game, played, today)).map(Entry::Ended);
        // A finished round lives on as the score, until the next takes its place.
        let is_a_score = game.state.is_over() && game.series().is_some();
        let ended = ended.or((!is_a_score).then_some(Entry::Closed(game.id)));
        ended.into_iter().chain(game.mode().entry_for_win(game).filter(|_| is_won)).collect()
    }

    fn finished(&self, game: &Game, played: Played, date: Date) -> Option<Finished> {
        let mut state = game.state.clone();
        let stop = match state.phase() {
            Phase::Won | Phase::OutOfTries => None,
            Phase::GaveUp => Some(Stop::GaveUp),
            // The shifty codemaker has no code until the match ends.
            _ => state.apply(Move::GiveUp).ok().and(Some(Stop::Replaced)),
        };
        Some(Finished {
            order: self.next_order(),
            id: game.id,
            played,
            date,
            level: game.level,
            rules: state.rules(),
            strict: state.is_strict(),
            code: state.revealed_code()?,
            rows: game.attempt(),
            stop,
            was_seen: game.was_seen,
        })
    }

    /// The entry for a win's stars, if they are more than it has had.
    pub fn stars_for(&self, game: &Game, accuracy: Option<u8>) -> Option<Entry> {
        game.mode().entry_for_stars(game, game.stars(accuracy)?.count(), self)
    }
}
