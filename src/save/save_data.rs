//! All that is saved, and how saving stands.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_history::{Findings, Journal};

use super::store::Store;
use crate::prelude::*;

/// The key under which entries that the store lacks are carried over a restart.
pub const CARRIED_ENTRIES: &str = "entries";
/// The key of the player's own progress link, where a new or erased store has only that to go by.
pub const OWN_LINK: &str = "progress";

#[derive(Resource, Default)]
pub struct Saving {
    pub(super) problem: Option<SaveProblem>,
    /// Whether the whole save was read at the start.
    pub(super) is_loaded: bool,
    /// Whether the last look at what other tabs have saved failed.
    pub(super) is_behind: bool,
    pub(super) may_tidy: bool,
    pub(super) journal: Journal,
    /// What reading its pages has found, until the player is told.
    pub(super) findings: Option<Findings>,
    /// What the store held under each record's key when it was last read or written.
    pub(super) stored: BTreeMap<&'static str, String>,
    /// The keys whose record has yet to be written. The store may hold the old text or the new.
    pub(super) unsaved: BTreeSet<&'static str>,
}

impl Saving {
    pub fn problem(&self) -> Option<SaveProblem> {
        self.problem
    }

    pub(super) fn may_write(&self) -> bool {
        matches!(self.problem, None | Some(SaveProblem::Full))
    }

    pub fn knows_the_whole_save(&self) -> bool {
        self.is_loaded && !self.is_behind && self.problem != Some(SaveProblem::Newer)
    }
}

#[derive(SystemParam)]
pub struct SaveData<'w> {
    pub(super) store: ResMut<'w, Store>,
    pub saving: ResMut<'w, Saving>,
    pub settings: ResMut<'w, Settings>,
    pub matches: ResMut<'w, Matches>,
    pub history: ResMut<'w, History>,
    pub notices: MessageWriter<'w, Notice>,
}

impl SaveData<'_> {
    pub(super) fn report(&mut self, problem: SaveProblem) {
        if self.saving.problem.replace(problem) != Some(problem) {
            self.notices.write(Notice::CannotSave(problem));
        }
    }

    /// Hands what has happened here to the journal.
    pub(super) fn collect_entries(&mut self) {
        for entry in self.history.bypass_change_detection().new.drain(..) {
            self.saving.journal.add(&entry);
        }
    }

    /// What follows when entries have come from elsewhere.
    pub(super) fn follow_union(&mut self) {
        let bests = self.history.unrecorded_bests();
        self.history.add(bests);
        let kept = self.matches.by_recency().into_iter();
        for mode in
            Vec::from_iter(kept.filter(|it| self.history.is_done_with(it)).map(Game::mode_id))
        {
            self.matches.discard(mode);
        }
    }

    /// A lesson that was done anywhere stays done, and what belongs to this window stays here.
    pub(super) fn take_settings(&mut self, theirs: Settings) {
        let Settings { has_learned, system_reduces_motion, writer, .. } = *self.settings;
        let (has_learned, writer) = (has_learned || theirs.has_learned, theirs.writer.or(writer));
        *self.settings = Settings { has_learned, system_reduces_motion, writer, ..theirs };
    }
}
