//! Writes what has changed, in an order that a kill cannot make wrong.

use code_breaker_history::StoreFailure;

use super::{
    SaveData,
    record::{Content, Record, SETTINGS},
    save_data::CARRIED_ENTRIES,
};
use crate::app::SaveProblem;

/// A key, and its new text or `None` to remove it.
type Change = (&'static str, Option<String>);

impl SaveData<'_> {
    pub(super) fn save(&mut self) {
        self.collect_entries();
        let changes: Vec<_> = Content::all().filter_map(|(key, it)| self.change(key, it)).collect();
        self.saving.unsaved.extend(changes.iter().map(|((key, _), _)| key));
        if self.saving.may_write() {
            match self.write_all(&changes) {
                Ok(()) => self.saving.problem = None,
                Err(_) => self.report(SaveProblem::Full),
            }
        }
        self.saving.may_tidy = self.saving.problem.is_none();
        // Only what the store lacks is carried, since another tab may go on from what it holds.
        for ((key, text), _) in &changes {
            let text = text.as_deref().filter(|_| self.saving.unsaved.contains(key));
            self.store.remember(key, text.unwrap_or_default());
        }
        let entries = self.saving.journal.unsaved_page();
        self.store.remember(CARRIED_ENTRIES, &entries.unwrap_or_default());
    }

    /// With whether it is a finished match.
    fn change(&self, key: &'static str, content: Content) -> Option<(Change, bool)> {
        let (text, is_over) = match content {
            Content::Settings => (Some(self.settings.to_record()), false),
            Content::Game(mode) => {
                let game = self.matches.kept(mode);
                (game.map(Record::to_record), game.is_some_and(|it| it.state.is_over()))
            }
        };
        (self.saving.stored.get(key) != text.as_ref() || self.saving.unsaved.contains(key))
            .then_some(((key, text), is_over))
    }

    /// A finished match goes before its entries, since loading makes them if they are missing. Any
    /// other goes after the entries for the match that it replaces.
    fn write_all(&mut self, changes: &[(Change, bool)]) -> Result<(), StoreFailure> {
        for (change, is_over) in changes {
            // Release 2 writes nothing once it has seen newer settings, so they lead a migration.
            // After a failure, a finished match may be replacing one whose entries are unsaved.
            if change.0 == SETTINGS || (*is_over && self.saving.problem.is_none()) {
                _ = self.write(change);
            }
        }
        let (journal, store) = (&mut self.saving.journal, self.store.texts());
        let rewritten = journal.write_rewrites(store);
        journal.write(store)?;
        let results = Vec::from_iter(changes.iter().map(|(change, _)| self.write(change)));
        results.into_iter().fold(rewritten, Result::and)
    }

    fn write(&mut self, (key, text): &Change) -> Result<(), StoreFailure> {
        if !self.saving.unsaved.contains(key) {
            return Ok(());
        }
        // It might go over what another tab has saved.
        if self.saving.is_behind {
            return Err(StoreFailure::Other);
        }
        match text {
            Some(text) => {
                self.store.write(key, text)?;
                self.saving.stored.insert(key, text.clone());
            }
            None => {
                self.store.remove(key)?;
                self.saving.stored.remove(key);
            }
        }
        self.saving.unsaved.remove(key);
        Ok(())
    }
}
