//! The computer cracks the player's code.

use code_breaker_core::{Match, Strength};

use crate::{
    app::Level,
    features::{Kind, Mode, Setup},
    play::{Game, Start, description::*},
};

pub fn start_watching(level: Level, strength: Strength) -> Start {
    Start::Match(Game::new(Kind::Computer(strength), Some(level), Match::hiding(level.rules())))
}

pub fn start_in_head(level: Level, strength: Strength) -> Start {
    Start::Match(Game::new(Kind::Computer(strength), Some(level), Match::in_head(level.rules())))
}

pub fn describe(game: &Game, strength: Strength) -> Description {
    let again = if game.is_answered_by_hand() { Setup::InHead } else { Setup::Watch };
    Description {
        mode: Mode::Computer,
        guesser: Guesser::Computer(strength),
        codemakers: &[Codemaker::Hider, Codemaker::InHead],
        rows: Rows::Free,
        rival: Some(Character::Computer(strength)),
        rounds: None,
        help: Help::None,
        record: Record::Nothing,
        gives_stars: false,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: again(game.level.unwrap_or_default(), strength),
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "name-computer",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "shared-computer",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::Strength(strength),
        },
    }
}
