//! The game's matches, history and storage, over a store in memory that can be made to fail.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::{Code, Move};

use crate::{
    action::{Action, Transfer},
    clock::Clock,
    history::{Archive, History},
    launch::Launch,
    modes::Game,
    notice::{Notice, SaveProblem},
    play::Matches,
    random::Random,
    request::{PlatformReply, PlatformRequest},
    rest::Activity,
    storage::{Importing, Records, Store, StoreFailure, export},
};

#[derive(Clone, Default)]
pub struct Disk {
    pub records: BTreeMap<String, String>,
    /// How many reads and writes there have been.
    pub operations: usize,
    pub failing: std::ops::Range<usize>,
    /// Whether a write that fails is stored all the same.
    pub stores_failed_writes: bool,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Disk>>);

impl Shared {
    fn operate<T>(
        &self,
        work: impl FnOnce(&mut BTreeMap<String, String>) -> T,
    ) -> Result<T, StoreFailure> {
        let mut disk = self.0.lock().unwrap();
        let fails = disk.failing.contains(&disk.operations);
        disk.operations += 1;
        let result = (!fails || disk.stores_failed_writes).then(|| work(&mut disk.records));
        result.filter(|_| !fails).ok_or(StoreFailure)
    }
}

impl Records for Shared {
    fn open(&mut self) -> Result<Option<String>, SaveProblem> {
        Ok(None)
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        self.operate(|records| records.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.operate(|records| _ = records.insert(key.into(), text.into()))
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.operate(|records| _ = records.remove(key))
    }
}

pub struct Device {
    pub app: App,
    pub notices: Vec<Notice>,
    disk: Shared,
    file: Option<Vec<u8>>,
    cursors: (MessageCursor<Notice>, MessageCursor<PlatformRequest>),
}

impl Device {
    pub fn start(disk: Disk, seed: u64) -> Self {
        let disk = Shared(Arc::new(Mutex::new(disk)));
        let mut app = App::new();
        app.add_plugins((bevy::time::TimePlugin, bevy::state::app::StatesPlugin))
            .insert_resource(Store::new(disk.clone()))
            .insert_resource(Clock::new("2026-12-25".parse().ok(), seed))
            .insert_resource(Random::seeded(seed))
            .init_resource::<Launch>()
            .init_resource::<Activity>()
            .init_resource::<History>()
            .add_plugins((crate::messages, crate::frame::plugin, crate::navigation::plugin))
            .add_plugins((
                crate::jobs::plugin,
                crate::play::plugin,
                crate::assist::plugin,
                crate::storage::plugin,
            ));
        let mut device = Self { app, notices: Vec::new(), disk, file: None, cursors: default() };
        device.frame();
        device
    }

    /// From what is stored right now, with a disk that works.
    pub fn restarted(&self, seed: u64) -> Self {
        Self::start(Disk { records: self.disk().records.clone(), ..default() }, seed)
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.0.lock().unwrap()
    }

    pub fn clock(&mut self) -> Mut<'_, Clock> {
        self.app.world_mut().resource_mut()
    }

    pub fn game(&self) -> Option<&Game> {
        self.app.world().resource::<Matches>().current()
    }

    fn frame(&mut self) {
        self.app.update();
        let world = self.app.world();
        self.notices.extend(self.cursors.0.read(world.resource()).cloned());
        for request in self.cursors.1.read(world.resource()) {
            if let PlatformRequest::Save { bytes, .. } = request {
                self.file = Some(bytes.clone());
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.frame();
    }

    pub fn guess(&mut self, guess: Code) {
        self.act(Action::Play(Move::Enter(guess)));
        self.act(Action::Play(Move::Submit));
    }

    pub fn win(&mut self) {
        self.guess(self.game().unwrap().round.secret_code().unwrap());
    }

    pub fn export(&mut self) -> Option<Vec<u8>> {
        self.act(Action::Transfer(Transfer::Export));
        self.file.take()
    }

    pub fn archive(&mut self) -> Archive {
        export::read(&self.export().unwrap()).unwrap().0
    }

    /// Tells whether it worked. `prefers` gets this device's match and the file's.
    pub fn import(&mut self, file: &[u8], prefers_the_files: fn(&Game, &Game) -> bool) -> bool {
        self.notices.clear();
        self.app.world_mut().write_message(PlatformReply::Opened(Ok(file.into())));
        self.frame();
        if self
            .notices
            .iter()
            .any(|it| matches!(it, Notice::ImportNotRead | Notice::FileRefused(_)))
        {
            return false;
        }
        for (own, theirs) in self.app.world().resource::<Importing>().changes.conflicts.clone() {
            let the_files = prefers_the_files(&own, &theirs);
            self.act(Action::Transfer(Transfer::Prefer { mode: own.mode(), the_files }));
        }
        self.act(Action::Transfer(Transfer::Import { with_settings: false }));
        self.frame();
        self.notices.iter().any(|it| matches!(it, Notice::Imported))
    }
}
