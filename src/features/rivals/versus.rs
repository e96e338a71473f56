//! Two players, with the computer as the second.

use code_breaker_core::{Match, Player, Series, Strength};

use crate::{
    app::Level,
    features::{Kind, Mode, Setup, two_players::mode::Pairing},
    play::{Game, Start, description::*},
};

pub fn start(level: Level, strength: Strength) -> Start {
    let kind = Kind::Versus(Series::default(), strength);
    Start::Match(Game::new(kind, Some(level), Match::hiding(level.rules())))
}

fn next_round(game: &Game, seed: u64) -> Game {
    let (Kind::Versus(earlier, strength), rules) = (game.kind, game.round.rules()) else {
        unreachable!("only this mode's description leads here")
    };
    let series = earlier.after(&game.round);
    let round = match series.hider() {
        Player::One => Match::hiding(rules),
        Player::Two => Match::seeded(rules, seed),
    };
    Game::new(Kind::Versus(series, strength), game.level, round)
}

pub fn describe(game: &Game, earlier: Series, strength: Strength) -> Description {
    let person_hides = earlier.hider() == Player::One;
    Description {
        mode: Mode::Versus,
        guesser: if person_hides { Guesser::Computer(strength) } else { Guesser::Person },
        codemakers: if person_hides { &[Codemaker::Hider] } else { &[Codemaker::Given] },
        rows: Rows::Free,
        rival: Some(Character::Computer(strength)),
        rounds: Some(Rounds {
            earlier,
            pairing: Pairing::default(),
            second_player: "player-computer",
            next: next_round,
        }),
        help: if person_hides { Help::None } else { Help::All },
        record: if person_hides {
            Record::Nothing
        } else {
            Record::Listed(Played::AgainstComputer)
        },
        gives_stars: false,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: Setup::Versus(game.level.unwrap_or_default(), strength),
        offer: Offer::NEXT_ROUND,
        words: Words {
            name: "take-turns",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: if person_hides { "shared-computer" } else { "shared-two-players" },
            loses: "loses-rounds",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}
