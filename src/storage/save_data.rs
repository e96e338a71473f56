//! Reads and writes single records, and sets damaged ones aside.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Store, StoreFailure,
    envelope::{Record, Unreadable},
    salvage,
};
use crate::{
    history::{History, Ledger},
    modes::{Game, Mode},
    notice::{Notice, SaveProblem},
    play::Matches,
    settings::Settings,
};

/// What a record holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Settings,
    Ledger,
    Game(Mode),
}

impl Content {
    /// Those that are saved, with their keys.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let games = Mode::all().filter_map(|mode| Some((mode.filing().key?, Self::Game(mode))));
        [("settings", Self::Settings), (LEDGER, Self::Ledger)].into_iter().chain(games)
    }
}

pub const LEDGER: &str = "history";

#[derive(Resource, Default)]
pub struct Saving {
    problem: Option<SaveProblem>,
    /// Whether every record of the start was read. If not, the game knows only part of the save.
    pub(super) is_loaded: bool,
    /// What the store held under each key when it was last read or written.
    stored: BTreeMap<&'static str, String>,
    /// The keys whose last write failed, and which may now hold the old text or the new.
    doubtful: BTreeSet<&'static str>,
}

impl Saving {
    pub fn problem(&self) -> Option<SaveProblem> {
        self.problem
    }

    pub(super) fn may_write(&self) -> bool {
        matches!(self.problem, None | Some(SaveProblem::Full))
    }
}

#[derive(SystemParam)]
pub struct SaveData<'w> {
    pub(super) store: ResMut<'w, Store>,
    pub(super) saving: ResMut<'w, Saving>,
    pub settings: ResMut<'w, Settings>,
    pub matches: ResMut<'w, Matches>,
    pub history: ResMut<'w, History>,
    pub notices: MessageWriter<'w, Notice>,
}

