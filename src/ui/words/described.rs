//! The words that a mode's description names.

use code_breaker_messages::Argument;

use super::{Phrase, board, rules, tagged};
use crate::play::{Game, MessageId};

pub fn message(id: MessageId) -> Phrase {
    Phrase::of(id, &[])
}

/// `tests/messages.rs` has the same names.
fn arguments(game: &Game) -> Vec<(&'static str, Argument)> {
    let mut arguments = vec![
        ("level", board(game.level).into()),
        ("rules", tagged(game, rules(game.state.rules())).into()),
        ("codes", game.state.rules().code_count().into()),
        ("tries", game.own_tries().into()),
    ];
    arguments.extend(game.mode().arguments(game));
    arguments
}

pub fn name(game: &Game) -> Phrase {
    Phrase::of(game.description().words.name, &arguments(game))
}

pub fn subtitle(game: &Game) -> Phrase {
    match game.level {
        Some(_) => Phrase::of(game.description().words.subtitle, &arguments(game)),
        None => tagged(game, rules(game.state.rules())),
    }
}

/// A message that may also hold the match's name and subtitle.
pub fn about(game: &Game, id: MessageId) -> Phrase {
    let mut arguments = arguments(game);
    arguments.extend([("name", name(game).into()), ("subtitle", subtitle(game).into())]);
    Phrase::of(id, &arguments)
}
