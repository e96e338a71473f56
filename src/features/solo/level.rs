//! One player against a drawn code.

use code_breaker_core::Match;

use crate::{
    app::{Level, PieceStyle},
    features::{Kind, Mode, Setup},
    play::{Context, Game, Start, description::*},
};

pub fn start(level: Level, seed: Option<u64>, context: &Context) -> Start {
    let round = Match::seeded(level.rules(), seed.unwrap_or(context.seed));
    Start::Match(Game {
        seed,
        ..Game::new(Kind::Solo { seeded: seed.is_some() }, Some(level), round)
    })
}

impl Setup {
    pub fn solo(level: Level) -> Self {
        Self::Solo { level, seed: None }
    }
}

impl Game {
    /// One player against a new code, on this match's board.
    pub fn same_board(&self) -> Setup {
        match self.level {
            Some(level) => Setup::Solo { level, seed: None },
            None if self.style == PieceStyle::Digits => Setup::BullsAndCows,
            None => Setup::Custom { board: self.board(), seed: None },
        }
    }
}

pub fn describe(game: &Game, seeded: bool) -> Description {
    Description {
        mode: Mode::Solo,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Free,
        rival: None,
        rounds: None,
        help: Help::All,
        record: if seeded { Record::Listed(Played::Alone) } else { Record::Counted },
        gives_stars: true,
        sets_level: true,
        keeps_untouched: false,
        reopens: never,
        next: game.same_board(),
        offer: Offer::PLAY_AGAIN,
        words: Words {
            name: "name-level",
            subtitle: "subtitle-rules",
            introduction: "introduction-short",
            shared: "name-level",
            loses: if seeded { "loses-match" } else { "loses-counted" },
            new_match: "new-game",
            prompt: None,
            tells_repeats: false,
            detail: Detail::None,
        },
    }
}