impl SaveData<'_> {
    pub fn open(&mut self) {
        match self.store.open() {
            Ok(moved_aside) => _ = self.notices.write_batch(moved_aside.map(Notice::DamagedStore)),
            Err(problem) => self.report(problem),
        }
    }

    /// Takes over every record that differs from what was last seen, or none if one cannot be read.
    pub fn read_changes(&mut self) -> Result<(), StoreFailure> {
        let read = |(key, content)| Ok((key, content, self.store.read(key)?));
        let records = Content::all().map(read).collect::<Result<Vec<_>, StoreFailure>>()?;
        let mut damaged = Vec::new();
        for (key, content, text) in records {
            let Some(text) = text else {
                self.saving.stored.remove(key);
                continue;
            };
            if self.saving.stored.get(key) == Some(&text) {
                continue;
            }
            match self.adopt(content, &text) {
                Err(Unreadable::Newer) => self.report(SaveProblem::Newer),
                Err(_) if content == Content::Ledger && !self.salvage_ledger(&text) => {
                    self.report(SaveProblem::Unreadable);
                    return Err(StoreFailure);
                }
                Err(fault) => damaged.push((key, text.clone(), fault)),
                Ok(()) => self.store.remember(key, ""),
            }
            self.saving.stored.insert(key, text);
        }
        // Only now, since nothing may be written once any record proves to be newer.
        for (key, text, fault) in damaged {
            if self.saving.may_write() && self.set_aside(key, &text, &fault).is_err() {
                // Saving would overwrite the only copy.
                self.report(SaveProblem::Denied);
            }
        }
        Ok(())
    }

    /// Tells whether enough of it is left to go on from, which includes where the pages are.
    fn salvage_ledger(&mut self, text: &str) -> bool {
        let salvaged = salvage::LEDGER.salvage(text, |it| Ledger::from_record(it).is_ok());
        salvaged.is_some_and(|it| {
            let finds_its_pages = it.text.contains("shelf:") && !it.gaps.contains(&"shelf:");
            finds_its_pages && self.adopt(Content::Ledger, &it.text).is_ok()
        })
    }

    /// Takes over what the page carried across a restart of the game.
    pub fn recall(&mut self) {
        for (key, content) in Content::all() {
            if let Some(text) = self.store.recall(key) {
                // It was written a moment ago; if it is unreadable, the stored record stands.
                _ = self.adopt(content, &text);
            }
        }
    }

    /// Writes what has changed. A kill between any two writes counts a match exactly once: a
    /// finished match goes before the ledger, since loading counts it if need be, and a new one
    /// after the ledger that counts the match that it replaces. So a failure ends the writing.
    pub fn save(&mut self) {
        let is_over = |&(_, content): &(&str, Content)| match content {
            Content::Game(mode) => self.matches.kept(mode).is_some_and(|game| game.round.is_over()),
            Content::Settings | Content::Ledger => false,
        };
        let (finished, others): (Vec<_>, Vec<_>) = Content::all().partition(is_over);
        let changes: Vec<_> = finished
            .into_iter()
            .chain(others)
            .filter_map(|(key, content)| Some((key, self.change(key, content)?)))
            .collect();
        for (key, text) in &changes {
            self.store.remember(key, text.as_deref().unwrap_or_default());
        }
        if self.saving.may_write() {
            match changes.into_iter().try_for_each(|(key, text)| self.write(key, text)) {
                Ok(()) => self.saving.problem = None,
                Err(StoreFailure) if self.saving.may_write() => self.report(SaveProblem::Full),
                // The failure had a cause that lasts, and that has been told.
                Err(StoreFailure) => {}
            }
        }
    }

    /// What the key should hold, if that is not what it holds.
    fn change(&self, key: &str, content: Content) -> Option<Option<String>> {
        let text = match content {
            Content::Settings => Some(self.settings.to_record()),
            Content::Game(mode) => self.matches.kept(mode).map(Record::to_record),
            // It is too long to spell out for every peg.
            Content::Ledger if !self.history.is_changed() && self.saving.problem.is_none() => {
                return None;
            }
            Content::Ledger => Some(self.history.ledger.to_record()),
        };
        (self.saving.stored.get(key) != text.as_ref() || self.saving.doubtful.contains(key))
            .then_some(text)
    }

    /// With `None`, removes the record.
    pub(super) fn write(
        &mut self,
        key: &'static str,
        text: Option<String>,
    ) -> Result<(), StoreFailure> {
        if key == LEDGER {
            self.write_older()?;
        }
        self.saving.doubtful.insert(key);
        match text {
            Some(text) => {
                self.store.write(key, &text)?;
                self.saving.stored.insert(key, text);
            }
            None => {
                self.store.remove(key)?;
                self.saving.stored.remove(key);
            }
        }
        self.saving.doubtful.remove(key);
        // Only what the store lacks is carried, since another tab may go on from what it holds.
        self.store.remember(key, "");
        Ok(())
    }

    /// Whether the store may hold another ledger than the one in use.
    pub(super) fn is_ledger_doubtful(&self) -> bool {
        self.saving.doubtful.contains(LEDGER)
    }

    pub(super) fn report(&mut self, problem: SaveProblem) {
        if self.saving.problem.replace(problem) != Some(problem) {
            self.notices.write(Notice::CannotSave(problem));
        }
    }

    fn adopt(&mut self, content: Content, text: &str) -> Result<(), Unreadable> {
        match content {
            Content::Settings => *self.settings = Settings::from_record(text)?,
            Content::Ledger => {
                *self.history = History { ledger: Ledger::from_record(text)?, ..default() }
            }
            Content::Game(mode) => {
                let game = Some(Game::from_record(text)?).filter(|game| game.mode() == mode);
                self.matches.keep(game.ok_or(Unreadable::Damaged)?);
            }
        }
        Ok(())
    }

    pub(super) fn set_aside(
        &mut self,
        key: &str,
        text: &str,
        fault: &Unreadable,
    ) -> Result<(), StoreFailure> {
        let mut spare = String::new();
        for number in 1.. {
            spare = format!("{key}-damaged-{number}");
            if self.store.read(&spare)?.is_none() {
                break;
            }
        }
        self.store.write(&spare, text)?;
        if key == LEDGER {
            self.write(LEDGER, Some(self.history.ledger.to_record()))?;
        } else {
            self.store.remove(key)?;
            self.saving.stored.remove(key);
        }
        self.notices.write(match fault {
            Unreadable::Impossible => Notice::ImpossibleRecord,
            _ => Notice::DamagedRecord,
        });
        Ok(())
    }
}
