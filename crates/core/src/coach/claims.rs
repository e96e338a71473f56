//! Facts as bits.
//!
//! An *atom* is a yes-or-no question about the code. A *copy* asks whether it holds a first,
//! second, … of some piece, and a *place* whether some slot holds it. A row's score then counts
//! the true atoms among its copies, and its greens those among its places.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::Fact;
use crate::{Code, Piece};

/// Six copies for each piece in the low half, and six places for each in the high half.
pub(crate) type Atoms = u128;

const WIDTH: usize = Code::MAX_LENGTH;
const LANE: u64 = (1 << WIDTH) - 1;
const FIRSTS: u64 = ((1 << (WIDTH * Piece::KINDS)) - 1) / LANE;

pub(super) const FIRST_COPIES: Atoms = FIRSTS as Atoms;
pub(super) const COPIES: Atoms = (FIRSTS * LANE) as Atoms;
pub(super) const PLACES: Atoms = COPIES << 64;

pub(super) fn of_piece(piece: Piece) -> Atoms {
    (Atoms::from(LANE) << 64 | Atoms::from(LANE)) << (WIDTH * piece.index())
}

pub(super) fn of_slot(slot: usize) -> Atoms {
    FIRST_COPIES << (64 + slot)
}

/// The atoms that are true of a code.
pub(super) fn of_code(code: Code) -> Atoms {
    let (mut copies, mut places) = (0, 0);
    for (slot, piece) in code.pieces().iter().enumerate() {
        let first = 1u64 << (WIDTH * piece.index());
        copies |= (copies & (first * LANE)) + first;
        places |= first << slot;
    }
    Atoms::from(places) << 64 | Atoms::from(copies)
}

/// The atoms of the first slots of a code, with a piece in the next.
pub(super) fn with_piece(atoms: Atoms, slot: usize, piece: Piece) -> Atoms {
    let first: Atoms = 1 << (WIDTH * piece.index());
    atoms | ((atoms & of_piece(piece) & COPIES) + first) | first << (64 + slot)
}

/// For each of these copies, the next one of its piece.
pub(super) fn next_copies(atoms: Atoms) -> Atoms {
    (atoms & COPIES) << 1 & COPIES & !FIRST_COPIES
}

/// For each of these copies, the one before it.
pub(super) fn previous_copies(atoms: Atoms) -> Atoms {
    (atoms & COPIES & !FIRST_COPIES) >> 1
}

/// The piece of each atom.
pub(super) fn pieces(atoms: Atoms) -> Vec<Piece> {
    Claims::yes(atoms).facts().map(Fact::piece).collect()
}

/// The slots that any of these places is in.
pub(super) fn slots(atoms: Atoms) -> Vec<usize> {
    (0..WIDTH).filter(|&slot| atoms & of_slot(slot) != 0).collect()
}

fn each_atom(mut atoms: Atoms) -> impl Iterator<Item = Atoms> {
    std::iter::from_fn(move || {
        let lowest = atoms & atoms.wrapping_neg();
        atoms ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Atoms said to be true, and atoms said to be false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Claims {
    pub yes: Atoms,
    pub no: Atoms,
}

impl Claims {
    pub fn yes(yes: Atoms) -> Self {
        Self { yes, no: 0 }
    }

    pub fn no(no: Atoms) -> Self {
        Self { yes: 0, no }
    }

    /// All that is true of a code.
    pub fn of_code(code: Code) -> Self {
        let yes = of_code(code);
        Self { yes, no: (COPIES | PLACES) & !yes }
    }

    /// Empty for a fact with a slot or a count that no board has.
    pub fn of_fact(fact: Fact) -> Self {
        let atom = |half: usize, index: usize| match index < WIDTH {
            true => 1 << (half + WIDTH * fact.piece().index() + index),
            false => 0,
        };
        match fact {
            Fact::Out(_) => Self::no(atom(0, 0)),
            Fact::In(_) => Self::yes(atom(0, 0)),
            Fact::AtLeast { count, .. } => Self::yes(atom(0, count.wrapping_sub(1))),
            Fact::AtMost { count, .. } => Self::no(atom(0, count)),
            Fact::At { slot, .. } => Self::yes(atom(64, slot)),
            Fact::NotAt { slot, .. } => Self::no(atom(64, slot)),
        }
    }

    pub fn of_facts<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> Self {
        facts.into_iter().fold(Self::default(), |claims, &fact| claims | Self::of_fact(fact))
    }

    /// One fact for each claim.
    pub fn facts(self) -> impl Iterator<Item = Fact> {
        self.each().filter_map(|claim| {
            let bit = claim.atoms().trailing_zeros() as usize;
            let (piece, index) = (Piece::new(bit % 64 / WIDTH)?, bit % 64 % WIDTH);
            Some(match (bit >= 64, claim.yes != 0, index) {
                (true, true, slot) => Fact::At { slot, piece },
                (true, false, slot) => Fact::NotAt { slot, piece },
                (false, true, 0) => Fact::In(piece),
                (false, false, 0) => Fact::Out(piece),
                (false, true, _) => Fact::AtLeast { piece, count: index + 1 },
                (false, false, count) => Fact::AtMost { piece, count },
            })
        })
    }

    pub fn each(self) -> impl Iterator<Item = Self> {
        each_atom(self.yes).map(Self::yes).chain(each_atom(self.no).map(Self::no))
    }

    pub fn atoms(self) -> Atoms {
        self.yes | self.no
    }

    pub fn count(self) -> u32 {
        self.atoms().count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.atoms() == 0
    }

    pub fn contains(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// Only meaningful once [completed](Self::completed).
    pub fn is_absurd(self) -> bool {
        self.yes & self.no != 0
    }

    /// Adds what goes without saying: a placed piece is in and keeps others from its slot, two of
    /// a piece include one, and a piece whose copies are all placed is nowhere else.
    pub fn completed(self) -> Self {
        let (mut held, mut lacked) = (self.yes as u64, self.no as u64);
        let (placed, mut barred) = ((self.yes >> 64) as u64, (self.no >> 64) as u64);
        // The copy of each piece that comes after its placed ones.
        let mut unplaced = FIRSTS;
        for slot in 0..WIDTH {
            let here = placed >> slot & FIRSTS;
            if here != 0 {
                barred |= (FIRSTS ^ (here & here.wrapping_neg())) << slot;
                let moved = unplaced & (here * LANE);
                held |= moved;
                unplaced = unplaced ^ moved | moved << 1 & !FIRSTS;
            }
        }
        let mut spent = 0;
        for _ in 1..WIDTH {
            held |= (held & !FIRSTS) >> 1;
            lacked |= lacked << 1 & !FIRSTS & (FIRSTS * LANE);
        }
        for copy in 0..WIDTH {
            spent |= (unplaced & lacked) >> copy & FIRSTS;
        }
        barred |= (spent * LANE) & !placed;
        Self {
            yes: Atoms::from(placed) << 64 | Atoms::from(held),
            no: Atoms::from(barred) << 64 | Atoms::from(lacked),
        }
    }

    /// Without the claims that an upper limit on a piece among them implies.
    pub fn without_looser_limits(self) -> Self {
        self - Self::no(next_copies(self.no))
    }
}

impl BitOr for Claims {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { yes: self.yes | other.yes, no: self.no | other.no }
    }
}

impl BitOrAssign for Claims {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Claims {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { yes: self.yes & other.yes, no: self.no & other.no }
    }
}

impl Sub for Claims {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { yes: self.yes & !other.yes, no: self.no & !other.no }
    }
}
