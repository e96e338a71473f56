//! Two players at one device, who take turns to hide a code.

use code_breaker_core::{Match, Series};
use code_breaker_links::Name;
use serde::{Deserialize, Serialize};

use crate::{
    app::Level,
    features::{Kind, Mode, Setup},
    play::{Game, Start, description::*},
};

/// Who plays, and for how long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pairing {
    pub names: [Name; 2],
    /// How many pairs of rounds, if there is an end.
    pub pairs: Option<u8>,
}

impl Pairing {
    pub fn rounds(self) -> Option<u32> {
        self.pairs.map(|pairs| 2 * u32::from(pairs.max(1)))
    }

    pub fn ends_with(self, series: Series) -> bool {
        self.rounds().is_some_and(|rounds| series.rounds() >= rounds)
    }

    fn kind(self, earlier: Series) -> Kind {
        if self == Self::default() { Kind::Duo(earlier) } else { Kind::Duel(earlier, self) }
    }
}

pub fn start(level: Level, pairing: Pairing) -> Start {
    let kind = pairing.kind(Series::default());
    Start::Match(Game::new(kind, Some(level), Match::hiding(level.rules())))
}

fn next_round(game: &Game, _seed: u64) -> Game {
    let kind = game.pairing().kind(game.series().unwrap_or_default());
    Game::new(kind, game.level, Match::hiding(game.round.rules()))
}

pub fn describe(game: &Game, earlier: Series, pairing: Pairing) -> Description {
    let is_decided = game.round.is_over() && pairing.ends_with(earlier.after(&game.round));
    Description {
        mode: Mode::Duo,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Hider],
        rows: Rows::Free,
        rival: None,
        rounds: Some(Rounds { earlier, pairing, second_player: "player-two", next: next_round }),
        help: Help::All,
        record: Record::Listed(Played::TwoPlayers),
        gives_stars: false,
        sets_level: true,
        keeps_untouched: false,
        reopens: never,
        next: Setup::Duo(game.level.unwrap_or_default(), pairing),
        offer: if is_decided { Offer::WINNER } else { Offer::NEXT_ROUND },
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
