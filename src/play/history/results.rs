//! The entries for a match that has ended, and for its stars.

use code_breaker_core::{Date, Move, Phase, journey::Lock};
use code_breaker_history::{Entry, Finished, MOST_STARS, Played, Stop};

use super::History;
use crate::play::{Game, Outcome, Record};

impl History {
    /// What has yet to be said of a match. It is nothing once that has been added.
    pub fn news_of(&self, game: &Game, today: Date) -> Vec<Entry> {
        if !game.round.is_over() {
            return Vec::from_iter(self.marks_of(game));
        }
        let mut entries = Vec::new();
        if !self.has_ended(game.id) {
            entries = self.ending(game, today);
            entries.extend(self.stars_for(game, None));
        }
        let unseen = game.secret().filter(|&secret| !self.has_seen(secret));
        entries.extend(unseen.map(Entry::Shown));
        entries
    }

    /// A match that is not over counts as replaced.
    pub(super) fn ending(&self, game: &Game, today: Date) -> Vec<Entry> {
        let (record, is_won) = (game.description().record, game.outcome() == Some(Outcome::Win));
        let played = match record {
            Record::Listed(played) => Some(played),
            Record::Day(day) => Some(Played::Day(day)),
            Record::Counted => game.level.map(|level| Played::Counted {
                streak: if is_won { self.totals(level).streak.saturating_add(1) } else { 0 },
            }),
            Record::Unlocks(lock) if is_won && game.is_judged() => Some(Played::Finale(lock)),
            _ => None,
        };
        let ended = played.and_then(|played| self.finished(game, played, today)).map(Entry::Ended);
        // A finished round lives on as the score, until the next takes its place.
        let is_a_score = game.round.is_over() && game.series().is_some();
        let ended = ended.or((!is_a_score).then_some(Entry::Closed(game.id)));
        let won = match record {
            _ if !is_won => None,
            Record::Solves(number) => Some(Entry::Solved(number)),
            Record::Unlocks(lock) => lock.on_path().map(Entry::Solved),
            Record::Mends(id) if !game.helped => Some(Entry::Mended(id)),
            _ => None,
        };
        ended.into_iter().chain(won).collect()
    }

    fn finished(&self, game: &Game, played: Played, date: Date) -> Option<Finished> {
        let mut round = game.round.clone();
        let stop = match round.phase() {
            Phase::Won | Phase::OutOfTries => None,
            Phase::GaveUp => Some(Stop::GaveUp),
            // The shifty codemaker has no code until the match ends.
            _ => round.apply(Move::GiveUp).ok().and(Some(Stop::Replaced)),
        };
        Some(Finished {
            order: self.next_order(),
            id: game.id,
            played,
            date,
            level: game.level,
            rules: round.rules(),
            strict: round.is_strict(),
            code: round.revealed_code()?,
            rows: game.attempt(),
            stop,
            was_seen: game.was_seen,
        })
    }

    /// The entry for a win's stars, if they are more than it has had.
    pub fn stars_for(&self, game: &Game, accuracy: Option<u8>) -> Option<Entry> {
        let stars = game.stars(accuracy)?.count();
        match game.description().record {
            Record::Unlocks(lock) => self.stars_at(lock, stars),
            Record::Solves(number) => {
                self.stars_at(Lock::all().find(|lock| lock.on_path() == Some(number))?, stars)
            }
            Record::SolvesDay(day) => (stars > self.progress().daily_puzzle(day).unwrap_or(0))
                .then_some(Entry::DailyPuzzle(day, stars)),
            Record::Drills(technique) if stars == MOST_STARS && !self.has_ended(game.id) => {
                Some(Entry::Drilled(technique, game.id))
            }
            _ => None,
        }
    }

    /// With no stars, the lock is skipped.
    pub fn stars_at(&self, lock: Lock, stars: u8) -> Option<Entry> {
        (Some(stars) > self.progress().stars(lock)).then_some(Entry::Lock(lock, stars))
    }
}
