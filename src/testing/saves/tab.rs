//! One running game, over a store in memory that others can share and that can be made to fail.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::{Code, Date, Move};
use code_breaker_history::{Store as Texts, StoreFailure};
use code_breaker_links::DareLink;

use crate::{
    app::{
        Abilities, Activity, Clock, FrameBudget, Notice, Panels, Persistence, PlatformReply,
        PlatformRequest, Random, SaveProblem,
    },
    features::{
        Action, Panel, Setup, ShareAction, Shareable, TransferAction,
        for_tests::{Importing, Inbox},
        launch::Launch,
    },
    play::{Game, History, Matches, PuzzleGenerator},
    save::{Changes, OpenedSave, Records, Saving},
};

pub const TODAY: &str = "2026-12-25";

#[derive(Clone, Default)]
pub struct Disk {
    pub records: BTreeMap<String, String>,
    /// How many reads and writes there have been.
    pub operations: usize,
    pub failing: std::ops::Range<usize>,
    /// Whether reads go on working meanwhile, as on a full disk.
    pub fails_only_writes: bool,
    /// Whether a write that fails is stored all the same.
    pub stores_failed_writes: bool,
}

#[derive(Clone, Default)]
struct Browser {
    disk: Arc<Mutex<Disk>>,
    /// What the page would carry over a lost graphics context.
    carried: Arc<Mutex<BTreeMap<String, String>>>,
    is_shared: bool,
}

impl Browser {
    fn operate<T>(
        &self,
        is_a_write: bool,
        work: impl FnOnce(&mut BTreeMap<String, String>) -> Result<T, StoreFailure>,
    ) -> Result<T, StoreFailure> {
        let mut disk = self.disk.lock().unwrap();
        let is_counted = is_a_write || !disk.fails_only_writes;
        let fails = is_counted && disk.failing.contains(&disk.operations);
        disk.operations += usize::from(is_counted);
        let result = (!fails || disk.stores_failed_writes).then(|| work(&mut disk.records));
        let cause = if disk.fails_only_writes { StoreFailure::NoRoom } else { StoreFailure::Other };
        result.filter(|_| !fails).ok_or(cause)?
    }
}

impl Texts for Browser {
    fn keys(&mut self) -> Result<Vec<String>, StoreFailure> {
        self.operate(false, Texts::keys)
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        self.operate(false, |records| records.read(key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.operate(true, |records| records.write(key, text))
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.operate(true, |records| Texts::remove(records, key))
    }
}

impl Records for Browser {
    fn open(&mut self) -> Result<Option<String>, SaveProblem> {
        Ok(None)
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn remember(&self, key: &str, text: &str) {
        self.carried.lock().unwrap().insert(key.into(), text.into());
    }

    fn recall(&self, key: &str) -> Option<String> {
        self.carried.lock().unwrap().get(key).cloned()
    }
}

pub struct Tab {
    pub app: App,
    pub notices: Vec<Notice>,
    browser: Browser,
    requests: Vec<PlatformRequest>,
    cursors: (MessageCursor<Notice>, MessageCursor<PlatformRequest>),
}

impl Tab {
    /// The first on a new device.
    pub fn new(seed: u64) -> Self {
        Self::in_browser(Browser { is_shared: true, ..default() }, seed, TODAY.parse().ok())
    }

    /// As on the desktop, where nothing else writes to the store.
    pub fn alone_on(disk: Disk, seed: u64) -> Self {
        let browser = Browser { disk: Arc::new(Mutex::new(disk)), ..default() };
        Self::in_browser(browser, seed, TODAY.parse().ok())
    }

    /// Beside this one, or after it has been killed.
    pub fn another(&self, seed: u64) -> Self {
        let browser = Browser { carried: default(), ..self.browser.clone() };
        Self::in_browser(browser, seed, Some(self.today()))
    }

    pub fn after_a_lost_context(&self, seed: u64) -> Self {
        Self::in_browser(self.browser.clone(), seed, Some(self.today()))
    }

    /// From a copy of what is stored right now, on a disk that works.
    pub fn restarted(&self, seed: u64) -> Self {
        Self::alone_on(Disk { records: self.disk().records.clone(), ..default() }, seed)
    }

    fn in_browser(browser: Browser, seed: u64, today: Option<Date>) -> Self {
        let mut app = App::new();
        app.add_plugins((bevy::time::TimePlugin, bevy::state::app::StatesPlugin))
            .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(default()))
            .insert_resource(Clock::new(today, seed))
            .insert_resource(Random::seeded(seed))
            .insert_resource(Abilities {
                quit: false,
                fullscreen: false,
                sheet: false,
                voice: None,
                file_drop: false,
                persistence: Persistence::Lasting,
                site: None,
            })
            .init_resource::<Launch>()
            .init_resource::<Activity>()
            .init_resource::<crate::ui::Controls>()
            .add_plugins((crate::app::plugin, crate::play::plugin, crate::save::plugin))
            .add_plugins(crate::features::plugin);
        OpenedSave::of(browser.clone()).insert_into(&mut app);
        app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = Some(4);
        let (notices, requests, cursors) = default();
        let mut tab = Self { app, notices, browser, requests, cursors };
        tab.frame();
        tab
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.browser.disk.lock().unwrap()
    }

    pub fn clock(&mut self) -> Mut<'_, Clock> {
        self.app.world_mut().resource_mut()
    }

    pub fn today(&self) -> Date {
        self.app.world().resource::<Clock>().today
    }

    pub fn history(&self) -> &History {
        self.app.world().resource()
    }

    pub fn matches(&self) -> &Matches {
        self.app.world().resource()
    }

    pub fn game(&self) -> Option<&Game> {
        self.matches().current()
    }

    pub fn problem(&self) -> Option<SaveProblem> {
        self.app.world().resource::<Saving>().problem()
    }

    pub fn frame(&mut self) {
        self.app.update();
        let world = self.app.world();
        self.notices.extend(self.cursors.0.read(world.resource()).cloned());
        self.requests.extend(self.cursors.1.read(world.resource()).cloned());
    }

    /// Until the solver has nothing left to do.
    pub fn settle(&mut self) {
        self.frame();
        while self.app.world().resource::<FrameBudget>().is_busy() {
            self.frame();
        }
    }

    pub fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.frame();
        while self.app.world().resource::<PuzzleGenerator>().is_busy() {
            self.frame();
        }
    }

