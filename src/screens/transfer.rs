//! Exporting and importing the save.

use super::{Block, Page};
use crate::{
    action::{Action, Transfer},
    art::{Drawing, Emblem},
    modes::Game,
    storage::Importing,
    theme::Tint,
    ui::Button,
    words::{Phrase, t, transfer},
};

fn button(text: Phrase, step: Transfer) -> Button {
    Button::new(text, Action::Transfer(step))
}

pub fn files(state: &Importing) -> Page {
    let mut blocks = vec![
        Block::Featured(Drawing::Emblem(Emblem::Key), Tint::Blue, t!("transfer-about")),
        Block::Buttons(vec![
            button(t!("export"), Transfer::Export).primary(),
            button(t!("import"), Transfer::Choose),
        ]),
    ];
    if let Some((folder, names)) = &state.found {
        blocks.push(Block::Note(transfer::found(folder, names.len())));
        let rows = names
            .iter()
            .enumerate()
            .map(|(index, name)| vec![button(name.clone().into(), Transfer::Open(index))]);
        blocks.extend(rows.map(Block::Buttons));
    }
    Page::new(t!("export-and-import"), Emblem::Chest, blocks)
}

pub fn preview(state: &Importing) -> Page {
    let mut blocks: Vec<Block> =
        transfer::changes(&state.changes).into_iter().map(Block::Text).collect();
    for (own, theirs) in &state.changes.conflicts {
        let choice = |text: Phrase, game: &Game, the_files: bool| {
            let is_chosen = the_files == state.given_up.contains(&own.mode());
            let button = button(text, Transfer::Prefer { mode: own.mode(), the_files });
            // The focus starts on the question, so that Enter does not pass it by.
            Button { preferred: true, ..button.detail(transfer::work_in(game)).chosen(is_chosen) }
        };
        blocks.extend([
            Block::Text(transfer::conflict(own)),
            Block::Buttons(vec![
                choice(t!("transfer-keep-own"), own, false),
                choice(t!("transfer-take-theirs"), theirs, true),
            ]),
        ]);
    }
    blocks.extend([
        Block::Buttons(vec![
            button(t!("import-with-its-settings"), Transfer::Import { with_settings: true })
                .primary(),
        ]),
        Block::Buttons(vec![button(
            t!("import-matches"),
            Transfer::Import { with_settings: false },
        )]),
    ]);
    Page::new(t!("import"), Emblem::Chest, blocks)
}
