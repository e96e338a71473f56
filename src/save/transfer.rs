//! Exports everything that is saved, and imports a file or a link so that a failure loses nothing.

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::Date;
use code_breaker_history::{Gains, StoreFailure};
use code_breaker_links::LetterError;

use super::{export::Export, link, save_data::SaveData};
use crate::{
    app::{Clock, Damage, Happened, Notice, Panels, PlatformReply, PlatformRequest, Settings},
    features::{Action, Mode, Panel, Transfer},
    play::{Game, History, history::Merged},
};

#[derive(Resource, Default)]
pub struct Importing {
    /// The folder that was searched for exports, and their names.
    pub found: Option<(String, Vec<String>)>,
    opened: Option<Export>,
    /// Whether that came from a link.
    pub is_link: bool,
    pub changes: Changes,
    /// The conflicts in which the player chose the file's match.
    pub given_up: Vec<Mode>,
}

/// What an import will do.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub gains: Gains,
    pub unfinished: Merged,
    /// What damage has cost the file.
    pub lost: Damage,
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
            Transfer::Export if data.saving.knows_the_whole_save() => {
                let name = format!("code-breaker-save-{}.ron", clock.today);
                requests.write(PlatformRequest::Save { name, bytes: data.export().write().into() });
            }
            Transfer::Export => _ = data.notices.write(Notice::ExportNotRead),
            Transfer::Choose => _ = requests.write(PlatformRequest::Choose),
            Transfer::Open(index) => {
                let name = importing.found.as_ref().and_then(|(_, names)| names.get(index));
                requests.write_batch(name.cloned().map(PlatformRequest::Open));
            }
            Transfer::Prefer { mode, the_files } => {
                importing.given_up.retain(|&it| it != mode);
                importing.given_up.extend(the_files.then_some(mode));
                importing.update(&data, clock.today);
            }
            Transfer::Import { with_settings } => {
                let Some(file) = &importing.opened else { continue };
                // After a failure the page stays, so that one press tries again.
                if let Err(cause) = data.import(file, with_settings, &importing.given_up) {
                    let has_no_room = cause == StoreFailure::NoRoom;
                    data.notices.write(Notice::ImportNotStored { has_no_room });
                    continue;
                }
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
    panels: Res<State<Panels>>,
    clock: Res<Clock>,
    mut actions: MessageWriter<Action>,
) {
    // Another tab may play on while the preview is open.
    let mut is_due = panels.last() == Some(&Panel::Import)
        && (data.history.is_changed() || data.matches.is_changed());
    for reply in replies.read() {
        let opened = match reply {
            PlatformReply::Found { folder, names } => {
                importing.found = Some((folder.clone(), names.clone()));
                continue;
            }
            PlatformReply::Opened(Ok(bytes)) => Export::read(bytes).map_err(Notice::FileRefused),
            PlatformReply::Opened(Err(cause)) => Err(Notice::FileUnreadable(*cause)),
            PlatformReply::Link(text) | PlatformReply::Pasted(Some(text)) => match link::read(text)
            {
                Err(LetterError::Missing) => continue,
                read => read.map_err(|problem| Notice::BadLetter(problem, false)),
            },
            _ => continue,
        };
        match opened {
            Ok(file)
                if is_a_bookmark(reply)
                    && data.changes(&file, &[], clock.today).gains == default() => {}
            Ok(file) if data.saving.knows_the_whole_save() => {
                importing.is_link = !matches!(reply, PlatformReply::Opened(_));
                (importing.opened, importing.given_up, is_due) = (Some(file), Vec::new(), true);
                actions.write(Action::Open(Panel::Import));
            }
            Ok(_) => _ = data.notices.write(Notice::ImportNotRead),
            Err(notice) => _ = data.notices.write(notice),
        }
    }
    if is_due {
        importing.update(&data, clock.today);
    }
}

/// The page keeps a link in its own address, so a bookmark brings one at every visit.
fn is_a_bookmark(reply: &PlatformReply) -> bool {
    matches!(reply, PlatformReply::Link(text) if text.starts_with("#own-"))
}

impl Importing {
    fn update(&mut self, data: &SaveData, today: Date) {
        if let Some(file) = &self.opened {
            self.changes = data.changes(file, &self.given_up, today);
        }
    }
}

impl SaveData<'_> {
    fn games(&self) -> Vec<Game> {
        let games = self.matches.by_recency().into_iter();
        games
            .filter(|game| game.mode().key().is_some() && game.is_worth_keeping())
            .cloned()
            .collect()
    }

    fn export(&mut self) -> Export {
        self.collect_entries();
        let entries = self.saving.journal.export();
        Export {
            settings: self.settings.portable(),
            games: self.games(),
            entries,
            lost_games: None,
        }
    }

    /// By doing the import on a copy, so that the preview cannot differ from it.
    fn changes(&self, file: &Export, given_up: &[Mode], today: Date) -> Changes {
        let mut after = self.history.clone();
        let lost = file.add_to(&mut after.known);
        let unfinished = after.merge(self.games(), &file.games, given_up);
        let streak = |history: &History, games: &[Game]| {
            history.days().streak(today, &Vec::from_iter(games.iter().filter_map(Game::open_day)))
        };
        let mut gains = Gains::between(&self.history, &after);
        gains.shortens_a_streak |=
            streak(&after, &unfinished.games) < streak(&self.history, &self.games());
        Changes { gains, unfinished, lost }
    }

    /// The entries are stored first, in one write. The matches and the settings are then saved like
    /// any other change.
    fn import(
        &mut self,
        file: &Export,
        with_settings: bool,
        given_up: &[Mode],
    ) -> Result<(), StoreFailure> {
        if !self.saving.may_write() || !self.saving.knows_the_whole_save() {
            return Err(StoreFailure::Other);
        }
        self.collect_entries();
        self.saving.journal.import(&file.entries, self.store.texts(), &mut self.history.known)?;
        let merged = self.history.merge(self.games(), &file.games, given_up);
        for (own, theirs) in &merged.conflicts {
            self.history.pause(if given_up.contains(&own.mode()) { own } else { theirs });
        }
        merged.games.into_iter().for_each(|game| self.matches.keep(game));
        self.follow_union();
        let Settings { fullscreen, has_learned, .. } = *self.settings;
        self.settings.has_learned = has_learned || file.settings.has_learned;
        if with_settings && file.lost_games.is_none() {
            self.take_settings(Settings { fullscreen, ..file.settings.portable() });
        }
        Ok(())
    }
}
