//! Sharing a result, and sending or opening a challenge.

use code_breaker_core::Challenge;

use super::{
    Block, Page, Pages,
    page::Cell,
    parts::{levels, open, start, unfinished},
};
use crate::{
    action::{Action, Share},
    level::BoardRules,
    modes::{Game, Mode, Setup},
    navigation::Panel,
    ui::{Button, Icon},
    words::{label, modes, share, spoken},
};

pub fn share(pages: &Pages, game: &Game) -> Page {
    let text = share::text(game, pages.abilities.site.as_deref());
    let status =
        pages.sharing.copied.map(|copied| if copied { share::COPIED } else { share::NOT_COPIED });
    let mut blocks = Vec::from_iter(status.map(|text| Block::Text(text.into())));
    blocks.extend([
        Block::Plate { spoken: spoken::sentence(&text), text },
        Block::Buttons(vec![Button::new(label::COPY_AGAIN, Action::Share(Share::Copy))]),
    ]);
    Page::new(label::SHARE, blocks)
}

pub fn challenges(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let mut blocks = unfinished(pages, &[Mode::Challenge, Mode::Invite]);
    blocks.push(Block::Text(modes::CHALLENGE_RULES.into()));
    blocks.extend(levels(level));
    blocks.extend([
        start(
            &blocks,
            Button::new(label::BUILD_A_CODE, Action::Start(Setup::Invite(BoardRules::of(level)))),
        ),
        Block::Heading(modes::GOT_ONE.into()),
        Block::Buttons(vec![
            Button::new(label::PASTE, Action::Share(Share::Paste)),
            open(label::TYPE_IT, Panel::Keypad),
        ]),
    ]);
    Page::new(label::CHALLENGES, blocks)
}

/// Its own keys, since a phone's keyboard is unreliable over a canvas and a gamepad has none.
pub fn keypad(typed: &str) -> Page {
    let key = |letter: char| Button::new(letter, Action::Share(Share::Type(letter)));
    let erase = Button::new(label::ERASE, Action::Share(Share::Erase)).icon(Icon::Erase);
    let cells = Challenge::ALPHABET.chars().map(key).chain([erase]).map(Cell::Button).collect();
    let blocks = vec![
        Block::Plate {
            text: modes::typed(typed, Challenge::LENGTH),
            spoken: modes::typed_aloud(typed, Challenge::LENGTH),
        },
        Block::Buttons(vec![
            Button::new(label::OPEN, Action::Share(Share::OpenChallenge)).primary(),
        ]),
        Block::Grid { columns: None, headings: &[], cells },
    ];
    Page { width: 560.0, ..Page::new(label::KEYPAD, blocks) }
}
