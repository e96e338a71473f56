//! What a beat of a hint, or a try of the review, draws on the board.

use code_breaker_core::{Fact, RowMark};

/// One piece of a played row. Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub slot: usize,
}

/// One or both of a row's badges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badges {
    Exact,
    Misplaced,
    Both,
}

/// The sign on a lit piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// It is only kept in view.
    Background,
    /// A ring, with no sign.
    Plain,
    /// One of the player's own marks.
    Mark(RowMark),
    /// A mark that rests on what is supposed.
    Ghost(RowMark),
}

/// How a clue changed from one row to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub from: usize,
    pub to: usize,
    pub badges: Badges,
    pub by: i8,
}

/// A clue that a supposition or a guess cannot meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broken {
    pub row: usize,
    pub badges: Badges,
    /// What the badges would have to add up to instead.
    pub would_be: u8,
}

/// Whatever it does not name is dimmed, unless it names nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub pieces: Vec<(Place, Tag)>,
    /// By row.
    pub badges: Vec<(usize, Badges)>,
    /// Pairs of pieces that are compared.
    pub joins: Vec<(Place, Place)>,
    pub change: Option<Change>,
    /// What is supposed, and what would follow. They are ghosts on the drums.
    pub ghosts: Vec<Fact>,
    pub broken: Option<Broken>,
    /// The notes that it uses.
    pub given: Vec<Fact>,
    /// What it proves. The drums show it.
    pub concluded: Vec<Fact>,
}

impl Picture {
    /// With the pieces and badges of another.
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.pieces.extend(other.pieces);
        self.badges.extend(other.badges);
        self
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether its ghosts show. Under a conclusion, one would seem to deny it.
    pub fn is_supposing(&self) -> bool {
        !self.ghosts.is_empty() && self.concluded.is_empty()
    }

    pub fn is_about(&self, row: usize) -> bool {
        self.badges_of(row).is_some() || self.pieces.iter().any(|(place, _)| place.row == row)
    }

    pub fn has_mark_at(&self, place: Place) -> bool {
        self.pieces
            .iter()
            .any(|&(lit, tag)| lit == place && matches!(tag, Tag::Mark(_) | Tag::Ghost(_)))
    }

    pub fn lights(&self, place: Place) -> bool {
        self.pieces.iter().any(|&(lit, _)| lit == place)
            || self.joins.iter().any(|&(one, other)| one == place || other == place)
    }

    pub fn badges_of(&self, row: usize) -> Option<Badges> {
        let changed = self.change.iter().flat_map(|it| [(it.from, it.badges), (it.to, it.badges)]);
        let broken = self.broken.map(|it| (it.row, it.badges));
        let all = self.badges.iter().copied().chain(changed).chain(broken);
        let own = all.filter(|&(lit, _)| lit == row).map(|(_, badges)| badges);
        own.reduce(|one, other| if one == other { one } else { Badges::Both })
    }
}
