//! A match of the history, rebuilt for its review.

use code_breaker_core::Match;

use super::Game;
use crate::{
    app::Level,
    features::{Kind, Mode},
    play::description::*,
};

impl Game {
    pub fn past(level: Option<Level>, round: Match) -> Self {
        Self::new(Kind::Past, level, round)
    }
}

pub fn describe(game: &Game) -> Description {
    Description {
        mode: Mode::Past,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::All,
        record: Record::Nothing,
        gives_stars: false,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: game.same_board(),
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "name-level",
            subtitle: "subtitle-rules",
            introduction: "introduction-short",
            shared: "name-level",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: false,
            detail: Detail::None,
        },
    }
}
