//! The one piece of arithmetic under every reason: a count that is known, over atoms that are not.

use super::claims::{Atoms, Claims, next_copies, previous_copies};

/// The true atoms of `plus`, less the true atoms of `minus`, come to `value`, or fall short of it
/// by at most `slack`: what a covered piece may have added.
#[derive(Clone, Copy, Debug)]
pub(super) struct Equation {
    pub plus: Atoms,
    pub minus: Atoms,
    pub value: i32,
    pub slack: i32,
}

impl Equation {
    pub fn of(plus: Atoms, value: i32) -> Self {
        Self { plus, minus: 0, value, slack: 0 }
    }

    /// The same equation with both sides negated, which turns a floor into a ceiling.
    pub fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, value: self.slack - self.value, ..self }
    }

    pub fn within(self, atoms: Atoms) -> Self {
        Self { plus: self.plus & atoms, minus: self.minus & atoms, ..self }
    }

    /// The least that the count can be, going by what is known.
    pub fn least(self, known: Claims) -> i32 {
        // No tally has one atom on both sides, so one count serves for the two.
        let raised = self.plus & known.yes | self.minus & known.no;
        raised.count_ones() as i32 - self.minus.count_ones() as i32
    }

    /// How far the count may still rise. Negative if it is too high already.
    pub fn room(self, known: Claims) -> i32 {
        self.value - self.least(known)
    }

    /// What must hold for the count not to pass its value.
    pub fn capped(self, known: Claims) -> Claims {
        let open = !known.atoms();
        let mut forced = Claims { yes: self.minus & open, no: self.plus & open };
        // A third copy brings the second with it, so long runs are decided even with room left.
        for _ in 0..self.room(known) {
            forced.yes &= previous_copies(forced.yes);
            forced.no &= next_copies(forced.no);
        }
        forced
    }
}
