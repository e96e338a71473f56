//! The hint that gets the player furthest for the least thought.

mod effort;
mod hint;
mod lemma;
mod liar;
mod planner;
mod proof;
mod prover;
mod refute;
mod route;
mod short_cut;
mod split;
mod wrong_notes;

use std::cmp::min_by_key;

use super::{
    Contradiction, Fact, Reason, Step, Teaching,
    claims::{COPIES, Claims, FIRST_COPIES, PLACES},
    counts_solve,
    measure::Table,
};
use crate::{Code, Job, Position, solver::Meter};
use hint::Question;
use liar::Doubt;
use planner::Planner;
pub use wrong_notes::Refutation;

/// What a hint aims for: a piece is in, in again, out, or in a slot.
const MAJOR: Claims = Claims { yes: COPIES | PLACES, no: FIRST_COPIES };

/// What the next steps are chosen for.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Shortest,
    /// The same, but twisted rows leave the reader less to hold on to, so there it is patient.
    Plainest,
    /// Without short cuts.
    ByTechniques,
}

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
        self.teaching(proved, noted, Way::Plainest)
    }

    /// As [`teach`](Self::teach), for a riddle that was made to show a technique, which a short cut
    /// would pass by. It keeps to the earliest techniques that lead to the code.
    pub fn teach_without_short_cuts(&self, proved: &[Fact], noted: &[Fact]) -> Job<Teaching> {
        self.teaching(proved, noted, Way::ByTechniques)
    }

    fn teaching(&self, proved: &[Fact], noted: &[Fact], way: Way) -> Job<Teaching> {
        let position = self.clone();
        let (proved, noted) = (Claims::of_facts(proved), Claims::of_facts(noted));
        Job::new(
            async move { position.next_lesson(proved, noted, way, &mut Meter::default()).await },
        )
    }

    /// The plainest way gives in to the shortest rather than be a chore.
    async fn next_lesson(
        &self,
        proved: Claims,
        noted: Claims,
        way: Way,
        meter: &mut Meter,
    ) -> Teaching {
        let (shown, first) = (self.shown(), self.lesson_by(proved, noted, way, meter).await);
        let trouble = |teaching: &Teaching| match teaching {
            Teaching::Explained(it) if it.steps.iter().any(Step::asks_for_trust) => 2,
            Teaching::Explained(it) => it.steps.iter().any(|it| it.is_a_chore(&shown.rows)).into(),
            Teaching::Unexplained => 3,
            _ => 0,
        };
        if way == Way::Plainest && !shown.is_plain() && trouble(&first) > 0 {
            let other = self.lesson_by(proved, noted, Way::Shortest, meter).await;
            return min_by_key(first, other, trouble);
        }
        first
    }

    async fn lesson_by(
        &self,
        proved: Claims,
        noted: Claims,
        way: Way,
        meter: &mut Meter,
    ) -> Teaching {
        let Some(proven) = self.proven(meter).await else { return Teaching::Conflict };
        let mut doubt = Doubt::new(self, meter).await;
        doubt.is_patient = way == Way::Plainest && !self.shown().is_plain();
        let (table, told) = (&doubt.table(&[]), proved & proven);
        let known = table.knowing(told);
        if let Some(code) = table.solution(known) {
            return Teaching::Solved(code);
        }
        let familiar = (known | noted & proven).completed();
        // Notes that hold the whole code leave no news, but they are no proof of it.
        let familiar = if table.is_solved(familiar) { known } else { familiar };
        let news = proven - familiar;
        let has_news = !(news & (MAJOR | Claims::no(PLACES))).is_empty();
        let (goals, is_thorough) = (news & MAJOR, self.is_thorough);
        let question = Question { table, proven, told, news, goals, is_thorough };
        let mut explanation = None;
        if doubt.is_open() {
            explanation = doubt.explain(question, meter).await;
        } else if has_news {
            if way == Way::ByTechniques {
                explanation = Planner::new(question).simply(meter).await.explain(meter).await;
                explanation.take_if(|it| it.steps.iter().any(|step| !step.reason.is_short()));
            }
            if explanation.is_none() {
                explanation = question.answer(meter).await;
            }
        }
        let end = if has_news { Teaching::Unexplained } else { Teaching::NothingCertain };
        explanation.map_or(end, Teaching::Explained)
    }

    /// Every step from nothing to the only code that fits, with short cuts only if counts alone do
    /// not lead to it, or a clue is twisted. `None` if there is no such code.
    pub fn worked_solution(&self) -> Job<Option<Vec<Step>>> {
        let position = self.clone();
        Job::new(async move {
            let meter = &mut Meter::default();
            let proven = position.proven(meter).await?;
            let table = &Doubt::new(&position, meter).await.table(&[]);
            table.solution(proven)?;
            if !position.shown().is_plain() {
                return position.hints_to_code(|_| true, meter).await;
            }
            let is_plain = counts_solve(table, |_| true, meter).await;
            let manner = if is_plain { Manner::ByTechniques } else { Manner::WithShortCuts };
            let question = Question::towards_the_code(table, proven);
            Some(walk(question, manner, |_| false, meter).await)
        })
    }

    /// The fewest steps to the code, if each one suits. They tell how hard a puzzle is.
    pub(crate) async fn hints_to_code(
        &self,
        suits: impl FnMut(&Step) -> bool,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        self.steps_by(Way::Shortest, suits, meter).await
    }

    /// Whether the hints that a player is given lead to the code without a chore.
    pub(crate) async fn is_well_taught(&self, meter: &mut Meter) -> bool {
        let rows = self.shown().rows;
        self.steps_by(Way::Plainest, |step| !step.is_a_chore(&rows), meter).await.is_some()
    }

    async fn steps_by(
        &self,
        way: Way,
        mut suits: impl FnMut(&Step) -> bool,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        let mut steps = Vec::<Step>::new();
        loop {
            let proved = Claims::of_facts(steps.iter().flat_map(|step| &step.facts));
            let trusted = Vec::from_iter(steps.iter().flat_map(|step| &step.trusted).copied());
            let position = self.clone().trusting(&trusted);
            match position.next_lesson(proved, Claims::default(), way, meter).await {
                Teaching::Explained(next) if next.steps.iter().all(&mut suits) => {
                    steps.extend(next.steps)
                }
                end => return matches!(end, Teaching::Solved(_)).then_some(steps),
            }
        }
    }

    /// The easiest certain fact that shows this guess cannot be the code. `None` if the guess fits,
    /// if it only fails on several pieces taken together, or if no reason is short enough.
    pub fn contradiction(&self, guess: Code) -> Job<Option<Contradiction>> {
        let position = self.clone();
        Job::new(async move {
            let meter = &mut Meter::default();
            let proven = position.proven(meter).await?;
            let table = &Doubt::new(&position, meter).await.table(&[]);
            let broken = (proven - table.start) & Claims::of_code(guess).opposite();
            let is_broken = |fact: &&Fact| !fact.holds_for(guess);
            let is_done = |step: &Step| step.facts.iter().any(|fact| is_broken(&fact));
            let (told, news, goals) = (Claims::default(), broken, broken);
            let question = Question { table, proven, told, news, goals, is_thorough: false };
            let mut steps = walk(question, Manner::ByTechniques, is_done, meter).await;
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

/// How the techniques lead to the only code that fits, if the reason suits at every step. Locks and
/// practice puzzles are chosen by it, so it argues as `teach_without_short_cuts` does.
pub(crate) async fn steps_to_code(
    table: &Table,
    code: Code,
    mut suits: impl FnMut(&Reason) -> bool,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let mut told = Claims::default();
    let is_done = |step: &Step| {
        let is_suited = suits(&step.reason);
        if is_suited {
            told |= Claims::of_facts(&step.facts);
        }
        !is_suited || table.is_solved(told)
    };
    let question = Question::towards_the_code(table, Claims::of_code(code));
    let steps = walk(question, Manner::Simply, is_done, meter).await;
    table.is_solved(told).then_some(steps)
}

#[derive(Clone, Copy)]
enum Manner {
    WithShortCuts,
    ByTechniques,
    /// By the earliest techniques that are enough.
    Simply,
}

/// The steps towards the goals, until one is enough, the code is known, or there is no other.
async fn walk(
    mut question: Question<'_>,
    manner: Manner,
    mut is_done: impl FnMut(&Step) -> bool,
    meter: &mut Meter,
) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        let known = question.table.knowing(question.told);
        (question.news, question.goals) = (question.news - known, question.goals - known);
        let explanation = match manner {
            _ if question.goals.is_empty() => None,
            Manner::WithShortCuts => question.answer(meter).await,
            Manner::ByTechniques => Planner::new(question).explain(meter).await,
            Manner::Simply => Planner::new(question).simply(meter).await.explain(meter).await,
        };
        let Some(explanation) = explanation else { return steps };
        for step in explanation.steps {
            question.told |= Claims::of_facts(&step.facts);
            let is_last = is_done(&step) || question.table.is_solved(question.told);
            steps.push(step);
            if is_last {
                return steps;
            }
        }
    }
}
