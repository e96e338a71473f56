//! Tells `code_breaker_history` what happens in the game, and the game what follows from it.

mod dares;
mod past;
mod results;
mod unfinished;

use bevy::prelude::*;
use code_breaker_history::Entry;

pub use self::{past::game_of, unfinished::Merged};

/// How many past matches the list shows at once.
pub const LISTED: u64 = 10;

#[derive(Resource, Clone, Default, Deref)]
pub struct History {
    #[deref]
    pub(crate) known: code_breaker_history::History,
    /// What has happened here since storage last took it.
    pub(crate) new: Vec<Entry>,
}

impl History {
    pub fn add(&mut self, entries: impl IntoIterator<Item = Entry>) {
        for entry in entries {
            self.known.add(entry.clone());
            self.new.push(entry);
        }
    }

    /// With nothing to add, the resource is not marked as changed.
    pub fn add_any(history: &mut ResMut<Self>, entries: Vec<Entry>) {
        if !entries.is_empty() {
            history.add(entries);
        }
    }

    /// The numbers on one sheet of the list, newest first.
    pub fn listed(&self, sheet: u64) -> impl Iterator<Item = u64> + use<> {
        self.kept().rev().skip((sheet * LISTED) as usize).take(LISTED as usize)
    }
}
