//! Short puzzles on one technique.

use super::{
    Grade, Puzzle,
    builder::{self, SievedClue},
    code_sets::Catalogue,
    dice::Dice,
    grading::{Reasoner, SUPPOSING},
};
use crate::{
    Clue, Code, Job, Level, Reason, Step, Technique,
    coach::{self, Table},
    solver::Meter,
};

const MAX_ROWS: usize = 4;
const MAX_STEPS: usize = 10;
/// Few puzzles can be solved without these, so a puzzle on any technique may use them.
const BASICS: [Technique; 4] = [
    Technique::NothingScored,
    Technique::CountThem,
    Technique::RightPlace,
    Technique::OnlyPlaceLeft,
];

impl Puzzle {
    /// A puzzle of at most four rows that needs this technique.
    /// [`Position::teach`](crate::Position::teach) solves it in at most ten steps, and uses it.
    /// What a seed means may change between releases.
    pub fn practice(technique: Technique, seed: u64) -> Job<Self> {
        Job::new(async move {
            let meter = &mut Meter::default();
            // What a row lacks is only easy to see without repeats.
            let level =
                if technique == Technique::WhatIsMissing { Level::Easy } else { Level::Medium };
            let rules = level.shape().rules(Level::TRIES).expect("a level has a legal board");
            let catalogue = Catalogue::new(rules, meter).await;
            let dice = &mut Dice::for_practice(technique, seed);
            loop {
                let solution = dice.code(rules);
                let guesses = (0..MAX_ROWS).map(|_| dice.code(rules));
                let clues = first_rows(guesses, &catalogue, solution, meter).await;
                if let Some(clues) = clues
                    && drills(technique, &Table::new(rules, &clues), solution, meter)
                        .await
                        .is_some()
                {
                    let grade =
                        Reasoner::new(rules, &clues, solution).grade(SUPPOSING, meter).await;
                    let grade = Grade::ALL[usize::from(grade.unwrap_or(SUPPOSING) - 1)];
                    return Self { rules, clues, solution, grade };
                }
            }
        })
    }
}

/// The first of these guesses that only the solution fits, less any that is spare.
pub(crate) async fn first_rows(
    guesses: impl Iterator<Item = Code>,
    catalogue: &Catalogue,
    solution: Code,
    meter: &mut Meter,
) -> Option<Vec<Clue>> {
    let mut rows = Vec::new();
    for guess in guesses.take_while(|&guess| guess != solution) {
        let clue = Clue::of(solution, guess);
        rows.push(SievedClue { clue, allows: catalogue.allowed_by(clue) });
        meter.spend(rows.len() * catalogue.set_cost()).await;
        if builder::drop_spare(&mut rows) == Some(1) {
            return Some(builder::clues(&rows));
        }
    }
    None
}

/// The way to the code, if it is short and needs this technique.
pub(crate) async fn drills(
    technique: Technique,
    table: &Table,
    solution: Code,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    // Cases are a last resort, so they only come up among all the rest.
    let known = if technique == Technique::EitherWay { &Technique::ALL[..] } else { &BASICS };
    let others = Vec::from_iter(known.iter().copied().filter(|&other| other != technique));
    let allowed = [&others[..], &[technique]].concat();
    // A row that scored nothing can always be read in a longer way, but no row is spare.
    let must_be_needed = technique != Technique::NothingScored;
    // The counts are far quicker to try than the coach.
    let is_other = |reason: &Reason| others.contains(&reason.technique());
    let is_allowed = |reason: &Reason| allowed.contains(&reason.technique());
    if must_be_needed && coach::counts_solve(table, is_other, meter).await
        || technique < Technique::Suppose && !coach::counts_solve(table, is_allowed, meter).await
    {
        return None;
    }
    let (mut count, mut is_used) = (0, false);
    let suits = |reason: &Reason| {
        count += 1;
        is_used |= reason.technique() == technique;
        let is_tangled = matches!(reason, Reason::Cases { supposed: Some(_), .. });
        count <= MAX_STEPS && is_allowed(reason) && !is_tangled
    };
    coach::steps_to_code(table, solution, suits, meter).await.filter(|_| is_used)
}
