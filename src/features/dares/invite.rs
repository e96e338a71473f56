//! Building a code to send to a friend.

use code_breaker_core::Match;
use code_breaker_links::Key;

use crate::{
    app::{BoardRules, PieceStyle},
    features::{Kind, Mode, Setup},
    play::{Context, Game, Start, description::*},
};

pub fn start(board: BoardRules) -> Start {
    Start::Match(hiding(board, Kind::Invite))
}

/// The next code of a series, whose pieces look as the last one's did.
pub fn start_after(board: BoardRules, after: Key, context: &Context) -> Start {
    let style = (context.exchange)(after).map(PieceStyle::of_exchange).unwrap_or_default();
    Start::Match(Game { style, ..hiding(board, Kind::Counter(after)) })
}

fn hiding(board: BoardRules, kind: Kind) -> Game {
    Game::new(kind, board.level(), Match::hiding(board.rules).with_strictness(board.strict))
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
