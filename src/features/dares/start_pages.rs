//! Building a challenge, and opening one that is pasted or typed.

use code_breaker_core::Challenge;

use super::{DareAction, typing::TypedChallenge, wording};
use crate::features::{names::pages::signature, prelude::*};

pub fn challenges(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let mut blocks = unfinished(pages, &[ModeId::Challenge, ModeId::Invite]);
    let mut left =
        vec![Block::featured(Drawing::Emblem(Emblem::Letter), Tint::Green, t!("challenge-rules"))];
    left.extend(levels(level));
    blocks.extend([
        start_button(
            &blocks,
            Button::new(t!("build-a-code"), Setup::Invite(BoardRules::of(level), None)),
        ),
        Block::question(t!("got-one")),
        Block::buttons(vec![
            Button::new(t!("paste"), DareAction::Paste).lead(Icon::Download),
            Button::new(t!("type-it"), Panel::Keypad).lead(Icon::Keys),
        ]),
        Block::buttons(vec![signature(pages)]),
    ]);
    Page::new(t!("challenge-a-friend"), Emblem::Letter, vec![Block::columns(left, blocks)])
}

/// Its own keys, since a phone's keyboard is unreliable over a canvas and a gamepad has none.
pub fn keypad(TypedChallenge(typed): &TypedChallenge) -> Page {
    let key = |letter: char| Button::new(letter, DareAction::Type(letter));
    let erase = Button::new(t!("erase"), DareAction::Erase).icon(Icon::Erase);
    let cells = Challenge::ALPHABET.chars().map(key).chain([erase]).map(Cell::Button).collect();
    let (length, open) = (Challenge::LENGTH, Button::new(t!("open"), DareAction::OpenChallenge));
    let look = if typed.chars().count() < length { Look::Waiting } else { Look::Primary };
    let blocks = vec![
        Block::picture(Drawing::Emblem(Emblem::Letter)),
        Block::drums(typed.into(), length, wording::typed_aloud(typed, length)),
        Block::grid(11, Vec::new(), cells),
        Block::buttons(vec![Button { look, ..open.primary() }]),
    ];
    Page { width: 560.0, ..Page::new(t!("type-the-challenge"), Emblem::Letter, blocks) }
}
