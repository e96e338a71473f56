//! The three ways to play against a character.

use code_breaker_core::{Match, Player, Series, Strength};
use code_breaker_history::Played;
use code_breaker_messages::Argument;

use crate::features::prelude::*;

/// The computer cracks the player's code.
pub struct ComputerGuesses(pub Strength);

pub fn start_watching(level: Level, strength: Strength) -> Start {
    Start::Match(Game::new(Kind::Computer(strength), Some(level), Match::hiding(level.rules())))
}

pub fn start_in_head(level: Level, strength: Strength) -> Start {
    Start::Match(Game::new(Kind::Computer(strength), Some(level), Match::in_head(level.rules())))
}

impl Mode for ComputerGuesses {
    fn describe(&self, game: &Game) -> Description {
        let again = if game.is_answered_by_hand() { Setup::InHead } else { Setup::Watch };
        let words = Words { shared: "shared-computer", ..Words::named("name-computer") };
        Description {
            computer: Some(self.0),
            codemakers: &[Codemaker::Hider, Codemaker::InHead],
            rival: Some(Character::Computer(self.0)),
            help: Help::None,
            next: again(game.level.unwrap_or_default(), self.0),
            ..Description::new(ModeId::Computer, words, game)
        }
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        vec![("strength", words::strength(self.0).into())]
    }
}

/// A series with the computer as the second player, and its score before this round.
pub struct Versus(pub Series, pub Strength);

pub fn start_versus(level: Level, strength: Strength) -> Start {
    let kind = Kind::Versus(Series::default(), strength);
    Start::Match(Game::new(kind, Some(level), Match::hiding(level.rules())))
}

impl Mode for Versus {
    fn describe(&self, game: &Game) -> Description {
        let Self(earlier, strength) = *self;
        let person_hides = earlier.hider() == Player::One;
        let words = Words {
            shared: if person_hides { "shared-computer" } else { "shared-two-players" },
            loses: "loses-rounds",
            second_player: "player-computer",
            ..Words::named("take-turns")
        };
        Description {
            computer: person_hides.then_some(strength),
            codemakers: if person_hides { &[Codemaker::Hider] } else { &[Codemaker::Given] },
            rival: Some(Character::Computer(strength)),
            rounds: Some((earlier, Pairing::default())),
            help: if person_hides { Help::None } else { Help::Automatic },
            listed: (!person_hides).then_some(Played::AgainstComputer),
            next: Setup::Versus(game.level.unwrap_or_default(), strength),
            offer: ("next-round", Action::Again),
            ..Description::new(ModeId::Versus, words, game)
        }
    }

    fn next_round(&self, game: &Game, seed: u64) -> Option<Game> {
        let (series, rules) = (game.series()?, game.state.rules());
        let state = match series.hider() {
            Player::One => Match::hiding(rules),
            Player::Two => Match::seeded(rules, seed),
        };
        Some(Game::new(Kind::Versus(series, self.1), game.level, state))
    }
}

/// The codemaker who has no code.
pub struct Shifty;

pub fn start_shifty(level: Level, seed: Option<u64>, context: &Context) -> Start {
    let state = Match::shifty(level.rules(), seed.unwrap_or(context.seed));
    Start::Match(Game::new(Kind::Shifty, Some(level), state))
}

impl Mode for Shifty {
    fn describe(&self, game: &Game) -> Description {
        let words = Words { shared: "shared-shifty", ..Words::named("shifty-codemaker") };
        Description {
            codemakers: &[Codemaker::Shifty],
            rival: Some(Character::Shifty),
            listed: Some(Played::Shifty(game.shifty_seed())),
            gives_stars: true,
            next: Setup::Shifty { level: game.level.unwrap_or_default(), seed: None },
            ..Description::new(ModeId::Shifty, words, game)
        }
    }
}
