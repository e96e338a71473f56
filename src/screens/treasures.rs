//! The treasures that the player has won, and the looks that came with them.

use code_breaker_core::journey::Vault;

use super::{
    Block, Page, Pages,
    shelf::{Niche, Show},
};
use crate::{
    action::Action,
    art::Emblem,
    piece_style::PieceSet,
    prize::{self, Outfit},
    settings::Change,
    theme::Finish,
    ui::Button,
    words::{commas, journey as words, sentences, spoken, t},
};

pub fn treasures(pages: &Pages) -> Page {
    let progress = pages.history.progress();
    let niche = |vault: Vault| {
        let treasure = Some(prize::of(vault).0).filter(|_| progress.has_opened(vault));
        let name = treasure.map_or_else(|| words::vault(vault), words::treasure);
        Niche { show: Show::Treasure(treasure), name, button: None }
    };
    let found = Vec::from_iter(Vault::all().filter(|&it| progress.has_opened(it)));
    let mut left = vec![
        Block::Heading(t!("treasures-found", count = found.len(), all = Vault::COUNT)),
        Block::Shelf { columns: 4, niches: Vault::all().map(niche).collect() },
    ];
    let names = commas(found.iter().map(|&it| words::treasure(prize::of(it).0)));
    left.extend((!found.is_empty()).then(|| Block::Spoken(spoken::label(names))));
    let mut right = vec![Block::Heading(t!("your-pieces"))];
    right.extend(outfits(pages, PieceSet::ALL.map(Outfit::Pieces)));
    right.push(Block::Heading(t!("your-safe")));
    right.extend(outfits(pages, Finish::ALL.map(Outfit::Safe)));
    Page::new(t!("treasures"), Emblem::Chest, vec![Block::columns(left, right)])
}

fn outfits(pages: &Pages, outfits: [Outfit; 5]) -> Vec<Block> {
    let waits_in =
        |outfit: Outfit| outfit.vault().filter(|&it| !pages.history.progress().has_opened(it));
    let niche = |outfit: Outfit| {
        let (change, is_chosen) = match outfit {
            Outfit::Pieces(set) => (Change::PieceSet(set), set == pages.settings.piece_set),
            Outfit::Safe(finish) => (Change::Finish(finish), finish == pages.settings.finish),
        };
        let button = Button::new(words::outfit(outfit), Action::Set(change)).chosen(is_chosen);
        match waits_in(outfit) {
            Some(vault) => {
                Niche { show: Show::Outfit(outfit), name: words::vault(vault), button: None }
            }
            None => Niche {
                show: Show::Outfit(outfit),
                name: words::outfit(outfit),
                button: Some(button),
            },
        }
    };
    let waiting = sentences(outfits.into_iter().filter_map(|outfit| {
        Some(t!("outfit-waits", name = words::outfit(outfit), number = waits_in(outfit)?.number()))
    }));
    let shelf = Block::Shelf { columns: outfits.len(), niches: outfits.map(niche).into() };
    [shelf].into_iter().chain((!waiting.is_empty()).then_some(Block::Spoken(waiting))).collect()
}
