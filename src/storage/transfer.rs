//! Exports everything that is saved, and imports it all or not at all.

use bevy::prelude::*;

use super::{
    envelope::Record,
    export,
    keeper::{Content, KEYS, Keeper},
};
use crate::{
    errand::{Errand, Outcome},
    notice::{Notice, Trouble},
    play::{Action, Archive, Gains, Happened, Mode, Panel, Today, TransferStep},
    settings::Settings,
};

#[derive(Resource, Default)]
pub struct Transfer {
    /// The folder that was searched for exports, and their names.
    pub found: Option<(String, Vec<String>)>,
    opened: Option<(Archive, Settings)>,
    pub gains: Gains,
}

pub fn carry_out(
    mut keeper: Keeper,
    mut transfer: ResMut<Transfer>,
    today: Res<Today>,
    mut happened: MessageReader<Happened>,
    mut outcomes: MessageReader<Outcome>,
    mut errands: MessageWriter<Errand>,
    mut actions: MessageWriter<Action>,
) {
    for happening in happened.read() {
        match *happening {
            Happened::TransferAsked(TransferStep::Export) => {
                let bytes = export::write(&keeper.archive(), &keeper.settings).into_bytes();
                errands.write(Errand::Save {
                    name: format!("code-breaker-save-{}.ron", today.0),
                    bytes,
                });
            }
            Happened::TransferAsked(TransferStep::Choose) => _ = errands.write(Errand::Choose),
            Happened::TransferAsked(TransferStep::Open(index)) => {
                let name = transfer.found.as_ref().and_then(|(_, names)| names.get(index));
                errands.write_batch(name.cloned().map(Errand::Open));
            }
            Happened::TransferAsked(TransferStep::Import { with_settings }) => {
                let Some((archive, settings)) = transfer.opened.take() else { continue };
                let imported = keeper.import(&archive, Some(settings).filter(|_| with_settings));
                keeper.notices.write(if imported.is_ok() {
                    Notice::Imported
                } else {
                    Notice::ImportNotStored
                });
                // The match on screen may be another now, and the menu offers what came in.
                actions.write(Action::Leave);
            }
            _ => {}
        }
    }
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Found { folder, names } => {
                transfer.found = Some((folder.clone(), names.clone()))
            }
            Outcome::Opened(Err(cause)) => {
                _ = keeper.notices.write(Notice::FileUnreadable(cause.clone()))
            }
            Outcome::Opened(Ok(bytes)) => match export::read(bytes) {
                Ok(opened) => {
                    transfer.gains = keeper.archive().merge(&opened.0);
                    transfer.opened = Some(opened);
                    actions.write(Action::Open(Panel::Import));
                }
                Err(fault) => _ = keeper.notices.write(Notice::FileRefused(fault)),
            },
            _ => {}
        }
    }
}

impl Keeper<'_> {
    fn archive(&mut self) -> Archive {
        self.read_pages(self.history.kept());
        let tallies = self.read_tallies();
        let games = self.session.by_recency().into_iter().filter(|game| game.mode() != Mode::Guide);
        Archive::of(&self.history, games.cloned().collect(), tallies)
    }

    /// The merged history goes on the spare shelf, so until the ledger is written nothing changes.
    fn import(&mut self, theirs: &Archive, settings: Option<Settings>) -> Result<(), Trouble> {
        let mut merged = self.archive();
        if !self.saving.may_write() {
            return Err(Trouble::Denied);
        }
        merged.merge(theirs);
        let Settings { fullscreen, system_reduces_motion, .. } = *self.settings;
        let settings = settings.map_or(self.settings.clone(), |it| Settings {
            fullscreen,
            system_reduces_motion,
            ..it
        });
        let new = merged.history(&self.history.ledger);
        let old = std::mem::replace(&mut *self.history, new);
        let record = |&(key, content): &(&'static str, Content)| {
            let text = match content {
                Content::Settings => settings.to_record(),
                Content::Ledger => self.history.ledger.to_record(),
                Content::Game(mode) => {
                    merged.games.iter().find(|game| game.mode() == mode)?.to_record()
                }
            };
            Some((key, text))
        };
        let records: Vec<_> = KEYS.iter().filter_map(record).collect();

        let outcome = self.shelve().and_then(|()| self.write_all(records));
        let unused = match outcome {
            Ok(()) => {
                *self.settings = settings;
                merged.games.into_iter().for_each(|game| self.session.keep(game));
                old
            }
            Err(_) => std::mem::replace(&mut *self.history, old),
        };
        self.clear_shelf(&unused.ledger);
        outcome
    }

    /// If one write fails, those before it are undone.
    fn write_all(&mut self, mut records: Vec<(&'static str, String)>) -> Result<(), Trouble> {
        records.retain(|(key, text)| self.saving.stored.get(key) != Some(text));
        for (done, (key, text)) in records.iter().enumerate() {
            if let Err(trouble) = self.store.write(key, text) {
                for (key, _) in records[..done].iter().rev() {
                    _ = match self.saving.stored.get(key) {
                        Some(before) => self.store.write(key, before),
                        None => self.store.remove(key),
                    };
                }
                return Err(trouble);
            }
        }
        records.iter().for_each(|(key, text)| self.store.remember(key, text));
        self.saving.stored.extend(records);
        Ok(())
    }
}
