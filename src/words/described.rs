//! The words that a mode's description names.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{board, modes, rules};
use crate::modes::{Detail, Game, MessageId};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("../../assets/locales/en/modes.ftl");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).expect("the messages are valid");
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
});

pub fn message(id: MessageId) -> String {
    format(id, &FluentArgs::new())
}

fn format(id: MessageId, arguments: &FluentArgs) -> String {
    let pattern = ENGLISH.get_message(id).and_then(|message| message.value());
    pattern
        .map_or(id.into(), |it| ENGLISH.format_pattern(it, Some(arguments), &mut Vec::new()).into())
}

fn arguments(game: &Game) -> FluentArgs<'static> {
    let mut arguments = FluentArgs::new();
    let strict = if game.is_strict_by_choice() { ", strict" } else { "" };
    arguments.set("level", board(game.level));
    arguments.set("rules", format!("{}{strict}", rules(game.round.rules())));
    arguments.set("codes", game.round.rules().code_count());
    arguments.set("tries", game.own_tries());
    match game.description().words.detail {
        Detail::None => {}
        Detail::Date(date) => {
            arguments.set("date", modes::date(date));
            arguments.set("day", date.to_string());
        }
        Detail::Number(number) => arguments.set("number", number),
        Detail::Grade(grade) => arguments.set("number", grade.number()),
        Detail::Strength(strength) => arguments.set("strength", modes::strength(strength)),
    }
    arguments
}

pub fn name(game: &Game) -> String {
    format(game.description().words.name, &arguments(game))
}

pub fn subtitle(game: &Game) -> String {
    let id =
        if game.level.is_some() { game.description().words.subtitle } else { "subtitle-rules" };
    format(id, &arguments(game))
}

/// A message that may also hold the match's name and subtitle.
pub fn about(game: &Game, id: MessageId) -> String {
    let mut arguments = arguments(game);
    arguments.set("name", name(game));
    arguments.set("subtitle", subtitle(game));
    format(id, &arguments)
}
