//! Which matches exist, and which of them is being played.

use bevy::prelude::*;
use code_breaker_core::{Date, Move, Phase};

use super::{
    Game, Outcome, Undone,
    undo::{Snapshot, Undo},
};
use crate::{
    app::{Clock, Screen},
    features::ModeId,
};

#[derive(Resource, Default)]
pub struct Matches {
    /// At most one of each mode.
    kept: Vec<Game>,
    current: Option<Current>,
    undo: Undo,
}

enum Current {
    Kept(ModeId),
    /// A result from the history, which is only looked at.
    Result(Box<Game>),
}

impl Matches {
    pub fn current(&self) -> Option<&Game> {
        match self.current.as_ref()? {
            Current::Kept(mode) => self.kept(*mode),
            Current::Result(game) => Some(game),
        }
    }

    pub fn kept(&self, mode: ModeId) -> Option<&Game> {
        self.kept.iter().find(|game| game.mode_id() == mode)
    }

    /// The kept games, the one played last first.
    pub fn by_recency(&self) -> Vec<&Game> {
        let mut games: Vec<&Game> = self.kept.iter().collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.recency));
        games
    }

    /// The days of the daily codes that have yet to end.
    pub fn open_days(&self) -> Vec<Date> {
        self.kept.iter().filter_map(Game::open_day).collect()
    }

    /// Puts a game in its mode's place.
    pub(crate) fn keep(&mut self, game: Game) {
        let before = self.current().map(Snapshot::of);
        self.discard(game.mode_id());
        self.kept.push(game);
        // Undo must not wipe out what came from another tab or an import.
        if before != self.current().map(Snapshot::of) {
            self.undo = Undo::default();
        }
    }

    pub(crate) fn discard(&mut self, mode: ModeId) {
        self.kept.retain(|game| game.mode_id() != mode);
    }

    /// Changes what surrounds the current match, and notes when.
    pub fn edit(&mut self, clock: &Clock, change: impl FnOnce(&mut Game)) {
        self.change(|game| {
            change(game);
            game.changed = clock.after(game.changed);
        });
    }

    /// Changes the current match in a way that Undo can take back.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let mut undo = std::mem::take(&mut self.undo);
        let game = self.current_mut()?;
        let (before, result) = (Snapshot::of(game), change(game));
        undo.record(before, game);
        self.undo = undo;
        Some(result)
    }

    pub(super) fn undo(&mut self, clock: &Clock) -> Option<Undone> {
        let mut undo = std::mem::take(&mut self.undo);
        let game = self.current_mut()?;
        let undone = undo.take_back(game)?;
        game.changed = clock.after(game.changed);
        self.undo = undo;
        Some(undone)
    }

    fn current_mut(&mut self) -> Option<&mut Game> {
        let Some(Current::Kept(mode)) = self.current else { return None };
        self.kept.iter_mut().find(|game| game.mode_id() == mode)
    }

    pub(super) fn choose(&mut self, mode: ModeId) {
        self.turn_to(Some(Current::Kept(mode)));
        let others = self.kept.iter().filter(|game| game.mode_id() != mode);
        let latest = others.map(|game| game.recency).max().unwrap_or(0);
        if let Some(game) = self.current_mut() {
            game.recency = latest.saturating_add(1);
        }
    }

    pub(super) fn look_at(&mut self, result: Game) {
        self.turn_to(Some(Current::Result(Box::new(result))));
    }

    pub(super) fn leave(&mut self) {
        self.turn_to(None);
    }

    /// A picked slot, and a match that was only opened, go when the player does.
    fn turn_to(&mut self, current: Option<Current>) {
        if let Some(game) = self.current_mut() {
            _ = game.state.apply(Move::Pick(None));
        }
        let is_current =
            |game: &Game| matches!(current, Some(Current::Kept(it)) if it == game.mode_id());
        self.kept.retain(|game| is_current(game) || game.is_worth_keeping());
        (self.current, self.undo) = (current, Undo::default());
    }

    /// The screen that shows the current match.
    pub(super) fn screen(&self) -> Screen {
        match self.current().map(|game| (game.outcome(), game.state.phase())) {
            None => Screen::Menu,
            Some((Some(Outcome::Win), _)) => Screen::Won,
            Some((Some(Outcome::Loss), _)) => Screen::Lost,
            Some((None, Phase::Hiding | Phase::HandOver)) => Screen::HideCode,
            Some((None, _)) => Screen::Playing,
        }
    }
}