    /// Whatever it replaces.
    pub fn start(&mut self, setup: Setup) {
        self.act(Action::Replace(setup));
    }

    /// Also agrees to replace another match.
    pub fn receive(&mut self, link: &DareLink) {
        let receive = |In(link): In<DareLink>, mut inbox: Inbox| inbox.receive(&link);
        self.app.world_mut().run_system_cached_with(receive, link.clone()).unwrap();
        self.frame();
        let panel = self.app.world().resource::<State<Panels>>().last().copied();
        if let Some(Panel::AskReplace(setup, _)) = panel {
            self.start(setup);
        }
    }

    pub fn guess(&mut self, guess: Code) {
        self.app.world_mut().write_message(Action::Play(Move::Enter(guess)));
        self.act(Action::Play(Move::Submit));
    }

    pub fn miss(&mut self) {
        let state = &self.game().unwrap().state;
        let mut codes = (0..).map(|seed| state.rules().code_for_seed(seed));
        let is_new = |it: &Code| state.clues().iter().all(|clue| clue.guess != *it);
        self.guess(codes.find(|it| Some(*it) != state.secret_code() && is_new(it)).unwrap());
    }

    pub fn win(&mut self) {
        self.guess(self.game().unwrap().state.secret_code().unwrap());
    }

    /// The text that sharing the match on screen gives.
    pub fn share(&mut self) -> Option<String> {
        // The first dare waits for a name.
        self.copy(Shareable::Match).or_else(|| self.copy(Shareable::Match))
    }

    pub fn copy(&mut self, shareable: Shareable) -> Option<String> {
        self.requests.clear();
        self.act(Action::Sharing(ShareAction::Copy(shareable)));
        if let Some(PlatformRequest::Copy(text)) = self.requests.pop() { Some(text) } else { None }
    }

    pub fn export(&mut self) -> Option<Vec<u8>> {
        self.requests.clear();
        self.act(Action::Transfer(TransferAction::Export));
        let Some(PlatformRequest::Save { bytes, .. }) = self.requests.pop() else { return None };
        Some(bytes)
    }

    /// The preview, if the import worked. Every conflict goes to the same side.
    pub fn import(&mut self, file: &[u8], the_files: bool) -> Option<Changes> {
        self.take_in(PlatformReply::Opened(Ok(file.into())), the_files)
    }

    pub fn take_in(&mut self, opened: PlatformReply, the_files: bool) -> Option<Changes> {
        self.notices.clear();
        self.app.world_mut().write_message(opened);
        self.frame();
        if self
            .notices
            .iter()
            .any(|it| matches!(it, Notice::ImportNotRead | Notice::FileRefused(_)))
        {
            return None;
        }
        let changes = self.app.world().resource::<Importing>().changes.clone();
        for (own, _) in &changes.unfinished.conflicts {
            let choice = TransferAction::Prefer { mode: own.mode_id(), the_files };
            self.app.world_mut().write_message(Action::Transfer(choice));
        }
        self.act(Action::Transfer(TransferAction::Import { with_settings: false }));
        self.frame();
        self.notices.iter().any(|it| matches!(it, Notice::Imported)).then_some(changes)
    }

    pub fn import_from(&mut self, other: &mut Self) -> Changes {
        self.import(&other.export().unwrap(), false).unwrap()
    }
}
