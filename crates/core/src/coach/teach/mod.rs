//! The hint that gets the player furthest for the least thought.

mod effort;
mod lemma;
mod planner;
mod proof;
mod prover;
mod split;

use super::{
    Contradiction, Fact, Reason, Step, Teaching,
    claims::{COPIES, Claims, FIRST_COPIES, PLACES},
    measure::Table,
};
use crate::{Code, Job, Position, solver::Meter};
use planner::Planner;

/// What a hint aims for: a piece is in, in again, out, or in a slot.
const MAJOR: Claims = Claims { yes: COPIES | PLACES, no: FIRST_COPIES };

impl Position {
    /// The reasoning that gets the player furthest for the least thought.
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
            let explanation = Planner::new(&table, proven, told, news, news & MAJOR).explain(meter);
            explanation.await.map_or(Teaching::Unexplained, Teaching::Explained)
        })
    }

    /// Every step that [`teach`](Self::teach) takes from nothing to the only code that fits. `None`
    /// if there is no such code, or it cannot be explained.
    pub fn worked_solution(&self) -> Job<Option<Vec<Step>>> {
        let position = self.clone();
        Job::new(async move {
            let meter = &mut Meter::default();
            let proven = position.proven(meter).await?;
            let table = Table::new(position.rules(), &position.clues());
            steps_to_code(&table, table.solution(proven)?, |_| true, meter).await
        })
    }

    /// The easiest certain fact that shows this guess cannot be the code. `None` if the guess fits,
    /// if it only fails on several pieces taken together, or if no reason is short enough.
    pub fn contradiction(&self, guess: Code) -> Job<Option<Contradiction>> {
        let position = self.clone();
        Job::new(async move {
            let meter = &mut Meter::default();
            let proven = position.proven(meter).await?;
            let table = Table::new(position.rules(), &position.clues());
            let broken = (proven - table.start) & Claims::of_code(guess).opposite();
            let is_broken = |fact: &&Fact| !fact.holds_for(guess);
            let is_done = |step: &Step| step.facts.iter().any(|fact| is_broken(&fact));
            let mut steps = walk(&table, proven, [broken; 2], is_done, meter).await?;
            let last = steps.pop()?;
            let fact = *last.facts.iter().find(is_broken)?;
            // A later plan may have found a way round what an earlier one began.
            let mut needed = vec![last];
            for step in steps.into_iter().rev() {
                if needed.iter().flat_map(|it| &it.given).any(|it| step.facts.contains(it)) {
                    needed.insert(0, step);
                }
            }
            Some(Contradiction { fact, steps: needed })
        })
    }
}

/// How `teach` leads to the only code that fits, if the reason suits at every step.
pub(crate) async fn steps_to_code(
    table: &Table,
    code: Code,
    mut suits: impl FnMut(&Reason) -> bool,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let (proven, mut told) = (Claims::of_code(code), Claims::default());
    let is_done = |step: &Step| {
        let is_suited = suits(&step.reason);
        if is_suited {
            told |= Claims::of_facts(&step.facts);
        }
        !is_suited || table.is_solved(told)
    };
    let steps = walk(table, proven, [proven, proven & MAJOR], is_done, meter).await;
    steps.filter(|_| table.is_solved(told))
}

/// The steps towards the news, up to the one that is enough.
async fn walk(
    table: &Table,
    proven: Claims,
    [news, goals]: [Claims; 2],
    mut is_done: impl FnMut(&Step) -> bool,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let (mut steps, mut told) = (Vec::new(), Claims::default());
    loop {
        let [news, goals] = [news, goals].map(|claims| claims - table.knowing(told));
        if goals.is_empty() {
            return None;
        }
        for step in Planner::new(table, proven, told, news, goals).explain(meter).await?.steps {
            told |= Claims::of_facts(&step.facts);
            let is_last = is_done(&step);
            steps.push(step);
            if is_last {
                return Some(steps);
            }
        }
    }
}
