//! Two players at one device, who take turns to hide a code.

use code_breaker_core::{Match, Series};

use super::{Game, Kind, Mode, Setup, Start, description::*};
use crate::level::Level;

pub const FILING: Filing =
    Filing { key: Some("duo"), tag: Some("tag-two-players"), calendar: None, is_shifty: false };

pub fn start(level: Level) -> Start {
    Start::Match(Game::new(Kind::Duo(Series::default()), Some(level), Match::hiding(level.rules())))
}

fn next_round(game: &Game, _seed: u64) -> Game {
    let kind = Kind::Duo(game.series().unwrap_or_default());
    Game::new(kind, game.level, Match::hiding(game.round.rules()))
}

pub fn describe(game: &Game, earlier: Series) -> Description {
    Description {
        mode: Mode::Duo,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Hider],
        rows: Rows::Free,
        rival: None,
        rounds: Some(Rounds { earlier, second_player: "player-two", next: next_round }),
        help: Help::All,
        record: Record::Listed,
        gives_stars: false,
        sets_level: true,
        keeps_untouched: false,
        reopens: never,
        next: Setup::Duo(game.level.unwrap_or_default()),
        offer: Offer::NEXT_ROUND,
        words: Words {
            name: "two-players",
            subtitle: "subtitle-level",
            introduction: "introduction-unnamed",
            shared: "shared-two-players",
            loses: "loses-rounds",
            new_match: "new-game",
            prompt: None,
            tells_repeats: false,
            detail: Detail::None,
        },
    }
}
