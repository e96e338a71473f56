//! The player's own name, and those of two players at one device.

pub mod pages;

use bevy::prelude::*;
use code_breaker_links::Name;
use code_breaker_messages::Language;

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameAction {
    Type(char),
    /// A letter from a key without Shift: a capital only where a word begins.
    Letter(char),
    Erase,
    Set(Name),
}

impl NameAction {
    pub fn id(self) -> ControlId {
        match self {
            Self::Type(' ') => "key-space".into(),
            Self::Letter(letter) => ControlId::letter("key", letter),
            Self::Erase => "erase".into(),
            Self::Type(_) | Self::Set(_) => "name".into(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, paste.in_set(FrameSet::Route));
}

fn paste(
    mut replies: MessageReader<PlatformReply>,
    shown: Shown,
    mut actions: MessageWriter<Action>,
) {
    for reply in replies.read() {
        if let (PlatformReply::Pasted(Some(text)), Some(Panel::Name(_))) = (reply, shown.panel()) {
            actions.write(NameAction::Set(Name::new(text)).into());
        }
    }
}

pub fn act(
    In(action): In<NameAction>,
    shown: Shown,
    mut settings: ResMut<Settings>,
    mut happened: MessageWriter<Happened>,
) {
    let Some(Panel::Name(whose)) = shown.panel() else { return };
    let name = settings.name_of(whose);
    let begins_a_word = name.is_empty() || name.as_str().ends_with([' ', '-']);
    let name = match action {
        NameAction::Type(typed) => name.with(typed),
        NameAction::Letter(letter) if begins_a_word => name.with(letter.to_ascii_uppercase()),
        NameAction::Letter(letter) => name.with(small(letter)),
        NameAction::Erase => name.erased(),
        NameAction::Set(name) => name,
    };
    settings.rename(whose, name);
    happened.write(Happened::Typed);
}

fn small(capital: char) -> char {
    match capital {
        'I' if Language::current().fact("alphabet").contains('İ') => 'ı',
        _ => capital.to_lowercase().next().unwrap_or(capital),
    }
}
