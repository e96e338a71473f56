//! Keeps the set of entries in a store that other running games may be writing to.
//!
//! New entries go on a new page, under a key that is named after its text. A page is removed only
//! once another holds all its entries. So no write can cost another game anything, in any order.

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::{
    Entry, History, Lost, Store, StoreFailure,
    envelope::{VERSION, version},
    older, page,
};

const PREFIX: &str = "entries-";
/// Shorter pages are merged, once there are enough of them.
const FULL_PAGE: usize = 16_000;
const MOST_SHORT_PAGES: usize = 16;

#[derive(Default)]
pub struct Journal {
    /// What each key holds, or will once it has been rewritten. Each is intact.
    pages: BTreeMap<String, String>,
    rewrites: VecDeque<Rewrite>,
    /// The lines that the store lacks.
    unsaved: Vec<String>,
    /// Keys of pages that have been merged into another.
    obsolete: Vec<String>,
    /// Keys that hold a later format.
    newer: Vec<String>,
}

/// A record that is damaged or of an older format, and that becomes a page under the same key.
/// That needs no room for a second copy, and a kill leaves either the record or the page.
struct Rewrite {
    key: String,
    old: String,
    damaged: Option<String>,
}

/// What has changed in the store.
pub struct Changes {
    new: Vec<(String, String)>,
    gone: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub lost: Lost,
    /// Whether a page is of a later format. Nothing may be written then.
    pub has_newer: bool,
}

/// For a store that is damaged as a whole: pages, by key, for all in its raw text that no page among
/// the `records` has.
pub fn salvaged_pages(raw: &str, records: &BTreeMap<String, String>) -> Vec<(String, String)> {
    let known = Vec::from_iter(records.iter().filter(|(key, _)| holds_entries(key)).map(|it| it.1));
    // With no page to go by, damaged ones stay as they are, so that reading them tells of the loss.
    let damaged = page::slightly_damaged_in(if known.is_empty() { raw } else { "" });
    let mut pages = Vec::from_iter(damaged.map(String::from));
    let mut lines = HashSet::new();
    page::read(raw, |line, _| _ = lines.insert(line));
    for text in known.into_iter().chain(&pages) {
        page::read(text, |line, _| _ = lines.remove(line));
    }
    pages.extend((!lines.is_empty()).then(|| page::write(lines)));
    pages
        .into_iter()
        .map(|it| (format!("{PREFIX}{:08x}", crc32fast::hash(it.as_bytes())), it))
        .collect()
}

fn holds_entries(key: &str) -> bool {
    key.starts_with(PREFIX) || older::is_key(key)
}

impl Journal {
    /// `None` if nothing has. It reads every new page or fails, so that none is overlooked.
    pub fn changes(&self, store: &mut dyn Store) -> Result<Option<Changes>, StoreFailure> {
        let mut keys = store.keys()?;
        keys.retain(|key| holds_entries(key));
        keys.sort_unstable();
        let gone = self.pages.keys().filter(|&key| keys.binary_search(key).is_err());
        let (gone, mut new) = (Vec::from_iter(gone.cloned()), Vec::new());
        for key in keys.into_iter().filter(|key| !self.knows(key)) {
            new.extend(store.read(&key)?.map(|text| (key, text)));
        }
        Ok((!new.is_empty() || !gone.is_empty()).then_some(Changes { new, gone }))
    }

    fn knows(&self, key: &String) -> bool {
        self.pages.contains_key(key) || self.obsolete.contains(key) || self.newer.contains(key)
    }

    pub fn take_in(&mut self, changes: Changes, history: &mut History) -> Findings {
        let (mut lost, mut old_records) = (Lost::default(), Vec::new());
        for (key, text) in changes.new {
            let mut lines = Vec::new();
            let reading = page::read(&text, |line, entry| {
                lines.push(line);
                history.extend(entry);
            });
            if reading.is_intact {
                self.pages.insert(key, text);
            } else if !reading.is_a_page
                && version(&text) > Some(VERSION)
                && !older::is_record(&text)
            {
                self.newer.push(key);
            } else if !reading.is_a_page && older::is_key(&key) {
                old_records.push((key, text));
            } else {
                lost += reading.lost;
                let damaged = Some(reading.unreadable).filter(|_| !reading.lost.is_nothing());
                self.rewrite(page::write(lines), Rewrite { key, old: text, damaged });
            }
        }
        for record in older::migrate(old_records, history) {
            lost += record.lost;
            let damaged = record.is_damaged.then(|| record.text.clone());
            let rewrite = Rewrite { key: record.key, old: record.text, damaged };
            self.rewrite(page::of(&record.entries), rewrite);
        }
        // Usually another game has merged them. If not, this one may hold the only copy.
        let gone: Vec<String> =
            changes.gone.iter().filter_map(|it| self.pages.remove(it)).collect();
        self.rewrites.retain(|it| !changes.gone.contains(&it.key));
        self.add_lines(gone.iter().flat_map(|it| page::lines(it)));
        Findings { lost, has_newer: !self.newer.is_empty() }
    }

