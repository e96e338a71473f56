//! Carries out actions.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Move, Phase};

use super::{
    Card, Findings, Game, Happened, Hints, History, Kind, Mode, Notice, Panel, Session, Setup,
};
use crate::{action::Action, launch::Launch, settings::Settings, words};

#[derive(SystemParam)]
pub struct Table<'w> {
    pub(super) session: ResMut<'w, Session>,
    pub(super) hints: ResMut<'w, Hints>,
    pub(super) history: ResMut<'w, History>,
    pub(super) findings: Res<'w, Findings>,
    settings: ResMut<'w, Settings>,
    pub(super) happened: MessageWriter<'w, Happened>,
    exit: MessageWriter<'w, AppExit>,
}

pub fn actions(mut actions: MessageReader<Action>, mut table: Table) {
    for &action in actions.read() {
        table.act(action);
    }
    table.note_help();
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
            Action::Aid(aid) => self.aid(aid),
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
            Action::Open(panel) => self.open(panel),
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

    /// A help that is on while there are clues to help with marks the match for good.
    fn note_help(&mut self) {
        let is_helped =
            |game: &Game| game.takes_help() && game.is_guessing() && !game.round.clues().is_empty();
        if self.settings.helps()
            && self.session.game().is_some_and(|game| !game.helped && is_helped(game))
            && let Some(game) = self.session.game_mut()
        {
            game.helped = true;
        }
    }

    pub(super) fn open(&mut self, panel: Panel) {
        self.session.open(panel);
        self.happened.write(Happened::Navigated);
    }

    pub(super) fn begin(&mut self, game: Game) {
        let mode = game.mode();
        if let Some(old) = self.session.kept(mode).filter(|old| !old.round.clues().is_empty()) {
            self.history.record(old);
        }
        self.session.keep(game);
        self.show(mode);
    }

    fn show(&mut self, mode: Mode) {
        self.session.show(Some(mode));
        self.happened.write(Happened::Opened);
    }

    pub(super) fn play(&mut self, mut played: Move) {
        // Giving up is confirmed in a panel, which must not cover the code.
        self.session.close_panels();
        let Some(round) = self.session.game().map(|game| &game.round) else { return };
        match (self.session.card(), played) {
            (Some(Card::Notes), Move::Place(piece))
                if piece.index() < round.rules().piece_count() =>
            {
                return self.note(piece);
            }
            (Some(Card::Notes), Move::Tap(slot)) => {
                played = Move::Pick(Some(slot).filter(|_| round.draft().picked() != Some(slot)));
            }
            (Some(Card::Notes), Move::Place(_) | Move::Pick(_)) => {}
            (Some(Card::Notes), _) | (_, Move::Enter(_) | Move::GiveUp) => {
                self.session.show_card(None)
            }
            _ => {}
        }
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
