//! How the pieces are drawn and named.

use std::cell::Cell;

use code_breaker_messages::Mention;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PieceStyle {
    #[default]
    Symbols,
    /// Each piece is the digit of its key.
    Digits,
}

thread_local! {
    static CURRENT: Cell<PieceStyle> = Cell::default();
}

impl PieceStyle {
    pub const ALL: [Self; 2] = [Self::Symbols, Self::Digits];

    pub fn of(has_digits: bool) -> Self {
        if has_digits { Self::Digits } else { Self::Symbols }
    }

    /// That of the match on screen. Like the language it belongs to the thread, so that no peg and
    /// no sentence can miss it.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn enter(self) {
        CURRENT.set(self);
        Mention::set_digits(self == Self::Digits);
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// What the pegs are made of. Every set has the same colours and symbols, at the same size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PieceSet {
    #[default]
    Enamel,
    Gems,
    Sweets,
    Wood,
    Medals,
}

impl PieceSet {
    pub const ALL: [Self; 5] = [Self::Enamel, Self::Gems, Self::Sweets, Self::Wood, Self::Medals];
}
