//! Reasoning by cases, as data.

use super::{Clash, Consequence, Fact};
use crate::Piece;

/// Two or three cases, one of which must be true. Each is argued on its own, from what was known
/// or supposed before the split.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cases {
    /// Why there is no other case.
    pub split: Split,
    /// In the order to tell them.
    pub cases: Vec<Case>,
}

/// What tells the cases apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// A fact is true or it is not. The first case supposes [`Fact::In`], [`Fact::AtLeast`] or
    /// [`Fact::At`], and the second its opposite.
    Whether,
    /// Just one piece of this row's score is not yet known. Each case supposes one that it can be,
    /// as [`Fact::In`], or as [`Fact::AtLeast`] for a further one of a piece that is in.
    WhichScored(usize),
    /// Just one green of this row is not yet known. Each case supposes one that it can be, as
    /// [`Fact::At`].
    WhichGreen(usize),
    /// This piece is in and not yet placed. Each case supposes a slot that is left for it, as
    /// [`Fact::At`].
    WhichSlot(Piece),
    /// Each case supposes a piece that is left for this slot, as [`Fact::At`].
    WhichPiece(usize),
}

/// One case, followed to its end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Case {
    /// What is so in this case.
    pub supposed: Fact,
    /// What that leads to, in order. It may be empty.
    pub then: Vec<Consequence>,
    /// How it ends.
    pub end: CaseEnd,
}

/// How a case ends.
#[derive(Clone, Debug, PartialEq)]
pub enum CaseEnd {
    /// The step's fact holds. The last consequence, or else what was supposed, states it or plainly
    /// implies it, as a placed piece is in.
    Holds,
    /// The case is impossible.
    Clash(Clash),
    /// It splits again, and all those cases are impossible. This is a rare last resort.
    Cases(Cases),
}
