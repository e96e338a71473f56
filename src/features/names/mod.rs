//! Types the name whose page is open.

pub mod pages;

use bevy::prelude::*;
use code_breaker_links::Name;
use code_breaker_messages::Language;

use super::{Action, Naming, Panel};
use crate::{
    app::{Happened, PlatformReply, Settings},
    play::Shown,
};

pub fn type_name(
    mut actions: MessageReader<Action>,
    mut replies: MessageReader<PlatformReply>,
    shown: Shown,
    mut settings: ResMut<Settings>,
    mut happened: MessageWriter<Happened>,
) {
    let typed = actions.read().filter_map(|action| match *action {
        Action::Name(naming) => Some(naming),
        _ => None,
    });
    let pasted = replies.read().filter_map(|reply| match reply {
        PlatformReply::Pasted(Some(text)) => Some(Naming::Set(Name::new(text))),
        _ => None,
    });
    for naming in typed.chain(pasted) {
        let Some(Panel::Name(whose)) = shown.panel() else { continue };
        let name = settings.name_of(whose);
        let begins_a_word = name.is_empty() || name.as_str().ends_with([' ', '-']);
        let name = match naming {
            Naming::Type(typed) => name.with(typed),
            Naming::Letter(letter) if begins_a_word => name.with(letter.to_ascii_uppercase()),
            Naming::Letter(letter) => name.with(small(letter)),
            Naming::Erase => name.erased(),
            Naming::Set(name) => name,
        };
        settings.rename(whose, name);
        happened.write(Happened::Typed);
    }
}

fn small(capital: char) -> char {
    match capital {
        'I' if Language::current().fact("alphabet").contains('İ') => 'ı',
        _ => capital.to_lowercase().next().unwrap_or(capital),
    }
}
