//! What each vault of the Journey holds.

use code_breaker_core::journey::Vault;

use crate::features::prelude::*;

const PRIZES: [(Treasure, Option<Outfit>); Vault::COUNT] = [
    (Treasure::Ruby, Some(Outfit::Pieces(PieceSet::Gems))),
    (Treasure::Chalice, Some(Outfit::Safe(Finish::Copper))),
    (Treasure::Pearl, Some(Outfit::Pieces(PieceSet::Sweets))),
    (Treasure::Emerald, Some(Outfit::Safe(Finish::Jade))),
    (Treasure::Chest, Some(Outfit::Pieces(PieceSet::Wood))),
    (Treasure::Egg, Some(Outfit::Safe(Finish::Plum))),
    (Treasure::Diamond, Some(Outfit::Pieces(PieceSet::Medals))),
    (Treasure::Crown, Some(Outfit::Safe(Finish::Onyx))),
    (Treasure::Compass, None),
    (Treasure::Watch, None),
    (Treasure::Apple, None),
    (Treasure::Fan, None),
    (Treasure::Moonstone, Some(Outfit::Pieces(PieceSet::Stars))),
];

pub fn of(vault: Vault) -> (Treasure, Option<Outfit>) {
    PRIZES[vault.number() - 1]
}

/// `None` for those that the game starts with.
pub fn vault_with(outfit: Outfit) -> Option<Vault> {
    Vault::all().find(|&vault| of(vault).1 == Some(outfit))
}
