//! What each vault of the Journey holds.

use code_breaker_core::journey::Vault;

use crate::features::prelude::*;

const PRIZES: [(Treasure, Outfit); 8] = [
    (Treasure::Ruby, Outfit::Pieces(PieceSet::Gems)),
    (Treasure::Chalice, Outfit::Safe(Finish::Copper)),
    (Treasure::Pearl, Outfit::Pieces(PieceSet::Sweets)),
    (Treasure::Emerald, Outfit::Safe(Finish::Jade)),
    (Treasure::Chest, Outfit::Pieces(PieceSet::Wood)),
    (Treasure::Egg, Outfit::Safe(Finish::Plum)),
    (Treasure::Diamond, Outfit::Pieces(PieceSet::Medals)),
    (Treasure::Crown, Outfit::Safe(Finish::Onyx)),
];

pub fn of(vault: Vault) -> (Treasure, Outfit) {
    PRIZES[(vault.number() - 1) % PRIZES.len()]
}

/// `None` for those that the game starts with.
pub fn vault_with(outfit: Outfit) -> Option<Vault> {
    Vault::all().find(|&vault| of(vault).1 == outfit)
}
