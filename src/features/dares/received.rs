//! A code that a friend sent.

use code_breaker_history::{Played, Secret};
use code_breaker_links::{Attempt, Dare, DareId, Key, Side};

use crate::features::prelude::*;

pub struct Received;

pub fn kind(id: DareId) -> Kind {
    if id.number == 0 { Kind::Received(id.challenge) } else { Kind::Dared(id) }
}

pub fn start(id: DareId, context: &Context) -> Start {
    let exchange = context.history.exchanges().get(Key { dare: id, side: Side::Friend, reply: 0 });
    if let Some(result) = exchange.and_then(Game::own_in) {
        let kept = context.matches.kept(ModeId::Challenge).filter(|it| it.state.is_over());
        return match kept.filter(|kept| is_same(kept, &result)) {
            Some(kept) => Start::Match(kept.clone()),
            None => Start::Result(result),
        };
    }
    let rows = Attempt::default();
    let game = rows.so_far(id.challenge).map(|state| Game::with_rows(kind(id), &rows, state));
    let style = exchange.map(PieceStyle::of_exchange).unwrap_or_default();
    game.map(|game| Game { style, ..game }).into()
}

/// Also when it is finished, since its code is known.
fn is_same(old: &Game, new: &Game) -> bool {
    let as_dare = |id: DareId| Dare::new(id.challenge, id.number, Default::default());
    old.kind() == new.kind() || new.dare_id().is_some_and(|id| old.answers(&as_dare(id)))
}

impl Mode for Received {
    fn describe(&self, game: &Game) -> Description {
        let words = Words { shared: "shared-challenge", ..Words::named("name-challenge") };
        let has_digits = game.style == PieceStyle::Digits;
        Description {
            listed: Some(if has_digits { Played::BullsAndCows } else { Played::Dare }),
            gives_stars: true,
            keep: Keep::Always,
            reopens: is_same,
            offer: ("challenge-back", Setup::Invite(game.board(), None).into()),
            ..Description::new(ModeId::Challenge, words, game)
        }
    }

    fn secret(&self, game: &Game) -> Option<Secret> {
        match game.kind() {
            Kind::Received(challenge) => Some(Secret::Dare(DareId { challenge, number: 0 })),
            Kind::Dared(id) => Some(Secret::Dare(id)),
            _ => None,
        }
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
