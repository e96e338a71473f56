//! A code that a friend sent.

use code_breaker_core::{Challenge, Match};

use super::{Game, Kind, Mode, Setup, Start, description::*};
use crate::level::BoardRules;

pub const FILING: Filing =
    Filing { key: Some("challenge"), tag: Some("tag-challenge"), calendar: None, is_shifty: false };

pub fn start(challenge: Challenge) -> Start {
    let board = BoardRules { rules: challenge.rules(), strict: challenge.is_strict() };
    let round = Match::new(board.rules, challenge.code()).expect("the code fits its rules");
    let round = round.with_strictness(board.strict);
    Start::Match(Game::new(Kind::Received(challenge), board.level(), round))
}

/// Also when it is finished, since its code is known. Two challenges can hide the same code, but
/// the code is all that format 1 kept to tell one by.
fn is_same(old: &Game, new: &Game) -> bool {
    let hidden = |game: &Game| (game.board(), game.round.secret_code());
    old.kind == new.kind || (old.kind == Kind::Challenge && hidden(old) == hidden(new))
}

pub fn describe(game: &Game) -> Description {
    Description {
        mode: Mode::Challenge,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::All,
        record: Record::Listed,
        gives_stars: true,
        sets_level: false,
        keeps_untouched: true,
        reopens: is_same,
        next: game.same_board(),
        offer: Offer {
            label: "challenge-back",
            leads_to: Then::Start(Setup::Invite(game.board())),
        },
        words: Words {
            name: "name-challenge",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "shared-challenge",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}

pub mod as_text {
    use code_breaker_core::Challenge;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(challenge: &Challenge, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(challenge)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Challenge, D::Error> {
        Challenge::find(&String::deserialize(from)?).map_err(Error::custom)
    }
}
