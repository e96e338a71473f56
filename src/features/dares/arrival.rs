//! Opens what a friend has sent.

use bevy::prelude::*;
use code_breaker_links::{Arrival, Exchanges, Key, Letter, Side, Turn};

use crate::{
    app::{Notice, Settings},
    features::{Action, Panel, Setup},
    play::{Game, History, Starter},
};

/// A dare or a reply has been pasted or typed.
#[derive(Message)]
pub struct Arrived(pub Letter);

/// A letter that goes on from a dare that this device does not know, until the player has said whose that was.
#[derive(Resource, Default)]
pub struct StrayReply(pub Option<Letter>);

/// Whether someone who has never played is about to begin this match.
pub fn needs_primer(game: &Game, settings: &Settings, history: &History) -> bool {
    !settings.has_learned && history.kept().end == 0 && game.is_untouched()
}

pub fn receive(
    mut arrivals: MessageReader<Arrived>,
    mut actions: MessageReader<Action>,
    mut starter: Starter,
) {
    arrivals.read().for_each(|Arrived(letter)| starter.receive(letter));
    for action in actions.read() {
        match *action {
            Action::Resume(key) => starter.resume(key),
            Action::Claim(is_own) => starter.claim(is_own),
            _ => {}
        }
    }
}

impl Starter<'_> {
    pub fn receive(&mut self, letter: &Letter) {
        let arrival = self.history.change_exchanges(|list| list.receive(letter));
        self.follow(arrival, letter);
    }

    fn follow(&mut self, arrival: Arrival, letter: &Letter) {
        match arrival {
            Arrival::ToPlay(key) => self.resume(key),
            Arrival::Played(key) => {
                self.notices.write(Notice::PlayedBefore);
                self.show_result(key);
            }
            Arrival::Answered(key) => self.open(Panel::Exchange(key)),
            Arrival::Own(key) => {
                self.notices.write(Notice::OwnLink);
                self.open(Panel::Exchange(key));
            }
            Arrival::Stray => {
                self.stray.0 = Some(letter.clone());
                self.open(Panel::StrayReply);
            }
        }
    }

    fn claim(&mut self, is_own: bool) {
        let Some(letter) = self.stray.0.take() else { return };
        self.navigator.close_panels(|panel| panel == Panel::StrayReply);
        let take_in = if is_own { Exchanges::claim } else { Exchanges::overhear };
        let arrival = self.history.change_exchanges(|list| take_in(list, &letter));
        self.follow(arrival, &letter);
    }

    fn resume(&mut self, key: Key) {
        let answers = self.history.answers_from([].into_iter());
        self.history.add(answers);
        match self.history.exchanges().get(key).filter(|it| it.turn() == Turn::Play) {
            Some(open) => self.start(Setup::answering(&open.letter.dare), true),
            None => self.open(Panel::Exchange(key)),
        }
    }

    /// The player's own result is on the board, and the friend's, if there is one, over it.
    fn show_result(&mut self, key: Key) {
        let Some(exchange) = self.history.exchanges().get(key) else { return };
        let (has_two, dare) = (exchange.attempts()[1].is_some(), &exchange.letter.dare);
        let is_on_the_board = dare.day.is_none() && key.side == Side::Friend;
        if is_on_the_board {
            self.start(Setup::answering(dare), true);
        }
        if has_two || !is_on_the_board {
            self.open(Panel::Exchange(key));
        }
    }
}
