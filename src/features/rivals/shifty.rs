//! Against the codemaker who has no code.

use code_breaker_core::{Answerer, Match};

use crate::{
    app::Level,
    features::{Kind, Mode, Setup},
    play::{Context, Game, Start, description::*},
};

pub fn start(level: Level, seed: Option<u64>, context: &Context) -> Start {
    let round = Match::shifty(level.rules(), seed.unwrap_or(context.seed));
    Start::Match(Game::new(Kind::Shifty, Some(level), round))
}

pub fn describe(game: &Game) -> Description {
    let seed =
        if let Answerer::Shifty { seed } = game.round.answerer() { Some(seed) } else { None };
    Description {
        mode: Mode::Shifty,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Shifty],
        rows: Rows::Free,
        rival: Some(Character::Shifty),
        rounds: None,
        help: Help::All,
        record: Record::Listed(Played::Shifty(seed)),
        gives_stars: true,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: Setup::Shifty { level: game.level.unwrap_or_default(), seed: None },
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "shifty-codemaker",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "shared-shifty",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}
