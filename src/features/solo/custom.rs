//! One player, on a board of their own.

use code_breaker_core::Match;

use crate::{
    app::BoardRules,
    features::{Kind, Mode},
    play::{Context, Game, Start, description::*},
};

pub fn start(board: BoardRules, seed: Option<u64>, context: &Context) -> Start {
    let round = Match::seeded(board.rules, seed.unwrap_or(context.seed));
    Start::Match(Game {
        seed,
        ..Game::new(Kind::Custom, None, round.with_strictness(board.strict))
    })
}

pub fn describe(game: &Game) -> Description {
    Description {
        mode: Mode::Custom,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::All,
        record: Record::Listed(Played::Alone),
        gives_stars: true,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: game.same_board(),
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "custom-board",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "shared-custom",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}
