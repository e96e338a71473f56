//! The page on which a name is typed: on any keyboard, or on its own keys with a gamepad.

use code_breaker_links::Name;
use code_breaker_messages::Language;

use super::NameAction;
use crate::{features::prelude::*, ui::words::series};

/// Shows the name that the player's links carry, and leads to changing it.
pub fn signature(pages: &Pages) -> Button {
    let button = |text: Phrase| Button::new(text, Panel::Name(Whose::Own)).lead(Icon::Pencil);
    match pages.settings.name.trimmed() {
        name if name.is_empty() => button(t!("add-your-name")),
        name => {
            let text = t!("signed-as", name = name.to_string());
            let spoken = Some(words::commas([text.clone(), t!("change-name")]));
            Button { spoken, ..button(text) }
        }
    }
}

pub fn name(pages: &Pages, whose: Whose) -> Page {
    let title = match whose {
        Whose::Own => t!("your-name"),
        Whose::Player(player) => series::unnamed(player),
    };
    let alphabet = Language::current().fact("alphabet");
    let others = [
        Button::new(t!("key-space"), NameAction::Type(' ')).icon(Icon::Space),
        Button::new(t!("erase"), NameAction::Erase).icon(Icon::Erase),
    ];
    let letters = alphabet.chars().map(|letter| Button::new(letter, NameAction::Letter(letter)));
    let cells = letters.chain(others).map(Cell::Button).collect();
    let field = Block::field(title.clone(), pages.settings.name_of(whose));
    let done = Button::new(t!("done"), Action::Back).id("done").primary();
    let blocks = vec![
        Block::Columns { left: vec![field], right: vec![Block::buttons(vec![done])], share: 0.68 },
        Block::grid(if pages.viewport.is_low() { 14 } else { 7 }, Vec::new(), cells),
        Block::note(t!("name-limit", most = Name::MOST_CHARACTERS)),
    ];
    Page { width: 470.0, ..Page::new(title, Emblem::Pair, blocks) }
}
