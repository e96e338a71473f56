//! "Suppose it were so": the consequences of a supposition, one count at a time.

use super::{
    claims::Claims,
    measure::{Measure, Side, Table},
};

/// The [`Meter`](crate::solver::Meter) units of one look at a measure.
pub(super) const LOOK: usize = 8;

/// One consequence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub measure: Measure,
    pub side: Side,
    pub claims: Claims,
}

impl Link {
    /// What a count that does not clash adds, if anything, and all that is imagined with it.
    pub fn draw(
        table: &Table,
        measure: Measure,
        side: Side,
        imagined: Claims,
    ) -> Option<(Self, Claims)> {
        let claims = table.forced(measure, side, imagined);
        if claims.is_empty() || table.clash(measure, imagined).is_some() {
            return None;
        }
        let (claims, next) = as_far_as_possible(imagined, claims);
        Some((Self { measure, side, claims }, next))
    }

    /// All that is imagined after it, if it holds just as it is told.
    pub fn follow(&self, table: &Table, imagined: Claims) -> Option<Claims> {
        let forced = table.forced(self.measure, self.side, imagined);
        let holds = (imagined | forced).contains(self.claims)
            && table.clash(self.measure, imagined).is_none();
        holds.then(|| (imagined | self.claims).completed())
    }
}

/// The claims, and all that is known with them. If they contradict each other, as two greens of
/// a piece that is in once, only the first are taken, and their own row then clashes.
fn as_far_as_possible(known: Claims, claims: Claims) -> (Claims, Claims) {
    let all = (known | claims).completed();
    if !all.is_absurd() {
        return (claims, all);
    }
    claims.each().fold((Claims::default(), known), |(taken, known), claim| {
        let next = (known | claim).completed();
        if next.is_absurd() { (taken, known) } else { (taken | claim, next) }
    })
}
