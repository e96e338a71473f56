//! The pencil game: four different digits, out of ten.

use code_breaker_core::{Match, Rules};

use crate::{
    app::PieceStyle,
    features::{Kind, Mode, Setup},
    play::{Context, Game, Start, description::*},
};

pub fn rules() -> Rules {
    Rules::new(4, 10, false, 10).expect("ten digits fill four slots")
}

pub fn start(context: &Context) -> Start {
    let game = Game::new(Kind::BullsAndCows, None, Match::seeded(rules(), context.seed));
    Start::Match(Game { style: PieceStyle::Digits, ..game })
}

pub fn describe() -> Description {
    Description {
        mode: Mode::BullsAndCows,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::All,
        record: Record::Listed(Played::BullsAndCows),
        gives_stars: true,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: Setup::BullsAndCows,
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "bulls-and-cows",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "bulls-and-cows",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}
