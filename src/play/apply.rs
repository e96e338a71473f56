//! Carries out actions.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Event, Move, Phase};

use super::{
    Action, Card, Exchange, Findings, Game, Happened, Hints, History, Kind, Launch, Mode, Opponent,
    Panel, Session, Today, Workshop,
};
use crate::{errand::Errand, notice::Notice, settings::Settings};

/// Everything that an action may change. The modules beside this one add its methods.
#[derive(SystemParam)]
pub struct Table<'w> {
    pub(super) session: ResMut<'w, Session>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) hints: ResMut<'w, Hints>,
    pub(super) history: ResMut<'w, History>,
    pub(super) opponent: ResMut<'w, Opponent>,
    pub(super) workshop: ResMut<'w, Workshop>,
    pub(super) exchange: ResMut<'w, Exchange>,
    pub(super) findings: Res<'w, Findings>,
    pub(super) today: Res<'w, Today>,
    pub(super) happened: MessageWriter<'w, Happened>,
    pub(super) notices: MessageWriter<'w, Notice>,
    pub(super) errands: MessageWriter<'w, Errand>,
    exit: MessageWriter<'w, AppExit>,
}

pub fn actions(mut actions: MessageReader<Action>, mut table: Table) {
    for &action in actions.read() {
        table.act(action);
    }
    table.note_help();
}

pub fn launch(launch: Res<Launch>, mut table: Table) {
    let setup = match launch.setup(table.settings.level) {
        Ok(setup) => setup,
        Err(problem) => {
            table.notices.write(Notice::BadLink(problem));
            return;
        }
    };
    table.settings.count_codes |= launch.count;
    if let Some(setup) = setup {
        table.start(setup);
        table.finish_puzzle_at_once();
        if let Some(question @ Panel::AskReplace(_, mode)) = table.session.panel() {
            // The question is about this match, so it stands behind the question.
            table.show(mode);
            table.open(question);
        }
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
            Action::Reply(reply) => self.reply(reply),
            Action::Post(post) => self.post(post),
            Action::Transfer(step) => _ = self.happened.write(Happened::TransferAsked(step)),
            Action::Start(setup) => self.start(setup),
            Action::Replace(setup) => self.replace(setup),
            Action::Continue(mode) => self.show(mode),
            Action::Again => self.again(),
            Action::Leave => {
                self.session.show(None);
                self.happened.write(Happened::Navigated);
            }
            Action::Open(panel) => self.open(panel),
            Action::Back => {
                self.forget_digit();
                if self.session.close_panel() {
                    self.happened.write(Happened::Navigated);
                }
            }
            Action::Set(change) => match self.settings.apply(change) {
                Ok(()) => _ = self.happened.write(Happened::Changed(change)),
                Err(cause) => _ = self.notices.write(Notice::ImpossibleBoard(cause)),
            },
            Action::Read => _ = self.happened.write(Happened::Read),
            Action::Next => {
                if let Some(game) = self.session.game_mut().filter(|game| game.is_explaining()) {
                    game.kind = Kind::Guide { explaining: false };
                    self.happened.write(Happened::Navigated);
                }
            }
            Action::Quit => _ = self.exit.write(AppExit::Success),
        }
    }

    /// A help that is on while there are clues to help with marks the match for good.
    fn note_help(&mut self) {
        let is_helped = |game: &Game| {
            game.takes_automatic_help() && game.is_guessing() && !game.round.clues().is_empty()
        };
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
            self.history.record(old, self.today.0);
        }
        self.settings.has_played = true;
        self.session.keep(game);
        self.show(mode);
    }

    pub(super) fn show(&mut self, mode: Mode) {
        self.session.show(Some(mode));
        self.happened.write(Happened::Opened);
    }

    pub(super) fn play(&mut self, mut played: Move) {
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
        let (hiding, is_for_a_friend) =
            (game.round.phase() == Phase::Hiding, game.kind == Kind::Invite);
        match game.apply(played) {
            Ok(event) => {
                // A move that was made in a panel is to be seen on the board.
                self.session.close_panels();
                self.happened.write(Happened::Moved {
                    event,
                    hiding,
                    dropped: matches!(played, Move::Put(..)),
                });
                if event == Event::Hidden && is_for_a_friend {
                    self.share();
                }
            }
            Err(refusal) => _ = self.happened.write(Happened::Refused(refusal)),
        }
    }
}
