//! Reads and writes single records, and sets damaged ones aside.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Store,
    envelope::{Record, Unreadable},
};
use crate::{
    level::Level,
    notice::{Notice, Trouble},
    play::{Game, History, Ledger, Mode, Session},
    settings::Settings,
};

/// What a record holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Settings,
    Ledger,
    Game(Mode),
}

pub(super) const KEYS: &[(&str, Content)] = &[
    ("settings", Content::Settings),
    ("history", Content::Ledger),
    ("solo", Content::Game(Mode::Solo)),
    ("duo", Content::Game(Mode::Duo)),
    ("retry", Content::Game(Mode::Retry)),
    ("daily-easy", Content::Game(Mode::Daily(Level::Easy))),
    ("daily-medium", Content::Game(Mode::Daily(Level::Medium))),
    ("daily-hard", Content::Game(Mode::Daily(Level::Hard))),
    ("past-day", Content::Game(Mode::PastDay)),
    ("puzzle", Content::Game(Mode::Puzzle)),
    ("invite", Content::Game(Mode::Invite)),
    ("challenge", Content::Game(Mode::Challenge)),
    ("computer", Content::Game(Mode::Computer)),
    ("versus", Content::Game(Mode::Versus)),
    ("shifty", Content::Game(Mode::Shifty)),
    ("custom", Content::Game(Mode::Custom)),
];

impl Content {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().map(|&(_, content)| content)
    }
}

#[derive(Resource, Default)]
pub struct Saving {
    trouble: Option<Trouble>,
    /// What the store held under each key when it was last read or written.
    pub(super) stored: BTreeMap<&'static str, String>,
}

impl Saving {
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub(super) fn may_write(&self) -> bool {
        matches!(self.trouble, None | Some(Trouble::Full))
    }
}

#[derive(SystemParam)]
pub struct Keeper<'w> {
    pub(super) store: ResMut<'w, Store>,
    pub(super) saving: ResMut<'w, Saving>,
    pub settings: ResMut<'w, Settings>,
    pub session: ResMut<'w, Session>,
    pub history: ResMut<'w, History>,
    pub notices: MessageWriter<'w, Notice>,
}

impl Keeper<'_> {
    pub fn open(&mut self) {
        match self.store.open() {
            Ok(moved_aside) => _ = self.notices.write_batch(moved_aside.map(Notice::DamagedStore)),
            Err(trouble) => self.report(trouble),
        }
    }

    /// Takes over every record that differs from what was last seen.
    pub fn read_changes(&mut self) {
        let mut damaged = Vec::new();
        for &(key, content) in KEYS {
            let Some(text) = self.store.read(key) else {
                self.saving.stored.remove(key);
                continue;
            };
            if self.saving.stored.get(key) == Some(&text) {
                continue;
            }
            match self.adopt(content, &text) {
                Err(Unreadable::Newer) => self.report(Trouble::Newer),
                Err(fault) => damaged.push((key, text.clone(), fault)),
                Ok(()) => {}
            }
            self.saving.stored.insert(key, text);
        }
        // Only now, since nothing may be written once any record proves to be newer.
        for (key, text, fault) in damaged {
            self.set_aside(key, &text, &fault);
        }
    }

    /// Takes over what the page carried across a restart of the game.
    pub fn recall(&mut self) {
        for &(key, content) in KEYS {
            if let Some(text) = self.store.recall(key) {
                // It was written a moment ago; if it is unreadable, the stored record stands.
                _ = self.adopt(content, &text);
            }
        }
    }

    /// `None` if there was nothing to write.
    pub fn write(&mut self, content: Content) -> Option<Result<(), Trouble>> {
        let &(key, _) = KEYS.iter().find(|(_, it)| *it == content)?;
        let text = match content {
            Content::Settings => self.settings.to_record(),
            Content::Game(mode) => self.session.kept(mode)?.to_record(),
            // It is too long to spell out for every peg.
            Content::Ledger if !self.history.is_changed() && self.saving.trouble.is_none() => {
                return None;
            }
            Content::Ledger => self.history.ledger.to_record(),
        };
        if self.saving.stored.get(key) == Some(&text) {
            return None;
        }
        self.store.remember(key, &text);
        if !self.saving.may_write() {
            return None;
        }
        let pages = if content == Content::Ledger { self.shelve() } else { Ok(()) };
        let written = pages.and_then(|()| self.store.write(key, &text));
        Some(written.map(|()| _ = self.saving.stored.insert(key, text)))
    }

    pub fn conclude(&mut self, outcome: Result<(), Trouble>) {
        match outcome {
            Ok(()) => self.saving.trouble = None,
            Err(trouble) => self.report(trouble),
        }
    }

    pub(super) fn report(&mut self, trouble: Trouble) {
        if self.saving.trouble.replace(trouble) != Some(trouble) {
            self.notices.write(Notice::CannotSave(trouble));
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
                self.session.keep(game.ok_or(Unreadable::Damaged)?);
            }
        }
        Ok(())
    }

    pub(super) fn set_aside(&mut self, key: &str, text: &str, fault: &Unreadable) {
        if !self.saving.may_write() {
            return;
        }
        let mut spare_names = (1..).map(|number: u32| format!("{key}-damaged-{number}"));
        let spare = spare_names.find(|spare| self.store.read(spare).is_none()).unwrap_or_default();
        if self.store.write(&spare, text).and_then(|()| self.store.remove(key)).is_ok() {
            self.saving.stored.remove(key);
            let reason = match fault {
                Unreadable::Impossible(reason) => Some(reason.clone()),
                _ => None,
            };
            self.notices.write(Notice::DamagedRecord(reason));
        } else {
            // Saving would overwrite the only copy.
            self.report(Trouble::Denied);
        }
    }
}
