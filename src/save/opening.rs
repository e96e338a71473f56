//! Opens the store and reads its entries. That needs no engine, so the desktop does it on another
//! thread while the engine starts, and a long history costs the start nothing.

use bevy::prelude::*;

use super::{Records, Saving, store::Store};
use crate::{app::Notice, play::History};

pub struct OpenedSave {
    store: Store,
    saving: Saving,
    history: History,
    moved_aside: Option<String>,
}

impl OpenedSave {
    pub fn of(records: impl Records) -> Self {
        let (mut store, mut saving, mut history) =
            (Store::new(records), Saving::default(), History::default());
        let opened = store.open();
        // After a failure, the game's first reading tries again.
        if let Ok(Some(pages)) = saving.journal.changes(store.texts()) {
            saving.findings = Some(saving.journal.take_in(pages, &mut history.known));
        }
        saving.problem = opened.as_ref().err().copied();
        Self { store, saving, history, moved_aside: opened.ok().flatten() }
    }

    /// Must come after the game's plugins.
    pub fn insert_into(self, app: &mut App) {
        let problem = self.saving.problem.map(Notice::CannotSave);
        let notices = self.moved_aside.map(Notice::DamagedStore).into_iter().chain(problem);
        app.insert_resource(self.store).insert_resource(self.saving).insert_resource(self.history);
        app.world_mut().write_message_batch(notices);
    }
}
