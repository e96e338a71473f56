//! The words that a mode's description names.

use code_breaker_messages::Argument;

use super::{Phrase, board, calendar, modes, rules, strictly};
use crate::{
    features::coach,
    play::{Detail, Game, MessageId},
};

pub fn message(id: MessageId) -> Phrase {
    Phrase::of(id, &[])
}

/// `tests/messages.rs` has the same names.
fn arguments(game: &Game) -> Vec<(&'static str, Argument)> {
    let mut arguments = vec![
        ("level", board(game.level).into()),
        ("rules", strictly(game, rules(game.round.rules())).into()),
        ("codes", game.round.rules().code_count().into()),
        ("tries", game.own_tries().into()),
    ];
    match game.description().words.detail {
        Detail::None => {}
        Detail::Date(date) => arguments
            .extend([("date", calendar::date(date).into()), ("day", date.to_string().into())]),
        Detail::Number(number) => arguments.push(("number", number.into())),
        Detail::Grade(grade) => arguments.push(("grade", modes::grade(grade).into())),
        Detail::Strength(it) => arguments.push(("strength", modes::strength(it).into())),
        Detail::Drill(drill) => arguments.extend([
            ("number", drill.number().into()),
            ("technique", coach::technique_name(drill.technique).into()),
            ("tip", coach::technique_tip(drill.technique).into()),
        ]),
        Detail::Lock(lock) => {
            let rival = game.race().map(|(strength, _)| modes::strength(strength));
            arguments.extend([
                ("number", lock.place().into()),
                ("vault", lock.vault().number().into()),
                ("tip", coach::technique_tip(lock.vault().technique()).into()),
                ("allowed", game.round.rules().tries().into()),
                ("strength", rival.unwrap_or_default().into()),
            ]);
        }
    }
    arguments
}

pub fn name(game: &Game) -> Phrase {
    Phrase::of(game.description().words.name, &arguments(game))
}

pub fn subtitle(game: &Game) -> Phrase {
    match game.level {
        Some(_) => Phrase::of(game.description().words.subtitle, &arguments(game)),
        None => strictly(game, rules(game.round.rules())),
    }
}

/// A message that may also hold the match's name and subtitle.
pub fn about(game: &Game, id: MessageId) -> Phrase {
    let mut arguments = arguments(game);
    arguments.extend([("name", name(game).into()), ("subtitle", subtitle(game).into())]);
    Phrase::of(id, &arguments)
}
