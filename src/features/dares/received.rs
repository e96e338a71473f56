//! A code that a friend sent.

use code_breaker_links::{Attempt, Dare, DareId, Key, Side};

use crate::{
    app::PieceStyle,
    features::{Kind, Mode, Setup},
    play::{Context, Game, Start, description::*},
};

pub fn kind(id: DareId) -> Kind {
    if id.number == 0 { Kind::Received(id.challenge) } else { Kind::Dared(id) }
}

pub fn start(id: DareId, context: &Context) -> Start {
    let exchange = (context.exchange)(Key { dare: id, side: Side::Friend, reply: 0 });
    if let Some(result) = exchange.and_then(Game::own_in) {
        let kept = (context.kept)(Mode::Challenge).filter(|it| it.round.is_over());
        return match kept.filter(|kept| is_same(kept, &result)) {
            Some(kept) => Start::Match(kept.clone()),
            None => Start::Result(result),
        };
    }
    let rows = Attempt::default();
    let game = rows.so_far(id.challenge).map(|round| Game::with_rows(kind(id), &rows, round));
    let style = exchange.map(PieceStyle::of_exchange).unwrap_or_default();
    game.map_or(Start::Nothing, |game| Start::Match(Game { style, ..game }))
}

/// Also when it is finished, since its code is known.
fn is_same(old: &Game, new: &Game) -> bool {
    let as_dare = |id: DareId| Dare::new(id.challenge, id.number, Default::default());
    old.kind == new.kind || new.dare_id().is_some_and(|id| old.answers(&as_dare(id)))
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
        record: Record::Listed(match game.style {
            PieceStyle::Symbols => Played::Dare,
            PieceStyle::Digits => Played::BullsAndCows,
        }),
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
