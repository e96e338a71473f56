//! What follows from the clues, and why, in the steps that a person would take.
//! `docs/reasons.md` lists the reasons.

mod argument;
mod cases;
mod claims;
mod fact;
mod measure;
mod naming;
mod plan;
mod reason;
mod search;
mod suppose;
mod tally;
mod teach;
mod technique;
mod write_up;

pub use cases::{Case, CaseEnd, Cases, Split};
pub(crate) use claims::Claims;
pub use fact::Fact;
pub(crate) use measure::{Measure, Table};
pub use reason::{Clash, Consequence, Contradiction, Explanation, Reason, Step, Teaching};
pub(crate) use teach::steps_to_code;
pub use technique::Technique;
pub(crate) use technique::counts_solve;

use crate::{Job, Position, solver::Meter};
use search::Search;

impl Position {
    /// The simplest reasoning that tells something new, or `None` if nothing certain is left to
    /// explain, or if the clues conflict.
    ///
    /// `shown` holds the steps given earlier in this match, whose facts need no second proof.
    /// `noted` is what the player believes. It is never a premise, and only stops a fact from being
    /// new. If all news is more than three steps away, the result is the first steps towards it.
    ///
    /// ```
    /// use code_breaker_core::{Answer, Clue, Fact, Position, Reason, Rules};
    ///
    /// let clue = Clue { guess: "1122".parse()?, answer: Answer { exact: 0, misplaced: 0 } };
    /// let position = Position::new(Rules::new(4, 6, true, 10)?, &[clue])?;
    /// let steps = position.explain(&[], &[]).finish().expect("two pieces are out").steps;
    /// assert_eq!(steps[0].reason, Reason::NothingScored);
    /// assert_eq!(steps[0].facts, [Fact::Out('1'.try_into()?), Fact::Out('2'.try_into()?)]);
    /// assert_eq!(position.explain(&steps, &[]).finish(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, shown: &[Step], noted: &[Fact]) -> Job<Option<Explanation>> {
        let (position, shown, noted) = (self.clone(), shown.to_vec(), noted.to_vec());
        Job::new(async move {
            let meter = &mut Meter::default();
            let proven = position.proven(meter).await?;
            let table = Table::new(position.rules(), &position.clues());
            Search::new(&table, proven, shown, &noted).explain(meter).await
        })
    }

    /// What all the codes that fit agree on. It tells the search where to look, and is no reason.
    async fn proven(&self, meter: &mut Meter) -> Option<Claims> {
        let mut shared: Option<Claims> = None;
        self.each_fitting(meter, |code| {
            let claims = Claims::of_code(code);
            shared = Some(shared.map_or(claims, |shared| shared & claims));
        })
        .await;
        shared
    }
}
