//! The first lesson begins with a guided match, whose rows `lesson` sets.

use super::script as lesson;
use crate::{
    app::Level,
    features::{Kind, Mode, Setup},
    play::{Game, Start, description::*},
};

pub fn start(level: Level) -> Start {
    Start::Match(Game::new(Kind::Guide { explaining: false }, Some(level), lesson::round()))
}

pub fn describe(explaining: bool) -> Description {
    Description {
        mode: Mode::Guide,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Taught { explaining },
        rival: None,
        rounds: None,
        help: Help::None,
        record: Record::Lesson { is_last: false },
        gives_stars: false,
        sets_level: false,
        keeps_untouched: true,
        reopens: |old, new| old.is_unfinished() && new.is_taught(),
        next: Setup::LittleLock(0),
        offer: Offer { label: "next", leads_to: Then::Again },
        words: Words {
            name: "learn-to-play",
            subtitle: "subtitle-open-code",
            introduction: "introduction-guide",
            shared: "learn-to-play",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: false,
            detail: Detail::None,
        },
    }
}
