//! What each vault of the Journey holds.

use code_breaker_core::journey::Vault;

use crate::{
    app::{Finish, PieceSet},
    ui::Treasure,
};

/// A new look that comes with a treasure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outfit {
    Pieces(PieceSet),
    Safe(Finish),
}

const PRIZES: [(Treasure, Outfit); Vault::COUNT] = [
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
    PRIZES[vault.number() - 1]
}

impl Outfit {
    /// `None` for those that the game starts with.
    pub fn vault(self) -> Option<Vault> {
        Vault::all().find(|&vault| of(vault).1 == self)
    }
}
