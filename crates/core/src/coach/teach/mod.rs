//! The hint that gets the player furthest for the least thought.

mod effort;
mod lemma;
mod planner;
mod proof;
mod prover;
mod split;

use super::{
    Explanation, Fact, Teaching,
    claims::{COPIES, Claims, FIRST_COPIES, PLACES},
    measure::Table,
};
use crate::{Job, Position, solver::Meter};
use planner::Planner;

/// What a hint aims for: a piece is in, in again, out, or in a slot.
const MAJOR: Claims = Claims { yes: COPIES | PLACES, no: FIRST_COPIES };

impl Position {
    /// The reasoning that gets the player furthest for the least thought. Unlike
    /// [`explain`](Self::explain), it may argue by cases, and a step may cite any number of rows.
    ///
    /// `proved` holds the facts of the steps given earlier in this match. Any that the clues do not
    /// prove is ignored. `noted` is what the player believes. It is never a premise, and only stops
    /// a fact from being new.
    ///
    /// ```
    /// use code_breaker_core::{Answer, Clue, Position, Rules, Teaching};
    ///
    /// let clue = Clue { guess: "1122".parse()?, answer: Answer { exact: 0, misplaced: 0 } };
    /// let position = Position::new(Rules::new(4, 6, true, 10)?, &[clue])?;
    /// let Teaching::Explained(first) = position.teach(&[], &[]).finish() else { panic!() };
    /// assert_eq!(position.teach(&first.steps[0].facts, &[]).finish(), Teaching::NothingCertain);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn teach(&self, proved: &[Fact], noted: &[Fact]) -> Job<Teaching> {
        let position = self.clone();
        let (proved, noted) = (Claims::of_facts(proved), Claims::of_facts(noted));
        Job::new(async move {
            let meter = &mut Meter::default();
            let Some(proven) = position.proven(meter).await else { return Teaching::Conflict };
            let table = Table::new(position.rules(), &position.clues());
            let told = proved & proven;
            let known = table.knowing(told);
            if let Some(code) = table.solution(known) {
                return Teaching::Solved(code);
            }
            let familiar = (known | noted & proven).completed();
            // Notes that hold the whole code leave no news, but they are no proof of it.
            let familiar = if table.is_solved(familiar) { known } else { familiar };
            let news = proven - familiar;
            if (news & (MAJOR | Claims::no(PLACES))).is_empty() {
                return Teaching::NothingCertain;
            }
            let planner = Planner::new(&table, proven, told, news);
            let Some(plan) = planner.plan(meter).await else { return Teaching::Unexplained };
            let steps = lemma::write_up(&table, told, &plan.lemmas, meter).await;
            let mut rows: Vec<_> = steps.iter().flat_map(|step| &step.rows).copied().collect();
            rows.sort_unstable();
            rows.dedup();
            match steps.is_empty() {
                true => Teaching::Unexplained,
                false => Teaching::Explained(Explanation { steps, rows, is_minor: plan.is_minor }),
            }
        })
    }
}
