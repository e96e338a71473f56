//! The guided first match, whose rows `lesson` sets.

use super::{Game, Kind, Mode, Start, description::*, lesson};
use crate::level::Level;

pub const FILING: Filing = Filing { key: None, tag: None, calendar: None, is_shifty: false };

/// The level is that of the match that follows.
pub fn start(level: Level) -> Start {
    Start::Match(Game::new(Kind::Guide { explaining: false }, Some(level), lesson::round()))
}

pub fn describe(game: &Game, explaining: bool) -> Description {
    Description {
        mode: Mode::Guide,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Taught { explaining },
        rival: None,
        rounds: None,
        help: Help::None,
        record: Record::Nothing,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: game.same_board(),
        offer: Offer { label: "play", leads_to: Then::Again },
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
