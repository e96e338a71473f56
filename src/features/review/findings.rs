//! Judges a finished match, then works out what to hold against each of the player's own tries.

use code_breaker_core::{
    Code, Contradiction, Position, Review, SolveError, Verdict, comparison::Comparison,
};

use super::critique::{Critique, is_mistake, is_own};
use crate::features::prelude::*;

/// It is empty for a great guess, and for one that the player did not choose.
#[derive(Default)]
pub struct Finding {
    pub comparison: Option<Comparison>,
    pub critique: Option<Critique>,
}

#[derive(Default)]
pub struct Findings {
    review: Task<(Position, Code), Result<Review, SolveError>>,
    /// Which tries are the player's own. Two matches can differ in nothing else.
    own: Vec<bool>,
    /// For each try so far.
    found: Vec<Finding>,
    comparison: Task<(Position, Verdict, Code), Option<Comparison>>,
    ignored: Task<(Position, Code), Option<Contradiction>>,
}

impl Findings {
    /// Once every try has its finding.
    pub fn review(&self) -> Option<&Review> {
        let review = self.review.answer()?.as_ref().ok()?;
        (self.found.len() == review.verdicts.len()).then_some(review)
    }

    pub fn of(&self, row: usize) -> Option<&Finding> {
        self.found.get(row)
    }

    pub fn pursue(&mut self, game: Option<&Game>, budget: &mut FrameBudget) {
        let question = game.and_then(|it| Some((it.state.position(), it.state.revealed_code()?)));
        let is_new =
            self.review.pursue(question, budget, |(position, code)| position.review_in_time(*code));
        let Some(game) = game else { return };
        let own = Vec::from_iter((0..game.state.clues().len()).map(|row| is_own(game, row)));
        if is_new || own != self.own {
            (self.own, self.found) = (own, Vec::new());
        }
        while let Some(finding) = self.find_next(game, budget) {
            self.found.push(finding);
        }
    }

    /// `None` while it takes longer, and after the last.
    fn find_next(&mut self, game: &Game, budget: &mut FrameBudget) -> Option<Finding> {
        let (state, row) = (&game.state, self.found.len());
        let verdict = *self.review.answer()?.as_ref().ok()?.verdicts.get(row)?;
        if !self.own[row] {
            return Some(Finding::default());
        }
        let earlier = &state.clues()[..row];
        let before = Position::new(state.rules(), earlier).ok()?;
        let question = Some((before.clone(), verdict, state.revealed_code()?));
        self.comparison.pursue(question, budget, |(it, verdict, code)| it.compare(*verdict, *code));
        let comparison = self.comparison.answer()?.clone();
        // Going against the clues is no fault of a guess if the better one does so too.
        let better_fits = comparison.as_ref().is_some_and(|it| it.versus.best.is_possible);
        let critique = match is_mistake(&verdict) && !verdict.played.is_possible {
            true if better_fits => {
                let question = Some((before, verdict.played.guess));
                self.ignored.pursue(question, budget, |(it, guess)| it.contradiction(*guess));
                Critique::new(game, row, self.ignored.answer()?.as_ref())
            }
            true => Critique::repeating(verdict.played.guess, earlier),
            false => None,
        };
        Some(Finding { comparison, critique })
    }
}

/// For the guess that was played and for the best: how many codes give each clue, largest first.
/// A guess that can win has the winning one last.
pub fn parts(verdict: &Verdict) -> [Vec<usize>; 2] {
    let mut parts = verdict.splits();
    for (sizes, advice) in parts.iter_mut().zip([verdict.played, verdict.best]) {
        sizes.extend(advice.is_possible.then_some(1));
    }
    parts
}
