//! What is on screen, for the systems that only show it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Game, Matches};
use crate::{
    app::{Card, Opening, Overlay, Panels, View},
    features::Panel,
};

/// The last review that was opened. It is on screen only while its panel is.
#[derive(Resource, Default)]
pub struct OpenReview(pub Option<Reviewing>);

pub struct Reviewing {
    pub game: Game,
    /// The opening page, then each try, then the solver's game.
    pub step: usize,
    /// How far Why? has gone into the reason on show.
    pub beat: usize,
    /// Whether bars take the place of a try's words.
    pub shows_details: bool,
    /// The try on the opening page, once the match has been judged.
    pub key_try: Option<usize>,
    pub is_shifty: bool,
    pub shifty_seed: Option<u64>,
}

impl Reviewing {
    pub fn steps(&self) -> usize {
        self.game.state.clues().len() + 2
    }

    /// Goes so many steps on, and round.
    pub fn turn(&mut self, by: usize) {
        (self.step, self.beat) = ((self.step + by) % self.steps(), 0);
    }

    /// The try on show.
    pub fn row(&self) -> Option<usize> {
        let row = self.step.checked_sub(1).or(self.key_try);
        row.filter(|&row| row < self.game.state.clues().len())
    }
}

#[derive(SystemParam)]
pub struct Shown<'w> {
    pub matches: Res<'w, Matches>,
    review: Res<'w, OpenReview>,
    panels: Res<'w, State<Panels>>,
    overlay: Res<'w, State<Overlay>>,
    card: Res<'w, State<Card>>,
    opening: Res<'w, State<Opening>>,
}

impl Shown<'_> {
    /// The game on the board.
    pub fn game(&self) -> Option<&Game> {
        self.reviewing().map(|it| &it.game).or_else(|| self.matches.current())
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        self.review.0.as_ref().filter(|_| self.panel() == Some(Panel::Review))
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panels.last().copied()
    }

    pub fn card(&self) -> Card {
        *self.card.get()
    }

    /// Whether a page stands beside the board, in place of the tray.
    pub fn has_side_page(&self) -> bool {
        *self.overlay == Overlay::Beside || self.game().is_some_and(Game::needs_side_page)
    }

    pub fn is_opening(&self) -> bool {
        *self.opening == Opening::Running
    }

    pub fn is_covered(&self) -> bool {
        *self.overlay == Overlay::Covering
    }

    pub fn view(&self) -> View {
        View {
            game: self.game().map(|game| (game.id, game.state.phase())),
            is_building: self.panels.is_empty() && self.game().is_some_and(Game::is_building),
            is_opening: self.is_opening(),
            panel: self.panel(),
            depth: self.panels.len(),
        }
    }
}
