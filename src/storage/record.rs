//! The records of the settings and the history, and what makes one sound.

use serde::{Deserialize, Serialize};

use super::envelope::{Record, Unreadable, unwrap, wrap};
use crate::{
    history::{Entry, Ledger, Tally},
    settings::Settings,
};

impl Record for Ledger {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        Some(unwrap(text)?).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }
}

/// Older matches. Pages take turns under the same keys, so each holds its number.
#[derive(Serialize, Deserialize)]
pub struct HistoryPage {
    pub number: u64,
    pub entries: Vec<Entry>,
}

impl Record for HistoryPage {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let is_sound = |page: &Self| page.entries.iter().all(|entry| entry.game().is_some());
        Some(unwrap(text)?).filter(is_sound).ok_or(Unreadable::Damaged)
    }
}

impl Record for Vec<Tally> {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        Some(unwrap(text)?)
            .filter(|tallies: &Self| tallies.iter().all(Tally::is_sound))
            .ok_or(Unreadable::Damaged)
    }
}

impl Record for Settings {
    fn to_record(&self) -> String {
        wrap(self)
    }

    fn from_record(text: &str) -> Result<Self, Unreadable> {
        let mut settings: Self = unwrap(text)?;
        settings.keep_in_range();
        Ok(settings)
    }
}
