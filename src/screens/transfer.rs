//! Exporting and importing the save.

use super::{Block, Page};
use crate::{
    play::{Action, Gains, TransferStep},
    storage::Transfer,
    ui::Button,
    words::{label, transfer},
};

fn button(text: &str, step: TransferStep) -> Button {
    Button::new(text, Action::Transfer(step))
}

pub fn files(state: &Transfer) -> Page {
    let mut blocks = vec![
        Block::Text(transfer::ABOUT.into()),
        Block::Buttons(vec![
            button(label::EXPORT, TransferStep::Export).primary(),
            button(label::IMPORT, TransferStep::Choose),
        ]),
    ];
    if let Some((folder, names)) = &state.found {
        blocks.push(Block::Note(transfer::found(folder, names.len())));
        let rows = names
            .iter()
            .enumerate()
            .map(|(index, name)| vec![button(name, TransferStep::Open(index))]);
        blocks.extend(rows.map(Block::Buttons));
    }
    Page::new(label::TRANSFER, blocks)
}

pub fn preview(gains: Gains) -> Page {
    let mut blocks: Vec<Block> = transfer::gains(gains).into_iter().map(Block::Text).collect();
    blocks.extend([
        Block::Buttons(vec![
            button(label::IMPORT_ALL, TransferStep::Import { with_settings: true }).primary(),
        ]),
        Block::Buttons(vec![button(
            label::IMPORT_MATCHES,
            TransferStep::Import { with_settings: false },
        )]),
    ]);
    Page::new(label::IMPORT, blocks)
}
