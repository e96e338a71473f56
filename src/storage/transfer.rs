//! Exports everything that is saved, and imports a file so that a failure loses nothing.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{
    StoreFailure,
    envelope::Record,
    export,
    save_data::{LEDGER, SaveData},
};
use crate::{
    action::{Action, Transfer},
    clock::Clock,
    happened::Happened,
    history::{Archive, Changes},
    modes::Mode,
    navigation::Panel,
    notice::{Notice, SaveProblem},
    request::{PlatformReply, PlatformRequest},
    settings::Settings,
};

#[derive(Resource, Default)]
pub struct Importing {
    /// The folder that was searched for exports, and their names.
    pub found: Option<(String, Vec<String>)>,
    opened: Option<(Archive, Settings)>,
    pub changes: Changes,
    /// The conflicts in which the player chose the file's match.
    pub given_up: Vec<Mode>,
}

pub fn carry_out(
    mut actions: ResMut<Messages<Action>>,
    mut cursor: Local<MessageCursor<Action>>,
    mut data: SaveData,
    mut importing: ResMut<Importing>,
    clock: Res<Clock>,
    mut requests: MessageWriter<PlatformRequest>,
    mut happened: MessageWriter<Happened>,
) {
    let mut next = None;
    for action in cursor.read(&actions) {
        let Action::Transfer(step) = *action else { continue };
        happened.write(Happened::Navigated);
        match step {
            Transfer::Export => match data.archive() {
                Ok(archive) => {
                    let name = format!("code-breaker-save-{}.ron", clock.today);
                    let bytes = export::write(&archive, &data.settings).into_bytes();
                    requests.write(PlatformRequest::Save { name, bytes });
                }
                Err(StoreFailure) => _ = data.notices.write(Notice::ExportNotRead),
            },
            Transfer::Choose => _ = requests.write(PlatformRequest::Choose),
            Transfer::Open(index) => {
                let name = importing.found.as_ref().and_then(|(_, names)| names.get(index));
                requests.write_batch(name.cloned().map(PlatformRequest::Open));
            }
            Transfer::Prefer { mode, the_files } => {
                importing.given_up.retain(|&it| it != mode);
                importing.given_up.extend(the_files.then_some(mode));
            }
            Transfer::Import { with_settings } => {
                let Some((archive, theirs)) = &importing.opened else { continue };
                let settings = Some(theirs).filter(|_| with_settings);
                // After a failure the page stays, so that one press tries again.
                let has_learned = data.settings.has_learned || theirs.has_learned;
                if data.import(archive, settings, &importing.given_up).is_err() {
                    data.notices.write(Notice::ImportNotStored);
                    continue;
                }
                data.settings.has_learned = has_learned;
                importing.opened = None;
                data.notices.write(Notice::Imported);
                // The match on screen may be another now, and the menu offers what came in.
                next = Some(Action::Leave);
            }
        }
    }
    actions.write_batch(next);
}

pub fn preview(
    mut replies: MessageReader<PlatformReply>,
    mut data: SaveData,
    mut importing: ResMut<Importing>,
    mut actions: MessageWriter<Action>,
) {
    for reply in replies.read() {
        let opened = match reply {
            PlatformReply::Found { folder, names } => {
                importing.found = Some((folder.clone(), names.clone()));
                continue;
            }
            PlatformReply::Opened(Ok(bytes)) => export::read(bytes).map_err(Notice::FileRefused),
            PlatformReply::Opened(Err(cause)) => Err(Notice::FileUnreadable(*cause)),
            _ => continue,
        };
        match opened.and_then(|file| Ok((file, data.archive().or(Err(Notice::ImportNotRead))?))) {
            Ok((file, mut own)) => {
                importing.changes = own.merge(&file.0, &[]);
                (importing.opened, importing.given_up) = (Some(file), Vec::new());
                actions.write(Action::Open(Panel::Import));
            }
            Err(notice) => _ = data.notices.write(notice),
        }
    }
}

impl SaveData<'_> {
    /// The whole save, or nothing.
    fn archive(&mut self) -> Result<Archive, StoreFailure> {
        if !self.saving.is_loaded || self.saving.problem() == Some(SaveProblem::Newer) {
            return Err(StoreFailure);
        }
        self.read_pages(self.history.kept())?;
        let tallies = self.read_tallies()?;
        let games = self.matches.by_recency().into_iter();
        let games =
            games.filter(|game| game.mode().filing().key.is_some() && game.is_worth_keeping());
        Ok(Archive::of(&self.history, games.cloned().collect(), tallies))
    }

    /// The merged history goes under the spare keys, so until the ledger is written nothing
    /// changes. The matches and the settings are then saved like any other change.
    fn import(
        &mut self,
        theirs: &Archive,
        settings: Option<&Settings>,
        given_up: &[Mode],
    ) -> Result<(), StoreFailure> {
        // A ledger from an import that failed may yet be stored, and be using the spare keys.
        self.save();
        if self.saving.problem().is_some() {
            return Err(StoreFailure);
        }
        let mut merged = self.archive()?;
        let replaced = merged.games.clone();
        merged.merge(theirs, given_up);
        let new = merged.history(&self.history.ledger, &replaced);
        let old = std::mem::replace(&mut *self.history, new);
        if self.write(LEDGER, Some(self.history.ledger.to_record())).is_err() {
            let new = std::mem::replace(&mut *self.history, old);
            self.save();
            if !self.is_ledger_doubtful() {
                _ = self.remove_older(&new.ledger);
            }
            return Err(StoreFailure);
        }
        // Records that stay only take room.
        _ = self.remove_older(&old.ledger);

        for mode in Mode::all().filter(|mode| mode.filing().key.is_some()) {
            self.matches.discard(mode);
        }
        merged.games.into_iter().for_each(|game| self.matches.keep(game));
        if let Some(settings) = settings {
            let Settings { fullscreen, system_reduces_motion, .. } = *self.settings;
            *self.settings = Settings { fullscreen, system_reduces_motion, ..settings.clone() };
        }
        Ok(())
    }
}
