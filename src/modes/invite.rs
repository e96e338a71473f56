//! Building a code to send to a friend.

use code_breaker_core::Match;

use super::{Game, Kind, Mode, Setup, Start, description::*};
use crate::level::BoardRules;

pub fn start(board: BoardRules, kind: Kind) -> Start {
    let round = Match::hiding(board.rules).with_strictness(board.strict);
    Start::Match(Game::new(kind, board.level(), round))
}

pub fn describe(game: &Game) -> Description {
    Description {
        mode: Mode::Invite,
        guesser: Guesser::Friend,
        codemakers: &[Codemaker::Hider],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::None,
        record: Record::Nothing,
        gives_stars: false,
        sets_level: false,
        keeps_untouched: false,
        reopens: |old, new| matches!(new.kind, Kind::Counter(_)) && while_unfinished(old, new),
        next: Setup::Invite(game.board()),
        offer: Offer { label: "new-challenge", leads_to: Then::Again },
        words: Words {
            name: "name-invite",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "name-invite",
            loses: "loses-invite",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}
