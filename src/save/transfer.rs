//! Exports everything that is saved, and imports it so that a failure loses nothing.

use bevy::prelude::*;
use code_breaker_core::Date;
use code_breaker_history::{Gains, StoreFailure};

use super::{SaveData, export::Export};
use crate::{features::ModeId, prelude::*};

/// What an import will do.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub gains: Gains,
    pub unfinished: Merged,
    /// What damage has cost the file.
    pub lost: Damage,
}

impl SaveData<'_> {
    fn games(&self) -> Vec<Game> {
        let games = self.matches.by_recency().into_iter();
        games
            .filter(|game| game.mode_id().key().is_some() && game.is_worth_keeping())
            .cloned()
            .collect()
    }

    pub fn export(&mut self) -> Export {
        self.collect_entries();
        let entries = self.saving.journal.export();
        Export {
            settings: self.settings.portable(),
            games: self.games(),
            entries,
            lost_games: None,
        }
    }

    /// A puzzle that was only dealt elsewhere does not take the place of the one that was dealt here.
    fn offered_by(&self, file: &Export, history: &History) -> Vec<Game> {
        let is_taken = |game: &Game| {
            let own = self.matches.kept(game.mode_id());
            own.is_some_and(|own| own.is_unfinished() && !history.is_done_with(own))
        };
        let is_only_dealt = |game: &Game| game.is_kept_quietly() && game.has_given_rows();
        file.games.iter().filter(|it| !(is_only_dealt(it) && is_taken(it))).cloned().collect()
    }

    /// By doing the import on a copy, so that the preview cannot differ from it.
    pub fn changes(&self, file: &Export, given_up: &[ModeId], today: Date) -> Changes {
        let mut after = self.history.clone();
        let lost = file.add_to(&mut after.known);
        let unfinished = after.merge(self.games(), &self.offered_by(file, &after), given_up);
        let streak = |history: &History, games: &[Game]| {
            history
                .calendar()
                .streak(today, &Vec::from_iter(games.iter().filter_map(Game::open_day)))
        };
        let mut gains = Gains::between(&self.history, &after);
        gains.shortens_a_streak |=
            streak(&after, &unfinished.games) < streak(&self.history, &self.games());
        Changes { gains, unfinished, lost }
    }

    /// The entries are stored first, in one write. The matches and the settings are then saved like
    /// any other change.
    pub fn import(
        &mut self,
        file: &Export,
        with_settings: bool,
        given_up: &[ModeId],
    ) -> Result<(), StoreFailure> {
        if !self.saving.may_write() || !self.saving.knows_the_whole_save() {
            return Err(StoreFailure::Other);
        }
        self.collect_entries();
        self.saving.journal.import(&file.entries, self.store.texts(), &mut self.history.known)?;
        let offered = self.offered_by(file, &self.history);
        let merged = self.history.merge(self.games(), &offered, given_up);
        for (own, theirs) in &merged.conflicts {
            self.history.pause(if given_up.contains(&own.mode_id()) { own } else { theirs });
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