    fn rewrite(&mut self, page: String, rewrite: Rewrite) {
        self.pages.insert(rewrite.key.clone(), page);
        self.rewrites.push_back(rewrite);
    }

    pub fn add(&mut self, entry: &Entry) {
        self.unsaved.push(page::line(entry));
    }

    /// Takes in a page from outside the store, and saves what is new in it with the next write.
    pub fn add_page(&mut self, text: &str, history: &mut History) {
        let mut lines = Vec::new();
        page::read(text, |line, entry| {
            lines.push(line);
            history.extend(entry);
        });
        self.add_lines(lines);
    }

    fn add_lines<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        let new = self.lacking(lines);
        self.unsaved.extend(new.into_iter().map(String::from));
    }

    fn lacking<'a>(&self, lines: impl IntoIterator<Item = &'a str>) -> HashSet<&'a str> {
        let mut new: HashSet<&str> = lines.into_iter().collect();
        if !new.is_empty() {
            self.lines().for_each(|line| _ = new.remove(line));
        }
        new
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let saved = self.pages.values().flat_map(|page| page::lines(page));
        saved.chain(self.unsaved.iter().map(String::as_str))
    }

    /// Every entry, on one page.
    pub fn export(&self) -> String {
        page::write(self.lines())
    }

    /// Stores what is new on a page in one write, so a failure changes nothing.
    pub fn import(
        &mut self,
        text: &str,
        store: &mut dyn Store,
        history: &mut History,
    ) -> Result<(), StoreFailure> {
        let mut lines = Vec::new();
        page::read(text, |line, _| lines.push(line));
        let new = self.lacking(lines);
        if new.is_empty() {
            return Ok(());
        }
        let page = page::write(new);
        let key = self.key_for(&page);
        self.store_page(store, page).inspect_err(|_| _ = store.remove(&key))?;
        page::read(&self.pages[&key], |_, entry| history.extend(entry));
        Ok(())
    }

    /// The entries that the store lacks, if there are any.
    pub fn unsaved_page(&self) -> Option<String> {
        (!self.unsaved.is_empty()).then(|| page::write(self.unsaved.iter().map(String::as_str)))
    }

    fn has_to_write(&self) -> bool {
        !self.unsaved.is_empty() || !self.rewrites.is_empty()
    }

    /// Writes all new entries at once, so that a kill keeps all or none of what one move did.
    pub fn write(&mut self, store: &mut dyn Store) -> Result<(), StoreFailure> {
        if let Some(page) = self.unsaved_page() {
            self.store_page(store, page)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    /// Migrates and repairs records, in the order that `older::migrate` relies on.
    pub fn write_rewrites(&mut self, store: &mut dyn Store) -> Result<(), StoreFailure> {
        while let Some(Rewrite { key, old, damaged }) = self.rewrites.front() {
            match store.read(key)? {
                Some(stored) if stored == *old => {
                    if let Some(text) = damaged {
                        store.set_aside(&format!("damaged-{key}"), text)?;
                    }
                    store.write(key, &self.pages[key])?;
                }
                Some(stored) if stored == self.pages[key] => {}
                // Another game was quicker, and what it wrote is read next.
                _ => _ = self.pages.remove(key),
            }
            self.rewrites.pop_front();
        }
        Ok(())
    }

    /// One step towards fewer pages. Tells whether there was one to take.
    pub fn tidy(&mut self, store: &mut dyn Store) -> Result<bool, StoreFailure> {
        if let Some(key) = self.obsolete.last() {
            store.remove(key)?;
            self.obsolete.pop();
            return Ok(true);
        }
        let short = || self.pages.iter().filter(|(_, page)| page.len() < FULL_PAGE);
        if self.has_to_write() || short().count() < MOST_SHORT_PAGES {
            return Ok(false);
        }
        let merged = page::write(short().flat_map(|(_, page)| page::lines(page)));
        let (key, keys) = (self.key_for(&merged), Vec::from_iter(short().map(|it| it.0.clone())));
        self.store_page(store, merged)?;
        self.obsolete = keys.into_iter().filter(|it| *it != key).collect();
        self.pages.retain(|key, _| !self.obsolete.contains(key));
        Ok(true)
    }

    fn key_for(&self, page: &str) -> String {
        let mut number = crc32fast::hash(page.as_bytes());
        loop {
            let key = format!("{PREFIX}{number:08x}");
            if self.pages.get(&key).map_or(!self.knows(&key), |other| other == page) {
                return key;
            }
            number = number.wrapping_add(1);
        }
    }

    fn store_page(&mut self, store: &mut dyn Store, page: String) -> Result<(), StoreFailure> {
        let key = self.key_for(&page);
        store.write(&key, &page)?;
        self.pages.insert(key, page);
        Ok(())
    }
}
