//! Opens what a friend has sent.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_links::{Arrival, DareLink, Exchanges, Key, Side, Turn};

use crate::features::prelude::*;

/// A link that goes on from a dare that this device does not know, until the player has said whose that was.
#[derive(Resource, Default)]
pub struct StrayReply(pub Option<DareLink>);

#[derive(SystemParam)]
pub struct Inbox<'w> {
    pub starter: Starter<'w>,
    stray: ResMut<'w, StrayReply>,
}

impl Inbox<'_> {
    pub fn receive(&mut self, link: &DareLink) {
        let arrival = self.starter.history.change_exchanges(|list| list.receive(link));
        self.follow(arrival, link);
    }

    fn follow(&mut self, arrival: Arrival, link: &DareLink) {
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
                self.stray.0 = Some(link.clone());
                self.starter.open(Panel::StrayReply);
            }
        }
    }

    pub fn claim(&mut self, is_own: bool) {
        let Some(link) = self.stray.0.take() else { return };
        self.starter.navigator.close_panels(|panel| panel == Panel::StrayReply);
        let take_in = if is_own { Exchanges::claim } else { Exchanges::overhear };
        let arrival = self.starter.history.change_exchanges(|list| take_in(list, &link));
        self.follow(arrival, &link);
    }

    pub fn resume(&mut self, key: Key) {
        let answers = self.starter.history.answers_from([].into_iter());
        self.starter.history.add(answers);
        match self.starter.history.exchanges().get(key).filter(|it| it.turn() == Turn::Play) {
            Some(open) => self.starter.start(Setup::answering(&open.link.dare), true),
            None => self.starter.open(Panel::Exchange(key)),
        }
    }

    /// The player's own result is on the board, and the friend's, if there is one, over it.
    fn show_result(&mut self, key: Key) {
        let Some(exchange) = self.starter.history.exchanges().get(key) else { return };
        let (has_two, dare) = (exchange.attempts()[1].is_some(), &exchange.link.dare);
        let is_on_the_board = dare.day.is_none() && key.side == Side::Friend;
        if is_on_the_board {
            self.starter.start(Setup::answering(dare), true);
        }
        if has_two || !is_on_the_board {
            self.starter.open(Panel::Exchange(key));
        }
    }
}
