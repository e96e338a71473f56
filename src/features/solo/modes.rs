//! One player against a drawn code.

use code_breaker_core::{Match, Rules};
use code_breaker_history::Played;

use crate::features::prelude::*;

pub struct Solo {
    /// A match with a chosen seed is not counted.
    pub seeded: bool,
}

pub fn start(level: Level, seed: Option<u64>, context: &Context) -> Start {
    let state = Match::seeded(level.rules(), seed.unwrap_or(context.seed));
    Start::Match(Game {
        seed,
        ..Game::new(Kind::Solo { seeded: seed.is_some() }, Some(level), state)
    })
}

impl Mode for Solo {
    fn describe(&self, game: &Game) -> Description {
        let (listed, loses) = match self.seeded {
            true => (Played::Alone, "loses-match"),
            false => (Played::Counted { streak: 0 }, "loses-counted"),
        };
        let words = Words { loses, ..Words::OF_LEVEL };
        Description {
            listed: Some(listed),
            gives_stars: true,
            sets_level: true,
            ..Description::new(ModeId::Solo, words, game)
        }
    }
}

/// On a board of the player's own.
pub struct Custom;

pub fn start_custom(board: BoardRules, seed: Option<u64>, context: &Context) -> Start {
    let drawn = seed.unwrap_or(context.seed);
    match board.govern(Match::seeded(board.rules, drawn), drawn) {
        Some(state) => Start::Match(Game { seed, ..Game::new(Kind::Custom, None, state) }),
        None => Start::Refused(Notice::TooLargeForATwist),
    }
}

impl Mode for Custom {
    fn describe(&self, game: &Game) -> Description {
        let words = Words { shared: "shared-custom", ..Words::named("custom-board") };
        let plain = Description::new(ModeId::Custom, words, game);
        Description { listed: Some(Played::Alone), gives_stars: true, ..plain }
    }
}

/// The pencil game: four different digits, out of ten.
pub struct BullsAndCows;

impl BullsAndCows {
    pub fn rules() -> Rules {
        Rules::new(4, 10, false, 10).expect("ten digits fill four slots")
    }
}

pub fn start_bulls_and_cows(context: &Context) -> Start {
    let state = Match::seeded(BullsAndCows::rules(), context.seed);
    Start::Match(Game { style: PieceStyle::Digits, ..Game::new(Kind::BullsAndCows, None, state) })
}

impl Mode for BullsAndCows {
    fn describe(&self, game: &Game) -> Description {
        Description {
            listed: Some(Played::BullsAndCows),
            gives_stars: true,
            next: Setup::BullsAndCows,
            ..Description::new(ModeId::BullsAndCows, Words::named("bulls-and-cows"), game)
        }
    }

    fn instruction(&self, game: &Game) -> Option<Phrase> {
        (game.is_guessing() && game.state.clues().is_empty()).then(|| t!("bulls-rules"))
    }

    fn guidance(&self, game: &Game) -> Option<Phrase> {
        self.instruction(game)
    }
}
