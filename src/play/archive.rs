//! Everything that is saved, in one piece, and how two such pieces merge.

use std::collections::HashSet;

use super::{DayResult, Entry, Game, History, Ledger, Standing, Tally, history::KEPT};
use crate::level::Level;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    pub games: Vec<Game>,
    pub standing: Standing,
    /// Every match in the statistics, oldest first.
    pub tallies: Vec<Tally>,
    /// The matches that can be reviewed, oldest first.
    pub entries: Vec<Entry>,
}

/// What a merge adds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gains {
    pub matches: usize,
    pub days: usize,
    pub puzzles: usize,
    pub unfinished: usize,
    /// Unfinished matches that are not taken, since their mode has one here already.
    pub left_out: usize,
}

impl Archive {
    pub fn of(history: &History, games: Vec<Game>, mut tallies: Vec<Tally>) -> Self {
        tallies.extend(history.ledger.recent.iter().filter_map(Entry::tally));
        let entries = history.kept().filter_map(|number| history.entry(number)).cloned().collect();
        Self { games, standing: history.ledger.standing.clone(), tallies, entries }
    }

    /// Where the two differ, this one stands.
    pub fn merge(&mut self, other: &Self) -> Gains {
        let mut gains = Gains::default();
        let known = self.ids();
        self.add_tallies(other);
        self.add_entries(other);
        let finished = self.ids();
        gains.matches = finished.len().saturating_sub(known.len());

        for (own, theirs) in self.standing.calendars.iter_mut().zip(&other.standing.calendars) {
            for (day, result) in theirs.results() {
                gains.days += usize::from(own.result(day).is_none());
                own.add(
                    day,
                    if let DayResult::Won(tries) = result { Some(tries as usize) } else { None },
                );
            }
        }
        for &number in &other.standing.solved {
            gains.puzzles += usize::from(self.standing.solved.insert(number));
        }
        for game in &other.games {
            self.offer(game, &finished, &mut gains);
        }
        gains
    }

    /// The history that holds this, with nothing saved yet, on the shelf that `old` does not use.
    pub fn history(&self, old: &Ledger) -> History {
        let (mut history, finished) = (History::default(), self.ids());
        for entry in &self.entries {
            history.push(entry.clone());
        }
        let recent: HashSet<u64> = history.ledger.recent.iter().map(|entry| entry.id).collect();
        history.unsaved_tallies =
            self.tallies.iter().filter(|tally| !recent.contains(&tally.id)).copied().collect();
        let is_counted = |game: &&Game| game.round.is_over() || finished.contains(&game.id);
        let ledger = &mut history.ledger;
        ledger.counted =
            self.games.iter().filter(is_counted).map(|game| (game.mode(), game.id)).collect();
        (ledger.standing, ledger.shelf) = (self.standing.clone(), !old.shelf);
        ledger.tallies = history.unsaved_tallies.len() as u32;
        history
    }

    fn ids(&self) -> HashSet<u64> {
        self.tallies
            .iter()
            .map(|tally| tally.id)
            .chain(self.entries.iter().map(|entry| entry.id))
            .collect()
    }

    fn add_tallies(&mut self, other: &Self) {
        let (mut seen, mut touched): (HashSet<u64>, Vec<Level>) =
            (self.tallies.iter().map(|it| it.id).collect(), Vec::new());
        let best_before = self.standing.totals.clone().map(|totals| totals.best_streak);
        for &tally @ Tally { level, won_in, helped, .. } in
            other.tallies.iter().filter(|it| seen.insert(it.id))
        {
            self.standing.totals[level as usize].add(won_in, helped);
            self.tallies.push(tally);
            touched.extend(Some(level).filter(|level| !touched.contains(level)));
        }
        self.tallies.sort_by_key(|tally| tally.date);
        for level in touched {
            let (index, played) =
                (level as usize, self.tallies.iter().filter(|tally| tally.level == level));
            let totals = &mut self.standing.totals[index];
            totals.streak =
                played.clone().rev().take_while(|tally| tally.won_in.is_some()).count() as u32;
            totals.best_streak =
                totals.streak.max(best_before[index]).max(other.standing.totals[index].best_streak);
            totals.costs.clear();
            played.filter_map(|tally| tally.cost).for_each(|cost| totals.add_cost(cost));
        }
    }

    fn add_entries(&mut self, other: &Self) {
        let mut seen: HashSet<u64> = self.entries.iter().map(|entry| entry.id).collect();
        // Older than anything in a full list, so they would only push each other out.
        let oldest =
            self.entries.first().filter(|_| self.entries.len() as u64 >= KEPT).map(|it| it.date);
        let is_new = |entry: &&Entry| Some(entry.date) > oldest && seen.insert(entry.id);
        self.entries.extend(other.entries.iter().filter(is_new).cloned());
        self.entries.sort_by_key(|entry| entry.date);
        self.entries.drain(..self.entries.len().saturating_sub(KEPT as usize));
    }

    fn offer(&mut self, game: &Game, finished: &HashSet<u64>, gains: &mut Gains) {
        let own = self.games.iter().position(|own| own.mode() == game.mode());
        let is_taken = match own.map(|index| &self.games[index]) {
            _ if !game.round.is_over() && finished.contains(&game.id) => return,
            Some(own) if own.id == game.id => {
                let progress = |it: &Game| (it.round.is_over(), it.round.clues().len());
                progress(game) > progress(own)
            }
            Some(own) if own.has_progress_to_lose() => {
                gains.left_out += usize::from(game.has_progress_to_lose());
                false
            }
            Some(_) => game.has_progress_to_lose(),
            None => true,
        };
        if is_taken {
            gains.unfinished += usize::from(game.is_unfinished());
            self.games.retain(|own| own.mode() != game.mode());
            self.games.push(game.clone());
        }
    }
}
