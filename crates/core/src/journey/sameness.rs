//! What makes two riddles feel alike.

use std::mem::{Discriminant, discriminant};

use super::make::Solved;
use crate::{Code, Piece, Reason};

/// How often each of its pieces is in, the most first: a pair and two single ones, say.
pub fn kind_of_answer(code: Code) -> [usize; Piece::KINDS] {
    let mut counts = [0; Piece::KINDS];
    code.pieces().iter().for_each(|piece| counts[piece.index()] += 1);
    counts.sort_unstable_by(|one, other| other.cmp(one));
    counts
}

/// The kinds of reason that a riddle takes, apart from plain elimination. Where that is only one,
/// how often it takes it counts too.
#[derive(Debug)]
pub struct Trick(Vec<Discriminant<Reason>>);

impl Trick {
    pub fn of(solved: &Solved) -> Self {
        let reasons = solved.steps.iter().map(|step| &step.reason);
        Self(reasons.filter(|it| !it.is_elimination()).map(discriminant).collect())
    }
}

impl PartialEq for Trick {
    fn eq(&self, other: &Self) -> bool {
        let is_within = |one: &Self, other: &Self| one.0.iter().all(|it| other.0.contains(it));
        let has_one_kind = self.0.windows(2).all(|pair| pair[0] == pair[1]);
        is_within(self, other) && is_within(other, self) && (!has_one_kind || self.0 == other.0)
    }
}
