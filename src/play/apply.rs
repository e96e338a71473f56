//! Carries out actions.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Move, Phase};

use super::{Game, Happened, Kind, Mode, Notice, Panel, Session, Setup};
use crate::{action::Action, launch::Launch, settings::Settings, words};

#[derive(SystemParam)]
pub struct Table<'w> {
    session: ResMut<'w, Session>,
    settings: ResMut<'w, Settings>,
    happened: MessageWriter<'w, Happened>,
    exit: MessageWriter<'w, AppExit>,
}

pub fn actions(mut actions: MessageReader<Action>, mut table: Table) {
    for &action in actions.read() {
        table.act(action);
    }
}

pub fn launch(launch: Res<Launch>, mut table: Table, mut notices: MessageWriter<Notice>) {
    if let Some(problem) = launch.problem {
        notices.write(Notice(words::notice::bad_link(problem)));
        return;
    }
    table.settings.count_codes |= launch.count;
    if launch.starts_a_match() {
        let mode = launch.mode.unwrap_or(Mode::Solo);
        let level = launch.level.unwrap_or(table.settings.level);
        if table.would_lose_progress(mode) {
            // The question is about this match, so it stands behind the question.
            table.show(mode);
        }
        table.act(Action::Start(Setup { mode, level, seed: launch.seed }));
    } else if let Some(game) =
        table.session.by_recency().into_iter().find(|game| game.is_unfinished())
    {
        table.show(game.mode());
    }
}

impl Table<'_> {
    fn act(&mut self, action: Action) {
        match action {
            Action::Play(played) => self.play(played),
            Action::Start(setup) if self.would_lose_progress(setup.mode) => {
                self.act(Action::Open(Panel::AskReplace(setup)));
            }
            Action::Start(setup) | Action::Replace(setup) => {
                self.settings.level = setup.level;
                self.settings.has_played = true;
                self.begin(Game::new(setup));
            }
            Action::Continue(mode) => self.show(mode),
            Action::Again => {
                if let Some(game) = self.session.game().filter(|game| game.round.is_over()) {
                    self.begin(game.next());
                }
            }
            Action::Leave => {
                self.session.show(None);
                self.happened.write(Happened::Navigated);
            }
            Action::Open(panel) => {
                self.session.open(panel);
                self.happened.write(Happened::Navigated);
            }
            Action::Back => {
                if self.session.close_panel() {
                    self.happened.write(Happened::Navigated);
                }
            }
            Action::Set(change) => {
                self.settings.apply(change);
                self.happened.write(Happened::Changed(change));
            }
            Action::Read => _ = self.happened.write(Happened::Read),
            Action::Next => {
                if let Some(game) = self.session.game_mut().filter(|game| game.is_explaining()) {
                    game.kind = Kind::Guide { explaining: false };
                    self.happened.write(Happened::Navigated);
                }
            }
            Action::Quit => {
                self.exit.write(AppExit::Success);
            }
        }
    }

    fn would_lose_progress(&self, mode: Mode) -> bool {
        self.session.kept(mode).is_some_and(Game::has_progress_to_lose)
    }

    fn begin(&mut self, game: Game) {
        let mode = game.mode();
        self.session.keep(game);
        self.show(mode);
    }

    fn show(&mut self, mode: Mode) {
        self.session.show(Some(mode));
        self.happened.write(Happened::Opened);
    }

    fn play(&mut self, played: Move) {
        // Giving up is confirmed in a panel, which must not cover the code.
        self.session.close_panels();
        let Some(game) = self.session.game_mut() else { return };
        let hiding = game.round.phase() == Phase::Hiding;
        self.happened.write(match game.apply(played) {
            Ok(event) => {
                Happened::Moved { event, hiding, dropped: matches!(played, Move::Put(..)) }
            }
            Err(refusal) => Happened::Refused(refusal),
        });
    }
}
