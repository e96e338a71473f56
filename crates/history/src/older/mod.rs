//! Reads the history of formats 1 and 2 as entries. Nothing else knows of those formats.

mod convert;
mod records;
mod salvage;

use std::collections::HashSet;

use code_breaker_core::Level;
use serde::de::DeserializeOwned;

use self::{
    convert::Places,
    records::{CountedMatch, Export, Ledger, Match, Page, SavedTotals},
    salvage::Layout,
};
use crate::{
    Entry, History, Lost, Order, Totals,
    envelope::{Envelope, unwrap},
};

const LEDGER: &str = "history";
const TALLIES: &str = "tallies-";

/// That includes the records that release 2 set aside as damaged, since most of each can be read.
pub(crate) fn is_key(key: &str) -> bool {
    key.starts_with(LEDGER) || key.starts_with(TALLIES)
}

/// Whether it begins as one, whatever one wrong character has made of its version.
pub(crate) fn is_record(text: &str) -> bool {
    let data = text.get("(version:2,".len()..).unwrap_or_default();
    ["data:(standing:", "data:(number:", "data:[("].iter().any(|start| data.starts_with(start))
}

/// What one record of the store becomes.
pub(crate) struct Migrated {
    pub key: String,
    pub text: String,
    pub entries: Vec<Entry>,
    pub is_damaged: bool,
    pub lost: Lost,
}

/// Any record, or a whole export.
#[derive(Default)]
struct Parts {
    tallies: Vec<CountedMatch>,
    matches: Vec<Match>,
    standing: Option<SavedTotals>,
    closed: Vec<Entry>,
}

/// Adds the records' entries to the history. They come back oldest first, and must be rewritten in
/// that order: after a kill, the rest then get the places that they would have had.
pub(crate) fn migrate(records: Vec<(String, String)>, history: &mut History) -> Vec<Migrated> {
    if records.is_empty() {
        return Vec::new();
    }
    let mut records: Vec<_> = records.into_iter().map(|(key, text)| read(key, text)).collect();
    records.sort_by(|a, b| (a.0, &a.2.key).cmp(&(b.0, &b.2.key)));
    let mut migration = Migration::new(history, records.iter().flat_map(|it| &it.1.matches));
    let migrate = |(_, parts, mut record): (_, Parts, Migrated)| {
        let impossible;
        (record.entries, impossible) = migration.entries(parts);
        record.is_damaged |= !impossible.is_nothing();
        record.lost += impossible;
        record
    };
    records.into_iter().map(migrate).collect()
}

/// With its place among the records.
fn read(key: String, text: String) -> ((u8, u64), Parts, Migrated) {
    let (entries, lost) = Default::default();
    let mut record = Migrated { key, text, entries, is_damaged: false, lost };
    let (place, parts) = if let Some(suffix) = record.key.strip_prefix(TALLIES) {
        let number = suffix.get(1..).and_then(|it| it.split('-').next()?.parse().ok());
        let tallies = record.parsed(&salvage::TALLIES);
        ((0, number.unwrap_or(0)), Parts { tallies, ..Parts::default() })
    } else if record.key.starts_with("history-a") || record.key.starts_with("history-b") {
        let Page { number, entries } = record.parsed(&salvage::PAGE);
        ((1, number), Parts { matches: entries, ..Parts::default() })
    } else {
        let Ledger { standing, counted, recent } = record.parsed(&salvage::LEDGER);
        let closed = counted.iter().filter_map(convert::counted).collect();
        let parts =
            Parts { tallies: Vec::new(), matches: recent, standing: Some(standing), closed };
        ((2, (record.key == LEDGER).into()), parts)
    };
    (place, parts, record)
}

impl Migrated {
    /// As much of its text as can be read.
    fn parsed<T: DeserializeOwned + Default>(&mut self, layout: &Layout) -> T {
        unwrap(&self.text).unwrap_or_else(|_| {
            let (text, lost) = layout.salvage(&self.text, |it| unwrap::<T>(it).is_ok());
            let salvaged = unwrap(&text);
            let has_unknown = lost.has_unknown || salvaged.is_err();
            (self.is_damaged, self.lost) = (true, Lost { has_unknown, ..lost });
            salvaged.unwrap_or_default()
        })
    }
}

