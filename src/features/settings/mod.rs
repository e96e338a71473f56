//! The pages of the settings and of the languages.

use code_breaker_messages::Language;

use super::prelude::*;

pub fn settings(pages: &Pages) -> Page {
    let switch = |switch: Switch| Block::switch(switch, pages.settings.is_on(switch));
    let dial = |dial: Dial| Block::dial(dial, pages.settings.value(dial));
    let helps = [Switch::CountCodes, Switch::CheckGuess, Switch::AutoNotes];
    let comforts = [Switch::Mute, Switch::Music, Switch::ReduceMotion, Switch::Rumble];
    let comforts =
        comforts.into_iter().chain(pages.abilities.fullscreen.then_some(Switch::Fullscreen));
    let look = [switch(Switch::ClassicPegs), dial(Dial::Volume)];
    let mut reading = vec![switch(Switch::ReadAloud)];
    reading.extend((pages.abilities.voice == Some(false)).then(|| Block::note(t!("no-voice"))));
    let blocks = vec![
        // First, so that it stays under the finger while the page grows.
        dial(Dial::TextSize),
        Block::columns(vec![Block::buttons(vec![language_button()])], reading),
        Block::heading(t!("help-while-you-play")),
        Block::Flow(helps.map(switch).into()),
        Block::heading(t!("look-and-sound")),
        Block::Flow(look.into_iter().chain(comforts.map(switch)).collect()),
        Block::heading(t!("theme")),
        choices(&ThemeName::ALL, pages.settings.theme, words::theme, Change::Theme),
        Block::buttons(vec![Button::new(t!("pieces-and-safe"), Panel::Treasures).lead(Icon::Gem)]),
        Block::heading(t!("your-save")),
        Block::buttons(vec![
            Button::new(t!("export-and-import"), Panel::Transfer).lead(Icon::Download),
        ]),
    ];
    Page { width: 560.0, ..Page::new(t!("settings"), Emblem::Gear, blocks) }
}

/// Each under its own name.
pub fn languages() -> Page {
    let choice = |language: Language| {
        let is_current = language == Language::current();
        let button = Button::new(Phrase::fixed(language.name()), Change::Language(language));
        Button { preferred: is_current, ..button.chosen(is_current) }
    };
    let blocks = vec![
        Block::picture(Drawing::Emblem(Emblem::Globe)),
        Block::buttons(Language::offered().into_iter().map(choice).collect()),
    ];
    Page::new(t!("language"), Emblem::Globe, blocks)
}
