//! Opens what a friend has sent.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_links::{Arrival, Exchanges, Key, Letter, Side, Turn};

use crate::{
    app::Notice,
    features::{Panel, Setup},
    play::Starter,
};

/// A letter that goes on from a dare that this device does not know, until the player has said whose that was.
#[derive(Resource, Default)]
pub struct StrayReply(pub Option<Letter>);

#[derive(SystemParam)]
pub struct Inbox<'w> {
    pub starter: Starter<'w>,
    stray: ResMut<'w, StrayReply>,
}

impl Inbox<'_> {
    pub fn receive(&mut self, letter: &Letter) {
        let arrival = self.starter.history.change_exchanges(|list| list.receive(letter));
        self.follow(arrival, letter);
    }

    fn follow(&mut self, arrival: Arrival, letter: &Letter) {
        match arrival {
            Arrival::ToPlay(key) => self.resume(key),
            Arrival::Played(key) => {
                self.starter.notices.write(Notice::PlayedBefore);
                self.show_result(key);
            }
            Arrival::Answered(key) => self.starter.open(Panel::Exchange(key)),
            Arrival::Own(key) => {
                self.starter.notices.write(Notice::OwnLink);
                self.starter.open(Panel::Exchange(key));
            }
            Arrival::Stray => {
                self.stray.0 = Some(letter.clone());
                self.starter.open(Panel::StrayReply);
            }
        }
    }

    pub fn claim(&mut self, is_own: bool) {
        let Some(letter) = self.stray.0.take() else { return };
        self.starter.navigator.close_panels(|panel| panel == Panel::StrayReply);
        let take_in = if is_own { Exchanges::claim } else { Exchanges::overhear };
        let arrival = self.starter.history.change_exchanges(|list| take_in(list, &letter));
        self.follow(arrival, &letter);
    }

    pub fn resume(&mut self, key: Key) {
        let answers = self.starter.history.answers_from([].into_iter());
        self.starter.history.add(answers);
        match self.starter.history.exchanges().get(key).filter(|it| it.turn() == Turn::Play) {
            Some(open) => self.starter.start(Setup::answering(&open.letter.dare), true),
            None => self.starter.open(Panel::Exchange(key)),
        }
    }

    /// The player's own result is on the board, and the friend's, if there is one, over it.
    fn show_result(&mut self, key: Key) {
        let Some(exchange) = self.starter.history.exchanges().get(key) else { return };
        let (has_two, dare) = (exchange.attempts()[1].is_some(), &exchange.letter.dare);
        let is_on_the_board = dare.day.is_none() && key.side == Side::Friend;
        if is_on_the_board {
            self.starter.start(Setup::answering(dare), true);
        }
        if has_two || !is_on_the_board {
            self.starter.open(Panel::Exchange(key));
        }
    }
}
