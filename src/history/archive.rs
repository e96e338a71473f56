//! Everything that is saved, in one piece.

use std::collections::HashSet;

use super::{Entry, History, Ledger, Standing, Tally};
use crate::{level::Level, modes::Game};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    pub games: Vec<Game>,
    pub standing: Standing,
    /// Every match in the statistics, oldest first.
    pub tallies: Vec<Tally>,
    /// The matches that can be reviewed, oldest first.
    pub entries: Vec<Entry>,
}

impl Archive {
    /// `tallies` are those that have left the ledger.
    pub fn of(history: &History, games: Vec<Game>, mut tallies: Vec<Tally>) -> Self {
        tallies.extend(history.ledger.recent.iter().filter_map(Entry::tally));
        let entries = history.kept().filter_map(|number| history.entry(number)).cloned().collect();
        let standing = history.ledger.standing.clone().without_the_impossible();
        Self { games, standing, tallies, entries }
    }

    /// Whether play could have led to its figures.
    pub fn is_possible(&self) -> bool {
        let was_played = |level: Level| {
            let ids: HashSet<u64> =
                self.tallies.iter().filter(|it| it.level == level).map(|it| it.id).collect();
            ids.len() <= self.standing.totals[level as usize].played as usize
        };
        let fits = |tally: &Tally| {
            tally.won_in.is_none_or(|tries| (1..=tally.level.rules().tries()).contains(&tries))
        };
        self.standing.is_possible()
            && Level::ALL.into_iter().all(was_played)
            && self.tallies.iter().all(fits)
            && self.entries.iter().filter_map(Entry::tally).all(|tally| fits(&tally))
    }

    /// The history that holds this, with nothing saved yet, under the keys that `old` does not use.
    /// `replaced` are the matches that are stored until those of this archive take their places.
    pub fn history(&self, old: &Ledger, replaced: &[Game]) -> History {
        let (mut history, finished) = (History::default(), self.ids());
        for entry in &self.entries {
            history.push(entry.clone());
        }
        let recent: HashSet<u64> = history.ledger.recent.iter().map(|entry| entry.id).collect();
        history.unsaved_tallies =
            self.tallies.iter().filter(|tally| !recent.contains(&tally.id)).copied().collect();
        let ledger = &mut history.ledger;
        for game in replaced.iter().chain(&self.games) {
            let counted = (game.mode(), game.id);
            if (game.round.is_over() || finished.contains(&game.id))
                && !ledger.counted.contains(&counted)
            {
                ledger.counted.push(counted);
            }
        }
        (ledger.standing, ledger.shelf) = (self.standing.clone(), !old.shelf);
        ledger.tallies = history.unsaved_tallies.len() as u32;
        history
    }

    /// Those of the finished matches.
    pub(super) fn ids(&self) -> HashSet<u64> {
        let listed = self.entries.iter().map(|entry| entry.id);
        self.tallies.iter().map(|tally| tally.id).chain(listed).collect()
    }
}
