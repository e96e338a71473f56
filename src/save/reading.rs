//! Takes in what the store holds: at the start, from other tabs, and after a lost graphics context.

use code_breaker_history::{StoreFailure, envelope::Unreadable};

use super::{
    SaveData, link,
    record::{Content, Record, SETTINGS},
    save_data::{CARRIED_ENTRIES, OWN_LINK},
};
use crate::{features::ModeId, prelude::*};

impl SaveData<'_> {
    /// Takes in all that differs from what was last seen, or nothing if any of it cannot be read.
    pub(super) fn read_changes(&mut self) -> Result<(), StoreFailure> {
        let read = |(key, content)| Ok((key, content, self.store.read(key)?));
        let mut records = Content::all().map(read).collect::<Result<Vec<_>, StoreFailure>>()?;
        records.retain(|(key, _, text)| self.saving.stored.get(key) != text.as_ref());
        if let Some(pages) = self.saving.journal.changes(self.store.texts())? {
            let more = self.saving.journal.take_in(pages, &mut self.history.known);
            let findings = self.saving.findings.get_or_insert_default();
            findings.lost += more.lost;
            findings.has_newer = more.has_newer;
        }
        if records.is_empty() && self.saving.findings.is_none() {
            return Ok(());
        }

        let findings = self.saving.findings.take().unwrap_or_default();
        if findings.has_newer {
            self.report(SaveProblem::Newer);
        }
        let (mut damage, mut damaged) =
            (Damage { history: findings.lost, ..Damage::default() }, Vec::new());
        for (key, content, text) in records {
            let Some(text) = text else {
                self.saving.stored.remove(key);
                self.follow_removal(content);
                continue;
            };
            match self.adopt(key, content, &text) {
                Err(Unreadable::Newer) => self.report(SaveProblem::Newer),
                Err(fault) => damaged.push((key, content, text.clone(), fault)),
                Ok(()) => {}
            }
            self.saving.stored.insert(key, text);
        }
        self.follow_union();

        // Only now, since nothing may be written once any part proves to be newer.
        for (key, content, text, fault) in damaged {
            if self.saving.may_write()
                && self.store.set_aside(&format!("{key}-damaged"), &text).is_err()
            {
                // The next write may go over the only copy, but that is no reason to stop saving.
                self.report(SaveProblem::Full);
            }
            match (fault, content) {
                (Unreadable::Impossible, _) => _ = self.notices.write(Notice::ImpossibleRecord),
                (_, Content::Settings) => damage.has_settings = true,
                (_, Content::Game(_)) => damage.games += 1,
            }
        }
        if damage != Damage::default() {
            self.notices.write(Notice::Damaged(damage));
        }
        Ok(())
    }

    fn adopt(&mut self, key: &str, content: Content, text: &str) -> Result<(), Unreadable> {
        match content {
            Content::Settings => self.take_settings(Settings::from_record(text)?),
            Content::Game(mode) => {
                let stored = game_in(text, mode)?;
                // With nothing unsaved here, the other tab has gone on from what this one has.
                let own = self.matches.kept(mode).filter(|_| self.saving.unsaved.contains(key));
                self.keep_either(stored, own.cloned());
            }
        }
        Ok(())
    }

    /// Where each has what the other lacks, the stored match stays.
    fn keep_either(&mut self, stored: Game, unsaved: Option<Game>) {
        let Some(unsaved) = unsaved else { return self.matches.keep(stored) };
        self.matches.discard(stored.mode_id());
        let merged = self.history.merge(vec![stored], &[unsaved], &[]);
        merged.conflicts.iter().for_each(|(_, unsaved)| self.history.pause(unsaved));
        merged.games.into_iter().for_each(|game| self.matches.keep(game));
    }

    /// Another tab has let a match go. Work in it stays unless the history says that it has ended,
    /// since the browser may have cleared the store. So does a new board that is on screen here.
    fn follow_removal(&mut self, content: Content) {
        let Content::Game(mode) = content else { return };
        let is_on_screen =
            self.matches.current().is_some_and(|it| it.mode_id() == mode && !it.is_kept_quietly());
        if self.matches.kept(mode).is_some_and(|game| !game.has_work() && !is_on_screen) {
            self.matches.discard(mode);
        }
    }

    /// Takes in what the store lacked when the page had to restart the game, or has lost since.
    pub(super) fn recall(&mut self) {
        let recall = |data: &Self, key| {
            let text = data.store.recall(key).filter(|text| !text.is_empty())?;
            // The first save carries it again if it has to.
            data.store.remember(key, "");
            Some(text)
        };
        if let Some(page) = recall(self, CARRIED_ENTRIES) {
            self.saving.journal.add_page(&page, &mut self.history.known);
        }
        if let Some(Ok(own)) = recall(self, OWN_LINK).map(|text| link::read(&text)) {
            self.saving.journal.add_page(&own.entries, &mut self.history.known);
            if !self.saving.stored.contains_key(SETTINGS) {
                self.take_settings(Settings { fullscreen: false, ..own.settings.portable() });
            }
        }
        for (key, content) in Content::all() {
            let Some(text) = recall(self, key) else { continue };
            match content {
                Content::Settings => {
                    _ = Settings::from_record(&text).map(|it| self.take_settings(it))
                }
                Content::Game(mode) => match (game_in(&text, mode), self.matches.kept(mode)) {
                    (Ok(carried), Some(stored)) => self.keep_either(stored.clone(), Some(carried)),
                    (Ok(carried), None) => self.matches.keep(carried),
                    (Err(_), _) => {}
                },
            }
        }
        self.follow_union();
    }
}

fn game_in(text: &str, mode: ModeId) -> Result<Game, Unreadable> {
    Some(Game::from_record(text)?).filter(|game| game.mode_id() == mode).ok_or(Unreadable::Damaged)
}
