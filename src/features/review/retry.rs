//! A reviewed match, played again from one of its rows.

use code_breaker_core::journey::Lock;

use crate::{
    features::{Kind, Mode, Setup},
    play::{Context, Game, Start, description::*},
};

pub fn start(context: &Context) -> Start {
    let again = |game: Game| {
        let kind = game.lock().map_or(Kind::Retry, Kind::LockRetry);
        Start::Match(Game { style: game.style, ..Game::new(kind, game.level, game.round) })
    };
    (context.reviewed)().map_or(Start::Nothing, again)
}

pub fn describe(game: &Game) -> Description {
    Description {
        mode: Mode::Retry,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given, Codemaker::Shifty],
        rows: Rows::Free,
        rival: Codemaker::Shifty.answers_as(game.round.answerer()).then_some(Character::Shifty),
        rounds: None,
        help: Help::All,
        record: Record::Nothing,
        gives_stars: false,
        sets_level: false,
        keeps_untouched: false,
        reopens: never,
        next: game.same_board(),
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "name-replay",
            subtitle: "subtitle-rules",
            introduction: "introduction-short",
            shared: "name-replay",
            loses: "loses-match",
            new_match: "new-game",
            prompt: None,
            tells_repeats: true,
            detail: Detail::None,
        },
    }
}

/// It leads back to the lock.
pub fn describe_at_lock(game: &Game, lock: Lock) -> Description {
    let (replay, name) = (describe(game), "name-lock-replay");
    Description {
        next: Setup::Lock(lock),
        offer: Offer { label: "try-again", leads_to: Then::Again },
        words: Words {
            name,
            shared: name,
            new_match: "try-again",
            detail: Detail::Lock(lock),
            ..replay.words
        },
        ..replay
    }
}
