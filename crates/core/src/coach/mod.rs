//! What follows from the clues, and why, in the steps that a person would take.
//! `docs/reasons.md` lists the reasons.

mod cases;
mod claims;
mod fact;
mod lie;
mod listing;
mod measure;
mod naming;
mod reason;
mod suppose;
mod tally;
mod teach;
mod technique;

pub use cases::{Case, CaseEnd, Cases, Split};
pub(crate) use claims::Claims;
pub use fact::Fact;
pub use lie::Quarrel;
pub use listing::Listing;
pub(crate) use measure::{Measure, Side, Table};
pub use reason::{Clash, Consequence, Contradiction, Explanation, Reason, Step, Teaching};
pub use teach::Refutation;
pub(crate) use teach::steps_to_code;
pub use technique::Technique;
pub(crate) use technique::counts_solve;

use crate::{Position, solver::Meter};

impl Position {
    /// What all the codes that fit agree on. It tells the search where to look, and is no reason.
    async fn proven(&self, meter: &mut Meter) -> Option<Claims> {
        self.proven_given(Claims::default(), meter).await
    }

    /// The same for those of them that agree with these claims.
    async fn proven_given(&self, given: Claims, meter: &mut Meter) -> Option<Claims> {
        let mut shared: Option<Claims> = None;
        self.each_fitting(meter, |code| {
            let claims = Claims::of_code(code);
            if claims.contains(given) {
                shared = Some(shared.map_or(claims, |shared| shared & claims));
            }
        })
        .await;
        shared
    }
}
