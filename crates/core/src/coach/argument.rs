use super::{
    claims::Claims,
    measure::{Measure, Side, Table},
    suppose::Refutation,
};

/// The effort of the easiest step.
pub(super) const EASIEST: u32 = 20;

/// A step before it is put in terms of facts.
#[derive(Clone, Debug)]
pub(super) enum Argument {
    Count(Measure, Side),
    Suppose(Refutation),
}

impl Argument {
    /// What it adds to what is known.
    pub fn forced(&self, table: &Table, known: Claims) -> Claims {
        match self {
            Self::Count(measure, side) => table.forced(*measure, *side, known),
            Self::Suppose(refutation) => match refutation.holds(table, known) {
                true => refutation.supposed.opposite() - known,
                false => Claims::default(),
            },
        }
    }

    /// How hard it is to follow. Two rows weigh about as much as two steps.
    pub fn effort(&self) -> u32 {
        EASIEST
            + match self {
                Self::Count(measure, _) => match measure {
                    Measure::Score(_) | Measure::Length => 0,
                    Measure::Greens(_) | Measure::Places(_) | Measure::Slot(_) => 1,
                    Measure::Yellows(_) => 4,
                    Measure::Lack(_) => 8,
                    Measure::ScoreChange(..) | Measure::GreenChange(..) => 20,
                    Measure::ScoreSum(..) => 26,
                },
                Self::Suppose(chain) => 20 + 20 * chain.links.len() as u32 + chain.effort(),
            }
    }
}
