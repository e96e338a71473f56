//! Exporting and importing the save.

use std::path::Path;

use super::{Importing, TransferAction, wording};
use crate::features::{DareAction, ShareAction, Shareable, prelude::*};

fn button(text: Phrase, step: TransferAction) -> Button {
    Button::new(text, step)
}

fn progress_link() -> Button {
    Button::new(t!("progress-link"), ShareAction::Send(Shareable::Progress)).id("progress-link")
}

pub fn keep_save(persistence: Persistence) -> Page {
    let link = (Emblem::Letter, t!("keep-link"));
    let (warning, ways) = match persistence {
        Persistence::ForAVisit => (t!("keep-visit"), vec![link]),
        _ => (t!("keep-week"), vec![(Emblem::Key, t!("keep-home-screen")), link]),
    };
    let left = vec![Block::featured(Drawing::Emblem(Emblem::Hourglass), Tint::Orange, warning)];
    let ways = ways.into_iter().map(|(emblem, way)| InfoCard::note(Sign::Emblem(emblem), way));
    let buttons = [
        progress_link().lead(Icon::Share).primary(),
        button(t!("export"), TransferAction::Export).lead(Icon::Download),
    ];
    let right = ways.chain(buttons.map(|button| Block::buttons(vec![button])));
    Page::new(t!("keep-title"), Emblem::Chest, vec![Block::columns(left, right.collect())])
}

pub fn files(state: &Importing, abilities: &Abilities) -> Page {
    let tile = |button: Button, emblem: Emblem, tint: Tint| Tile {
        posture: Posture::Upright,
        ..Tile::new(Button { preferred: true, ..button }, Drawing::Emblem(emblem), tint)
    };
    let export = button(t!("export"), TransferAction::Export).detail(t!("export-detail"));
    let import = button(t!("import"), TransferAction::Choose).detail(t!("import-detail"));
    let mut blocks = vec![
        Block::note(t!("transfer-about")),
        Block::tiles(vec![
            tile(export, Emblem::Export, Tint::Green),
            tile(import, Emblem::Import, Tint::Blue),
        ]),
        Block::buttons(vec![
            progress_link()
                .detail(t!("progress-link-detail"))
                .picture(Drawing::Emblem(Emblem::Letter)),
        ]),
        Block::buttons(vec![
            Button::new(t!("paste-a-link"), DareAction::Paste).lead(Icon::Download),
        ]),
    ];
    if abilities.persistence != Persistence::Lasting {
        blocks.push(Block::buttons(vec![Button::new(t!("keep-title"), Panel::KeepSave)]));
    }
    if let Some((folder, names)) = &state.found {
        let file = |(index, name): (usize, &String)| {
            let (open, name) = (TransferAction::Open(index), Phrase::from(name.clone()));
            let file = match wording::dated(&name) {
                Some(date) => button(date, open).detail(name),
                None => button(name, open),
            };
            Block::buttons(vec![file.picture(Drawing::Emblem(Emblem::File))])
        };
        let folder = Path::new(folder).file_name().unwrap_or(folder.as_ref());
        let mut right = vec![Block::heading(t!("transfer-found", count = names.len()))];
        right.extend(names.iter().enumerate().map(file));
        let place = t!("transfer-folder", folder = folder.to_string_lossy().into_owned());
        let ways = [place].into_iter().chain(abilities.file_drop.then(|| t!("transfer-drop")));
        right.push(InfoCard::note(Sign::Emblem(Emblem::Folder), crate::ui::words::sentences(ways)));
        blocks = vec![Block::columns(blocks, right)];
    }
    Page::new(t!("export-and-import"), Emblem::Chest, blocks)
}

/// What comes in.
fn gains(Importing { changes, is_link, .. }: &Importing) -> Block {
    let counters = vec![
        (Emblem::Cup, changes.gains.matches, t!("import-counter-matches")),
        (Emblem::Flame, changes.gains.days, t!("import-counter-days")),
        (Emblem::Gem, changes.gains.puzzles, t!("import-counter-puzzles")),
        (Emblem::Hourglass, changes.unfinished.added, t!("import-counter-unfinished")),
    ];
    match wording::added(changes, *is_link) {
        Some(spoken) => Block::counters(counters, spoken),
        None => Block::picture(Drawing::Emblem(Emblem::Import)),
    }
}

pub fn preview(state: &Importing) -> Page {
    let (changes, gains) = (&state.changes, gains(state));
    let mut blocks = Vec::from_iter(wording::changed(changes).map(Block::text));
    let adds = wording::added(changes, state.is_link).is_some();
    if !adds && blocks.is_empty() && changes.unfinished.conflicts.is_empty() {
        blocks.push(Block::text(if state.is_link {
            t!("import-link-nothing")
        } else {
            t!("import-nothing")
        }));
    }
    blocks.extend(state.is_link.then(|| Block::note(t!("import-link-yours"))));
    for (own, theirs) in &changes.unfinished.conflicts {
        let choice = |text: Phrase, game: &Game, the_files: bool| {
            let is_chosen = the_files == state.given_up.contains(&own.mode_id());
            let button = button(text, TransferAction::Prefer { mode: own.mode_id(), the_files });
            // The focus starts on the question, so that Enter does not pass it by.
            Button { preferred: true, ..button.detail(wording::work_in(game)).chosen(is_chosen) }
        };
        blocks.extend([
            Block::question(wording::conflict(own, theirs)),
            Block::buttons(vec![
                choice(t!("transfer-keep-own"), own, false),
                choice(t!("transfer-take-theirs"), theirs, true),
            ]),
        ]);
    }
    blocks.extend([
        Block::buttons(vec![
            button(t!("import-with-its-settings"), TransferAction::Import { with_settings: true })
                .picture(Drawing::Emblem(Emblem::Import))
                .primary(),
        ]),
        Block::buttons(vec![
            button(t!("import-matches"), TransferAction::Import { with_settings: false })
                .picture(Drawing::Emblem(Emblem::Gear)),
        ]),
    ]);
    if adds {
        blocks = vec![Block::columns(vec![gains], blocks)];
    } else {
        blocks.insert(0, gains);
    }
    Page::new(t!("import"), Emblem::Import, blocks)
}
