//! The older part of the history: pages of matches, and volumes of tallies. They are read only when
//! needed, so a long history costs nothing at the start.

use super::{
    StoreFailure,
    envelope::{Record, Unreadable},
    record::HistoryPage,
    save_data::SaveData,
};
use crate::{
    history::{History, Ledger, Tally},
    notice::SaveProblem,
};

const VOLUME: usize = 1000;
/// A damaged count must not mean millions of reads, so this many missing in a row end the search.
const MOST_MISSING: usize = 10;

fn key(ledger: &Ledger, kind: &str, number: u64) -> String {
    format!("{kind}-{}{number}", if ledger.shelf { 'b' } else { 'a' })
}

fn page_key(ledger: &Ledger, page: u64) -> String {
    key(ledger, "history", page % History::STORED_PAGES)
}

fn volume_key(ledger: &Ledger, volume: usize) -> String {
    key(ledger, "tallies", volume as u64)
}

impl SaveData<'_> {
    /// A page that is missing or damaged lists no matches. One that cannot be read stays unloaded.
    pub fn read_pages(
        &mut self,
        matches: impl IntoIterator<Item = u64>,
    ) -> Result<(), StoreFailure> {
        for number in matches {
            if let Some(missing) = self.history.missing_page(number) {
                let page: Option<HistoryPage> =
                    self.read_record(&page_key(&self.history.ledger, missing))?;
                let entries = page.filter(|page| page.number == missing).map(|page| page.entries);
                self.history.pages.insert(missing, entries.unwrap_or_default());
            }
        }
        Ok(())
    }

    /// Those of the matches that have left the ledger.
    pub fn read_tallies(&mut self) -> Result<Vec<Tally>, StoreFailure> {
        let (stored, mut tallies) = (self.stored_tallies(), Vec::new());
        for volume in self.stored_volumes(&self.history.ledger.clone())? {
            tallies.extend(self.read_volume(volume, stored)?);
        }
        tallies.extend(&self.history.unsaved_tallies);
        Ok(tallies)
    }

    /// Writes what the ledger is about to let go of.
    pub(super) fn write_older(&mut self) -> Result<(), StoreFailure> {
        while let Some(&number) = self.history.unsaved_pages.first() {
            let entries = self.history.pages.get(&number).cloned().unwrap_or_default();
            let key = page_key(&self.history.ledger, number);
            self.store.write(&key, &HistoryPage { number, entries }.to_record())?;
            self.history.unsaved_pages.remove(0);
        }
        while !self.history.unsaved_tallies.is_empty() {
            let stored = self.stored_tallies();
            let added = (VOLUME - stored % VOLUME).min(self.history.unsaved_tallies.len());
            let mut volume = self.read_volume(stored / VOLUME, stored)?;
            volume.extend(&self.history.unsaved_tallies[..added]);
            self.store
                .write(&volume_key(&self.history.ledger, stored / VOLUME), &volume.to_record())?;
            self.history.unsaved_tallies.drain(..added);
        }
        Ok(())
    }

    /// Frees the keys of a ledger that is not in use.
    pub(super) fn remove_older(&mut self, ledger: &Ledger) -> Result<(), StoreFailure> {
        let volumes =
            self.stored_volumes(ledger)?.into_iter().map(|volume| volume_key(ledger, volume));
        for key in (0..History::STORED_PAGES).map(|page| page_key(ledger, page)).chain(volumes) {
            if self.store.read(&key)?.is_some() {
                self.store.remove(&key)?;
            }
        }
        Ok(())
    }

    fn stored_volumes(&mut self, ledger: &Ledger) -> Result<Vec<usize>, StoreFailure> {
        let mut found: Vec<usize> = Vec::new();
        for volume in 0..(ledger.tallies as usize).div_ceil(VOLUME) {
            if self.store.read(&volume_key(ledger, volume))?.is_some() {
                found.push(volume);
            } else if volume > found.last().unwrap_or(&0) + MOST_MISSING {
                break;
            }
        }
        Ok(found)
    }

    fn stored_tallies(&self) -> usize {
        (self.history.ledger.tallies as usize).saturating_sub(self.history.unsaved_tallies.len())
    }

    /// Without any that were written just before a kill, and that no ledger counts.
    fn read_volume(&mut self, volume: usize, stored: usize) -> Result<Vec<Tally>, StoreFailure> {
        let key = volume_key(&self.history.ledger, volume);
        let mut tallies: Vec<Tally> = self.read_record(&key)?.unwrap_or_default();
        tallies.truncate(stored.saturating_sub(volume * VOLUME));
        Ok(tallies)
    }

    /// A damaged record is absent only once it has been set aside.
    fn read_record<T: Record>(&mut self, key: &str) -> Result<Option<T>, StoreFailure> {
        let Some(text) = self.store.read(key)? else { return Ok(None) };
        match T::from_record(&text) {
            Ok(record) => Ok(Some(record)),
            Err(Unreadable::Newer) => {
                self.report(SaveProblem::Newer);
                Err(StoreFailure)
            }
            Err(_) if !self.saving.may_write() => Err(StoreFailure),
            Err(fault) => self.set_aside(key, &text, &fault).map(|()| None),
        }
    }
}
