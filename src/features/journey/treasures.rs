//! The treasures that the player has won, and the looks that came with them.

use code_breaker_core::journey::Vault;

use super::{prize, wording};
use crate::features::prelude::*;

pub fn treasures(pages: &Pages) -> Page {
    let progress = pages.history.progress();
    let thumbnail = |vault: Vault| {
        let treasure = Some(prize::of(vault).0).filter(|_| progress.has_opened(vault));
        let name = treasure.map_or_else(|| wording::vault(vault), wording::treasure);
        Thumbnail { show: Show::Treasure(Place::of(vault), treasure), name, button: None }
    };
    let found = Vec::from_iter(Vault::all().filter(|&it| progress.has_opened(it)));
    let mut left = vec![
        Block::heading(t!("treasures-found", count = found.len(), all = Vault::COUNT)),
        Block::gallery(5, Vault::all().map(thumbnail).collect()),
    ];
    let names = commas(found.iter().map(|&it| wording::treasure(prize::of(it).0)));
    left.extend((!found.is_empty()).then(|| Block::spoken(spoken::label(names))));
    let mut right = vec![Block::heading(t!("your-pieces"))];
    right.extend(outfits(pages, &PieceSet::ALL.map(Outfit::Pieces)));
    right.push(Block::heading(t!("your-safe")));
    right.extend(outfits(pages, &Finish::ALL.map(Outfit::Safe)));
    Page::new(t!("treasures"), Emblem::Chest, vec![Block::columns(left, right)])
}

fn outfits(pages: &Pages, outfits: &[Outfit]) -> Vec<Block> {
    let waits_in = |outfit: Outfit| {
        prize::vault_with(outfit).filter(|&it| !pages.history.progress().has_opened(it))
    };
    let thumbnail = |outfit: Outfit| {
        let (change, is_chosen) = match outfit {
            Outfit::Pieces(set) => (Change::PieceSet(set), set == pages.settings.piece_set),
            Outfit::Safe(finish) => (Change::Finish(finish), finish == pages.settings.finish),
        };
        let button = Button::new(words::outfit(outfit), change).chosen(is_chosen);
        match waits_in(outfit) {
            Some(vault) => {
                Thumbnail { show: Show::Outfit(outfit), name: wording::vault(vault), button: None }
            }
            None => Thumbnail {
                show: Show::Outfit(outfit),
                name: words::outfit(outfit),
                button: Some(button),
            },
        }
    };
    let waiting = sentences(outfits.iter().filter_map(|&outfit| {
        Some(t!("outfit-waits", name = words::outfit(outfit), number = waits_in(outfit)?.number()))
    }));
    let columns = if outfits.len() > 5 { outfits.len().div_ceil(2) } else { outfits.len() };
    let gallery = Block::gallery(columns, outfits.iter().copied().map(thumbnail).collect());
    [gallery].into_iter().chain((!waiting.is_empty()).then_some(Block::spoken(waiting))).collect()
}
