//! Opens what a friend has sent, and keeps each dare up with its match.

use bevy::prelude::*;
use code_breaker_links::{Arrival, Key, Letter, Side, Turn};

use super::{Matches, start::Starter};
use crate::{
    action::Action,
    clock::Clock,
    history::History,
    modes::{Game, Setup},
    navigation::Panel,
    notice::Notice,
    settings::Settings,
};

/// A dare or a reply has been pasted or typed.
#[derive(Message)]
pub struct Arrived(pub Letter);

/// A reply to a dare that this device does not know, until the player has said whose that was.
#[derive(Resource, Default)]
pub struct StrayReply(pub Option<Letter>);

/// Whether someone who has never played is about to begin this match.
pub fn needs_primer(game: &Game, settings: &Settings, history: &History) -> bool {
    !settings.has_learned && history.kept().is_empty() && game.is_untouched()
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

/// Also settles a dare whose match was saved as finished just before a kill.
pub fn follow_matches(matches: Res<Matches>, clock: Res<Clock>, mut history: ResMut<History>) {
    if matches.is_changed() || history.is_changed() {
        for game in matches.by_recency() {
            if history.lags_behind(game) {
                history.catch_up_with(game, *clock);
            }
        }
    }
}

impl Starter<'_> {
    pub(super) fn receive(&mut self, letter: &Letter) {
        let now = self.clock.now;
        match self.history.exchanges_mut().receive(letter, now) {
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
        if is_own {
            let now = self.clock.now;
            let key = self.history.exchanges_mut().claim(&letter, now);
            self.open(Panel::Exchange(key));
        } else if let Some(dare) = letter.passed_on() {
            self.receive(&dare.into());
        }
    }

    fn resume(&mut self, key: Key) {
        let open = self.history.exchanges().get(key).filter(|it| it.turn() == Turn::Play);
        let Some(dare) = open.map(|it| it.letter.dare.clone()) else {
            return self.open(Panel::Exchange(key));
        };
        let of_day = dare.daily().and_then(|(level, day)| self.history.entry_of_day(level, day));
        match of_day.and_then(|entry| entry.game()) {
            Some(played) => {
                let (rows, now) = (played.attempt(), self.clock.now);
                self.history.exchanges_mut().settle(|it| *it == dare, &rows, played.id, now);
                self.open(Panel::Exchange(key));
            }
            None => self.start(Setup::answering(&dare), true),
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
