//! Starts and resumes matches, and asks before one with work in it is replaced.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_history::{Played, Writer};

use super::{Context, Game, History, Matches, OpenReview, PuzzleGenerator, Start};
use crate::{
    app::{Clock, FrameBudget, Happened, Navigator, Notice, Random, Settings},
    features::{ModeId, NextPuzzle, Panel, Pasted, Setup, launch::Launch},
};

/// The only way to start, resume or leave a match.
#[derive(SystemParam)]
pub struct Starter<'w> {
    pub matches: ResMut<'w, Matches>,
    pub navigator: Navigator<'w>,
    pub history: ResMut<'w, History>,
    pub settings: ResMut<'w, Settings>,
    generator: ResMut<'w, PuzzleGenerator>,

    review: Res<'w, OpenReview>,
    pub launch: Res<'w, Launch>,
    pub pasted: ResMut<'w, Pasted>,
    next_puzzle: Res<'w, NextPuzzle>,
    clock: Res<'w, Clock>,
    random: ResMut<'w, Random>,
    pub happened: MessageWriter<'w, Happened>,
    pub notices: MessageWriter<'w, Notice>,
}

impl Starter<'_> {
    /// Returns to the unfinished match that was played last.
    pub fn go_on(&mut self) {
        let waits = |&(age, game): &(usize, &Game)| {
            game.is_unfinished() && (age == 0 || !game.is_kept_quietly())
        };
        let last = self.matches.by_recency().into_iter().enumerate().find(waits).map(|it| it.1);
        if let Some(mode) = last.map(Game::mode_id) {
            self.show(mode);
        }
    }

    pub fn open(&mut self, panel: Panel) {
        self.navigator.open(panel);
        self.happened.write(if panel == Panel::Winner {
            Happened::Crowned
        } else {
            Happened::Navigated
        });
    }

    pub fn start(&mut self, setup: Setup, asks_first: bool) {
        let seed = self.random.draw();
        let start = setup.start(&Context {
            today: self.clock.today,
            seed,
            matches: &self.matches,
            history: &self.history,
            review: self.review.0.as_ref(),
            launch: &self.launch,
            pasted: &self.pasted,
            next_puzzle: &self.next_puzzle,
        });
        let mode = match &start {
            Start::Match(game) => Some(game.mode_id()),
            Start::Generate(mode, _) => Some(*mode),
            _ => None,
        };
        match (start, mode.and_then(|mode| self.matches.kept(mode))) {
            (Start::Match(new), Some(old)) if (old.description().reopens)(old, &new) => {
                self.show(new.mode_id());
            }
            (_, Some(old)) if asks_first && self.would_lose_work(old) => {
                self.open(Panel::AskReplace(setup, old.mode_id()));
            }
            (Start::Match(game), _) => self.begin(game),
            (Start::Generate(_, recipe), _) => self.generator.0 = Some(recipe),
            (Start::Result(game), _) => {
                self.matches.look_at(game);
                self.enter(false);
            }
            (Start::Refused(notice), _) => _ = self.notices.write(notice),
            (Start::Open(panel), _) => self.open(panel),
            (Start::Nothing, _) => {}
        }
    }

    /// After a result: the next round of a series, else the next match.
    pub fn again(&mut self) {
        let Some(game) = self.matches.current() else { return };
        if !game.has_next_round() {
            self.start(game.description().next, true);
        } else if game.state.is_over()
            && let Some(next) = game.mode().next_round(game, self.random.draw())
        {
            self.begin(next);
        }
    }

    /// Goes back to the page that the match was started from.
    pub fn leave(&mut self) {
        self.matches.leave();
        self.navigator.leave();
    }

    pub fn would_lose_work(&self, old: &Game) -> bool {
        match self.history.keeps_rows_of(old, self.clock.today) {
            true => old.has_notes(),
            false => old.mode().would_lose_work(old, &self.history),
        }
    }

    pub fn drop_match(&mut self, mode: ModeId) {
        if let Some(game) = self.matches.kept(mode) {
            self.history.replace(game, self.clock.today);
            self.matches.discard(mode);
        }
    }

    pub fn is_generating(&self) -> bool {
        self.generator.is_busy()
    }

    /// Works on the puzzle that was asked for, and starts it once it is made.
    pub fn generate(&mut self, budget: Option<&mut FrameBudget>) {
        if let Some(game) = self.generator.work(budget) {
            self.begin(game);
        }
    }

    /// Whatever it replaces.
    pub fn begin(&mut self, game: Game) {
        let game = Game { id: self.new_id(&game), changed: self.clock.now, ..game };
        let description = game.description();
        if let Some(old) = self.matches.kept(description.id) {
            self.history.replace(old, self.clock.today);
        }
        // Another mode may have tries at the same code, as when the clock has gone back a day.
        let alike =
            self.matches.by_recency().into_iter().filter(|it| it.mode_id() != description.id);
        alike.filter(|it| it.secret() == game.secret()).for_each(|it| self.history.pause(it));
        if let Some(level) = game.level.filter(|_| description.sets_level) {
            self.settings.level = level;
        }
        self.matches.keep(game);
        self.show(description.id);
    }

    /// A match of the statistics has its writer in its id.
    fn new_id(&mut self, game: &Game) -> u64 {
        let random = self.random.draw();
        if !matches!(game.description().listed, Some(Played::Counted { .. })) {
            return random;
        }
        match self.settings.writer.filter(|&it| self.history.has_every_match_of(it)) {
            Some(writer) => writer.id(random),
            None => self.settings.writer.insert(Writer::of(random)).id(random),
        }
    }

    pub fn show(&mut self, mode: ModeId) {
        let family = self.matches.kept(mode).map(|it| it.description().family);
        let follows_on = self.matches.current().is_some_and(|game| {
            game.mode_id() == mode
                || game.is_kept_quietly()
                || Some(game.description().family) == family
        });
        self.matches.choose(mode);
        self.enter(follows_on);
    }

    fn enter(&mut self, follows_on: bool) {
        self.navigator.enter(self.matches.screen(), follows_on);
        self.happened.write(Happened::Opened);
    }
}
