//! A round between two people at one device.

use code_breaker_core::{Match, Move, Rules, Series};
use code_breaker_history::Played;

use crate::features::prelude::*;

/// With the score before this round.
pub struct Duo(pub Series, pub Pairing);

pub fn start(level: Level, pairing: Pairing) -> Start {
    Start::Match(hiding(Series::default(), pairing, Some(level), level.rules()))
}

fn hiding(earlier: Series, pairing: Pairing, level: Option<Level>, rules: Rules) -> Game {
    let is_plain = pairing == Pairing::default();
    let kind = if is_plain { Kind::Duo(earlier) } else { Kind::Duel(earlier, pairing) };
    Game::new(kind, level, Match::hiding(rules))
}

impl Mode for Duo {
    fn describe(&self, game: &Game) -> Description {
        let Self(earlier, pairing) = *self;
        let words = Words {
            introduction: "introduction-unnamed",
            shared: "shared-two-players",
            loses: "loses-rounds",
            ..Words::named("two-players")
        };
        Description {
            codemakers: &[Codemaker::Hider],
            rounds: Some((earlier, pairing)),
            help: Help::Automatic,
            listed: Some(Played::TwoPlayers),
            sets_level: true,
            next: Setup::Duo(game.level.unwrap_or_default(), pairing),
            offer: match game.state.is_over() && pairing.ends_with(earlier.after(&game.state)) {
                true => ("who-wins", Panel::Winner.into()),
                false => ("next-round", Action::Again),
            },
            ..Description::new(ModeId::Duo, words, game)
        }
    }

    fn next_round(&self, game: &Game, _: u64) -> Option<Game> {
        Some(hiding(game.series()?, self.1, game.level, game.state.rules()))
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        match game.state.is_over() {
            true => (game.offer_button(), Some(game.share_button())),
            false => (Button::new(t!("start-guessing"), Move::Submit), None),
        }
    }
}
