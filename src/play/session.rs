//! Which games exist, and what is on screen.

use std::mem::discriminant;

use bevy::prelude::*;
use code_breaker_core::{Answerer, Match};

use super::{Card, Game, Mode, Panel, View};

#[derive(Resource, Default)]
pub struct Session {
    /// At most one of each mode.
    games: Vec<Game>,
    /// `None` on the menu screen.
    on_screen: Option<Mode>,
    panels: Vec<Panel>,
    card: Option<Card>,
    /// It only counts while its panel is open.
    pub(super) review: Option<Reviewing>,
}

pub struct Reviewing {
    pub game: Game,
    /// The summary, then each try, then the solver's game.
    pub step: usize,
    pub shows_numbers: bool,
    pub is_shifty: bool,
}

impl Reviewing {
    pub fn steps(&self) -> usize {
        self.game.round.clues().len() + 2
    }

    /// The match just before the try on show, to be played again.
    pub(super) fn retry(&self) -> Option<Match> {
        let round = &self.game.round;
        let start = match round.answerer() {
            Answerer::Shifty { seed } => Match::shifty(round.rules(), seed),
            _ => Match::new(round.rules(), round.revealed_code()?).ok()?,
        };
        let before = round.clues()[..self.row()?].iter().map(|clue| clue.guess);
        start.with_strictness(round.is_strict()).after(before).ok()
    }

    /// The try on show.
    pub fn row(&self) -> Option<usize> {
        self.step.checked_sub(1).filter(|&row| row < self.game.round.clues().len())
    }
}

impl Session {
    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        self.reviewing().map(|it| &it.game).or_else(|| self.kept(self.on_screen?))
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        self.review.as_ref().filter(|_| self.panel() == Some(Panel::Review))
    }

    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// Whether a page stands beside the board, in place of the tray.
    pub fn has_side_page(&self) -> bool {
        self.panel().is_some_and(Panel::is_beside)
            || self.game().is_some_and(Game::is_computers_turn)
    }

    pub fn is_covered(&self) -> bool {
        self.panel().is_some_and(|panel| !panel.is_beside())
    }

    pub(super) fn show_card(&mut self, card: Option<Card>) {
        self.card = card;
    }

    pub fn kept(&self, mode: Mode) -> Option<&Game> {
        self.games.iter().find(|game| game.mode() == mode)
    }

    /// The kept games, the one played last first.
    pub fn by_recency(&self) -> Vec<&Game> {
        let mut games: Vec<&Game> = self.games.iter().collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.recency));
        games
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panels.last().copied()
    }

    pub fn view(&self) -> View {
        View {
            game: self.game().map(|game| (game.id, game.round.phase())),
            is_building: self.panels.is_empty() && self.game().is_some_and(Game::is_building),
            panel: self.panel(),
            depth: self.panels.len(),
        }
    }

    /// Puts a game in its mode's place.
    pub(crate) fn keep(&mut self, game: Game) {
        // An open question was about the game that this one replaces.
        self.panels.retain(|panel| {
            !matches!(
                panel,
                Panel::AskReplace(..)
                    | Panel::AskGiveUp
                    | Panel::Codes
                    | Panel::Share
                    | Panel::Correct(_)
            )
        });
        self.card = None;
        self.games.retain(|old| old.mode() != game.mode());
        self.games.push(game);
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        self.games.iter_mut().find(|game| Some(game.mode()) == self.on_screen)
    }

    /// Shows a mode's board, or with `None` the menu.
    pub(super) fn show(&mut self, mode: Option<Mode>) {
        let others = self.games.iter().filter(|game| Some(game.mode()) != mode);
        let latest = others.map(|game| game.recency).max().unwrap_or(0);
        (self.on_screen, self.card) = (mode, None);
        self.panels.clear();
        if let Some(game) = self.game_mut() {
            game.recency = latest.saturating_add(1);
        }
    }

    /// Opens a panel. Another page of the open panel takes its place.
    pub(super) fn open(&mut self, panel: Panel) {
        self.panels.pop_if(|top| discriminant(top) == discriminant(&panel));
        self.panels.push(panel);
    }

    pub(super) fn close_panel(&mut self) -> bool {
        self.panels.pop().is_some()
    }

    pub(super) fn close_panels(&mut self) {
        self.panels.clear();
    }
}
