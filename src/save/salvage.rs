//! Finds the save in the raw text of a store whose file is damaged. Such a file also holds outdated
//! copies of records, which do no harm among entries, and must be told apart among matches.

use std::collections::BTreeMap;

use code_breaker_history::{envelope, salvaged_pages};

use super::record::{Record, SETTINGS};
use crate::play::Game;

/// `table` is what the file's own index still leads to, if that can be read to its end.
pub fn salvage(raw: &str, table: Option<BTreeMap<String, String>>) -> BTreeMap<String, String> {
    let mut records = table.unwrap_or_else(|| latest_records(raw));
    records.extend(salvaged_pages(raw, &records));
    records
}

fn latest_records(raw: &str) -> BTreeMap<String, String> {
    let mut found: Vec<_> = envelope::records_in(raw)
        .filter_map(|text| match Game::from_record(text) {
            Ok(game) => Some(((game.changed, game.recency), game.mode_id().key()?, text)),
            Err(_) => Some(((0, 0), SETTINGS, text)),
        })
        .collect();
    found.sort_by_key(|&(age, ..)| age);
    found.into_iter().map(|(_, key, text)| (key.into(), text.into())).collect()
}
