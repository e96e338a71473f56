//! Exporting and importing the save.

use super::{Block, Page};
use crate::{
    action::{Action, Transfer},
    modes::Game,
    storage::Importing,
    ui::Button,
    words::{label, transfer},
};

fn button(text: &str, step: Transfer) -> Button {
    Button::new(text, Action::Transfer(step))
}

pub fn files(state: &Importing) -> Page {
    let mut blocks = vec![
        Block::Text(transfer::ABOUT.into()),
        Block::Buttons(vec![
            button(label::EXPORT, Transfer::Export).primary(),
            button(label::IMPORT, Transfer::Choose),
        ]),
    ];
    if let Some((folder, names)) = &state.found {
        blocks.push(Block::Note(transfer::found(folder, names.len())));
        let rows =
            names.iter().enumerate().map(|(index, name)| vec![button(name, Transfer::Open(index))]);
        blocks.extend(rows.map(Block::Buttons));
    }
    Page::new(label::TRANSFER, blocks)
}

pub fn preview(state: &Importing) -> Page {
    let mut blocks: Vec<Block> =
        transfer::changes(&state.changes).into_iter().map(Block::Text).collect();
    for (own, theirs) in &state.changes.conflicts {
        let choice = |text: &str, game: &Game, the_files: bool| {
            let is_chosen = the_files == state.given_up.contains(&own.mode());
            let button = button(text, Transfer::Prefer { mode: own.mode(), the_files });
            // The focus starts on the question, so that Enter does not pass it by.
            Button { preferred: true, ..button.detail(transfer::work_in(game)).chosen(is_chosen) }
        };
        blocks.extend([
            Block::Text(transfer::conflict(own)),
            Block::Buttons(vec![
                choice(transfer::KEEP_OWN, own, false),
                choice(transfer::TAKE_THEIRS, theirs, true),
            ]),
        ]);
    }
    blocks.extend([
        Block::Buttons(vec![
            button(label::IMPORT_ALL, Transfer::Import { with_settings: true }).primary(),
        ]),
        Block::Buttons(vec![button(
            label::IMPORT_MATCHES,
            Transfer::Import { with_settings: false },
        )]),
    ]);
    Page::new(label::IMPORT, blocks)
}
