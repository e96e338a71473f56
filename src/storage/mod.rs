//! Saves the settings and each mode's match at every change, each under its own key.

mod record;
mod seal;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::record::{Record, Unreadable};
use crate::{
    Step,
    platform::Store,
    play::{Happened, Mode, Notice, Session},
    settings::Settings,
    words,
};

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<Session>.or_else(resource_changed::<Settings>);
    app.init_resource::<Saving>()
        .add_systems(PreStartup, load)
        .add_systems(PreUpdate, follow_other_tabs.run_if(|| Store::IS_SHARED).before(Step::Route))
        .add_systems(Update, save.run_if(changed).in_set(Step::Save));
}

/// Why the game plays without saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    #[cfg(not(target_arch = "wasm32"))]
    InUse,
    Denied,
    /// A write failed. The next change tries again.
    Full,
    Newer,
}

/// What a record holds.
#[derive(Clone, Copy)]
enum Content {
    Settings,
    Game(Mode),
}

const KEYS: [(&str, Content); 3] = [
    ("settings", Content::Settings),
    ("solo", Content::Game(Mode::Solo)),
    ("duo", Content::Game(Mode::Duo)),
];

#[derive(Resource, Default)]
pub struct Saving {
    trouble: Option<Trouble>,
    /// What the store held under each key when it was last read or written.
    stored: [Option<String>; KEYS.len()],
}

impl Saving {
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    fn may_write(&self) -> bool {
        matches!(self.trouble, None | Some(Trouble::Full))
    }
}

#[derive(SystemParam)]
struct Keeper<'w> {
    store: ResMut<'w, Store>,
    saving: ResMut<'w, Saving>,
    session: ResMut<'w, Session>,
    settings: ResMut<'w, Settings>,
    notices: MessageWriter<'w, Notice>,
}

impl Keeper<'_> {
    fn report(&mut self, trouble: Trouble) {
        if self.saving.trouble.replace(trouble) != Some(trouble) {
            self.notices.write(Notice(words::notice::trouble(trouble).into()));
        }
    }

    fn adopt(&mut self, content: Content, text: &str) -> Result<(), Unreadable> {
        match content {
            Content::Settings => *self.settings = Settings::from_record(text)?,
            Content::Game(mode) => {
                let game = crate::play::Game::from_record(text)?;
                if game.mode() != mode {
                    return Err(Unreadable::Damaged);
                }
                self.session.keep(game);
            }
        }
        Ok(())
    }

    /// Takes over every record that differs from what was last seen.
    fn read_changes(&mut self) {
        let mut damaged = Vec::new();
        for (index, (key, content)) in KEYS.into_iter().enumerate() {
            let text = self.store.read(key);
            if text == self.saving.stored[index] {
                continue;
            }
            match text.as_deref().map(|text| self.adopt(content, text)) {
                Some(Err(Unreadable::Newer)) => self.report(Trouble::Newer),
                Some(Err(Unreadable::Damaged)) => damaged.push(index),
                Some(Ok(())) | None => {}
            }
            self.saving.stored[index] = text;
        }
        // Only now, since nothing may be written once any record proves to be newer.
        for index in damaged {
            if self.saving.may_write() {
                self.set_aside(index);
            }
        }
    }

    fn set_aside(&mut self, index: usize) {
        let (name, text) = (KEYS[index].0, self.saving.stored[index].clone().unwrap_or_default());
        let mut spare_names = (1..).map(|number: u32| format!("{name}-damaged-{number}"));
        let spare = spare_names.find(|spare| self.store.read(spare).is_none()).unwrap_or_default();
        if self.store.write(&spare, &text).and_then(|()| self.store.remove(name)).is_ok() {
            self.saving.stored[index] = None;
            self.notices.write(Notice(words::notice::DAMAGED_RECORD.into()));
        } else {
            // Saving would overwrite the only copy.
            self.report(Trouble::Denied);
        }
    }
}

fn load(mut keeper: Keeper) {
    match keeper.store.open() {
        Ok(notice) => _ = notice.map(|text| keeper.notices.write(Notice(text))),
        Err(trouble) => keeper.report(trouble),
    }
    keeper.read_changes();
    for (key, content) in KEYS {
        if let Some(text) = Store::recall(key) {
            // It was written a moment ago; if it is unreadable, the stored record stands.
            _ = keeper.adopt(content, &text);
        }
    }
}

/// Runs before input is played, so that a move always builds on the latest save.
fn follow_other_tabs(mut keeper: Keeper, mut happened: MessageWriter<Happened>) {
    let before = keeper.session.game().cloned();
    keeper.read_changes();
    if keeper.session.game() != before.as_ref() {
        keeper.notices.write(Notice(words::notice::CHANGED_ELSEWHERE.into()));
        happened.write(Happened::Opened);
    }
}

fn save(mut keeper: Keeper) {
    let mut outcome = None;
    for (index, (key, content)) in KEYS.into_iter().enumerate() {
        let record = match content {
            Content::Settings => Some(keeper.settings.to_record()),
            Content::Game(mode) => keeper.session.kept(mode).map(Record::to_record),
        };
        let Some(text) = record.filter(|text| Some(text) != keeper.saving.stored[index].as_ref())
        else {
            continue;
        };
        Store::remember(key, &text);
        if keeper.saving.may_write() {
            let written = keeper.store.write(key, &text);
            if written.is_ok() {
                keeper.saving.stored[index] = Some(text);
            }
            outcome = Some(outcome.unwrap_or(Ok(())).and(written));
        }
    }
    match outcome {
        Some(Ok(())) => keeper.saving.trouble = None,
        Some(Err(trouble)) => keeper.report(trouble),
        None => {}
    }
}
