//! The list of languages, each under its own name.

use code_breaker_messages::Language;

use crate::{
    app::Change,
    features::{Action, Panel, parts::open},
    ui::{Block, Button, Drawing, Emblem, Icon, Page, Phrase, t},
};

/// The globe lets a player find it who cannot read the rest.
pub fn button() -> Button {
    open(t!("language"), Panel::Language).lead(Icon::Globe)
}

pub fn languages() -> Page {
    let choice = |language: Language| {
        let is_current = language == Language::current();
        let button =
            Button::new(Phrase::fixed(language.name()), Action::Set(Change::Language(language)));
        Button { preferred: is_current, ..button.chosen(is_current) }
    };
    let blocks = vec![
        Block::picture(Drawing::Emblem(Emblem::Globe)),
        Block::buttons(Language::offered().into_iter().map(choice).collect()),
    ];
    Page::new(t!("language"), Emblem::Globe, blocks)
}
