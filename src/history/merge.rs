//! Merges two saves. Each part keeps the union, or the least by a fixed order, so neither the order
//! of imports nor a repeated one changes the result.

use std::collections::{BTreeMap, btree_map};

use code_breaker_links::Exchange;

use super::{Archive, Entry, KEPT, Tally, Totals};
use crate::{
    level::Level,
    modes::{Game, Mode},
};

/// What a merge does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    pub matches: usize,
    pub days: usize,
    pub puzzles: usize,
    /// Dares that are new here, or have come further.
    pub exchanges: usize,
    pub unfinished: usize,
    /// Unfinished matches that are here already, and have come further in the other save.
    pub updated: usize,
    /// Matches that are unfinished here, and have ended in the other save.
    pub ended: usize,
    /// Pairs of this save's match and the other's, where each has work that the other lacks.
    pub conflicts: Vec<(Game, Game)>,
}

impl Archive {
    /// In a conflict this save's match stays, unless its mode is among those `given_up`.
    pub fn merge(&mut self, other: &Self, given_up: &[Mode]) -> Changes {
        let (mut other, mut changes) = (other.clone(), Changes::default());
        for archive in [&mut *self, &mut other] {
            archive.identify_days();
        }
        let known = self.ids();
        self.merge_matches(&other);
        changes.matches = self.ids().difference(&known).count();
        for (own, theirs) in self.standing.days.iter_mut().zip(&other.standing.days) {
            changes.days += own.merge(theirs);
        }
        changes.puzzles = other.standing.solved.difference(&self.standing.solved).count();
        self.standing.solved.extend(&other.standing.solved);
        let solved = self.standing.earned.solved();
        self.standing.earned.merge(&other.standing.earned);
        changes.puzzles += self.standing.earned.solved() - solved;
        self.standing.mistakes.merge(&other.standing.mistakes);
        let known = self.standing.exchanges.clone();
        self.standing.exchanges.merge(&other.standing.exchanges);
        let is_news = |it: &&Exchange| {
            known
                .get(it.key())
                .is_none_or(|old| (&old.letter, &old.begun) != (&it.letter, &it.begun))
        };
        changes.exchanges = self.standing.exchanges.iter().filter(is_news).count();
        self.standing.close(other.standing.closed());
        self.merge_games(other.games, given_up, &mut changes);
        changes
    }

    fn identify_days(&mut self) {
        for entry in self.entries.iter().filter(|entry| entry.ended.is_none()) {
            if let Some((level, day)) = entry.day() {
                self.standing.days[level as usize].identify(day, entry.id, entry.won_in());
            }
        }
    }

    fn merge_matches(&mut self, other: &Self) {
        let order = |tally: &Tally| (tally.date, tally.ended, tally.id);
        let own_last = self.tallies.iter().map(order).max();
        let listed = || self.entries.iter().chain(&other.entries);
        let tallies = self.tallies.iter().chain(&other.tallies).copied();
        let mut tallies = one_of_each(
            tallies.chain(listed().filter_map(Entry::tally)),
            |it| it.id,
            Tally::precedence,
        );
        let mut entries = one_of_each(listed().cloned(), |it| it.id, Entry::precedence);
        tallies.sort_by_key(order);
        entries.sort_by_key(|entry| (entry.date, entry.ended, entry.id));
        entries.drain(..entries.len().saturating_sub(KEPT as usize));

        for level in Level::ALL {
            let played = || tallies.iter().filter(|tally| tally.level == level);
            let (own, theirs) =
                (&mut self.standing.totals[level as usize], &other.standing.totals[level as usize]);
            let best_streak = own.best_streak.max(theirs.best_streak.min(played().count() as u32));
            let mut totals = Totals::default().with(played());
            // Where tallies were lost to damage, only the totals still count their matches.
            if own.played > totals.played {
                totals = own.clone().with(played().filter(|it| Some(order(it)) > own_last));
            }
            *own = Totals { best_streak, ..totals };
        }
        (self.tallies, self.entries) = (tallies, entries);
    }

    fn merge_games(&mut self, theirs: Vec<Game>, given_up: &[Mode], changes: &mut Changes) {
        let finished = self.ids();
        let has_ended = |game: &Game| {
            let is_closed = self.standing.closed().any(|(_, id)| id == game.id);
            let calendar = &self.standing.days[game.level.unwrap_or_default() as usize];
            match game.round.is_over() {
                // A finished round carries a score, until the next round does.
                true => is_closed && game.series().is_some(),
                false => {
                    is_closed
                        || finished.contains(&game.id)
                        || self.standing.has_answered(game)
                        || game.open_day().is_some_and(|day| calendar.result(day).is_some())
                }
            }
        };
        let (ended, mut games): (Vec<Game>, Vec<Game>) =
            self.games.iter().cloned().partition(has_ended);
        changes.ended =
            ended.iter().filter(|game| game.has_work() && !game.round.is_over()).count();
        for game in theirs.into_iter().filter(|game| !has_ended(game)) {
            let Some(own) = games.iter_mut().find(|own| own.mode() == game.mode()) else {
                changes.unfinished += usize::from(game.is_unfinished());
                games.push(game);
                continue;
            };
            let is_further = progress(&game) > progress(own);
            let (ahead, behind) = if is_further { (&game, &*own) } else { (&*own, &game) };
            let is_taken = if behind.has_work() && !includes(ahead, behind) {
                changes.conflicts.push((own.clone(), game.clone()));
                given_up.contains(&game.mode())
            } else {
                let count =
                    if own.id == game.id { &mut changes.updated } else { &mut changes.unfinished };
                *count += usize::from(is_further && game.is_unfinished());
                is_further
            };
            if is_taken {
                *own = game;
            }
        }
        self.games = games;
    }
}

/// For each id, the item that comes first by `precedence`.
fn one_of_each<T, P: Ord>(
    items: impl Iterator<Item = T>,
    id: fn(&T) -> u64,
    precedence: fn(&T) -> P,
) -> Vec<T> {
    let mut found = BTreeMap::new();
    for item in items {
        match found.entry(id(&item)) {
            btree_map::Entry::Vacant(place) => _ = place.insert(item),
            btree_map::Entry::Occupied(mut twin) if precedence(&item) < precedence(twin.get()) => {
                _ = twin.insert(item)
            }
            btree_map::Entry::Occupied(_) => {}
        }
    }
    found.into_values().collect()
}

/// Of two matches of a mode, the greater is the one to go on with.
fn progress(game: &Game) -> impl Ord + use<> {
    let work = game.has_work().then(|| (game.series().map(|it| it.rounds()), game.own_tries()));
    (work, game.is_unfinished(), game.changed, game.notes.marks().count(), game.id)
}

/// Whether `ahead` holds every try and note of `behind`.
fn includes(ahead: &Game, behind: &Game) -> bool {
    let has_code =
        behind.round.secret_code().is_none_or(|code| ahead.round.secret_code() == Some(code));
    let has_notes =
        behind.notes.marks().all(|(slot, piece, mark)| ahead.notes.get(slot, piece) == Some(mark));
    ahead.id == behind.id
        && has_code
        && has_notes
        && ahead.round.clues().starts_with(behind.round.clues())
}