struct Migration<'a> {
    history: &'a mut History,
    places: Places,
    /// The ids and the times of matches whose tallies say nothing more. Either may be damaged.
    with_rows: HashSet<u64>,
}

impl<'a> Migration<'a> {
    fn new<'b>(history: &'a mut History, matches: impl Iterator<Item = &'b Match>) -> Self {
        let with_rows = matches.flat_map(|it| [Some(it.id), it.ended]).flatten().collect();
        let last = history.matches.iter().rev().find_map(|it| match it.order() {
            Order::Migrated(place) => Some(place),
            Order::Written(_) => None,
        });
        Self { history, places: Places { last: last.unwrap_or(0) }, with_rows }
    }

    /// Also tells what it left out, because no play could have led to it.
    fn entries(&mut self, parts: Parts) -> (Vec<Entry>, Lost) {
        let (mut entries, mut lost) = (parts.closed, Lost::default());
        let has_rows = |it: &CountedMatch| {
            [Some(it.0), it.6].iter().flatten().any(|it| self.with_rows.contains(it))
        };
        for tally in parts.tallies.iter().filter(|it| !has_rows(it)) {
            entries.extend(convert::tally(tally, &mut self.places));
        }
        for old in &parts.matches {
            match convert::finished(old, &mut self.places) {
                Some(converted) => entries.extend(converted),
                None => lost.known.matches += 1,
            }
        }
        entries.extend(parts.standing.iter().flat_map(convert::standing));
        for impossible in entries.extract_if(.., |it| !it.is_possible()) {
            lost.known.count(Some(&impossible));
        }
        self.history.extend(entries.iter().cloned());
        let has_moved =
            parts.matches.last().and_then(|it| it.ended).is_some_and(|it| it < self.places.last);
        for (level, shown) in
            Level::ALL.into_iter().zip(parts.standing.iter().flat_map(|it| &it.totals))
        {
            let totals = convert::totals(level, shown, &self.found(level), &self.places, has_moved);
            self.history.extend(totals.iter().cloned());
            entries.extend(totals);
        }
        (entries, lost)
    }

    /// What the migrated matches add up to.
    fn found(&self, level: Level) -> Totals {
        let mut totals = Totals::default();
        let migrated = self.history.matches.iter().take_while(|it| it.order() < Order::Written(0));
        for ended in migrated.filter(|it| it.counts_for() == Some(level)) {
            totals.count(ended.won_in(), !ended.was_won_unaided);
            totals.follow_streak(ended.won_in().is_some());
        }
        totals
    }
}

/// Why an exported file cannot be read.
#[derive(Debug)]
pub enum BadExport {
    Malformed(ron::error::SpannedError),
    /// It holds a match that could not have been played.
    Unplayable,
    ImpossibleFigures,
}

/// Reads an export of format 1 or 2. Its settings and unfinished matches are as in format 3.
pub fn read_export<Settings: DeserializeOwned, Games: DeserializeOwned>(
    text: &str,
) -> Result<(Settings, Games, Vec<Entry>), BadExport> {
    let parsed = ron::from_str::<Envelope<Export<Settings, Games>>>(text);
    let Export { settings, games, standing, tallies, entries: matches } =
        parsed.map_err(BadExport::Malformed)?.data;
    if matches.iter().any(|old| convert::finished(old, &mut Places { last: 0 }).is_none()) {
        return Err(BadExport::Unplayable);
    }
    let (mut history, shown) = (History::default(), standing.totals.clone());
    let mut migration = Migration::new(&mut history, matches.iter());
    let parts = Parts { tallies, matches, standing: Some(standing), closed: Vec::new() };
    let (entries, impossible) = migration.entries(parts);
    let is_possible = |(level, shown): (Level, Totals)| {
        migration.found(level).played <= shown.played && shown == shown.clone().made_possible(level)
    };
    match impossible.is_nothing() && Level::ALL.into_iter().zip(shown).all(is_possible) {
        true => Ok((settings, games, entries)),
        false => Err(BadExport::ImpossibleFigures),
    }
}
