//! The computer's turn: its guess and its reasons, or the conflict that leaves it no guess.

use bevy::prelude::*;
use code_breaker_core::{
    Code, Explanation, Match, Move, Phase, Position, SolveError, Strength, Teaching, Technique,
    notation::with_repeats,
};

use crate::features::{answers::Answers, coach::hint::facts, prelude::*};

#[derive(Resource, Default)]
pub struct Computer {
    guess: Task<(Position, Strength, u64), Result<Code, SolveError>>,
    reason: Task<Position, Teaching>,
    count: Task<Position, usize>,
    conflict: Task<Position, Result<Code, SolveError>>,
    with_repeats: Task<Position, usize>,
}

impl Computer {
    pub fn is_thinking(&self) -> bool {
        self.guess.is_busy()
            || self.reason.is_busy()
            || self.count.is_busy()
            || self.conflict.is_busy()
            || self.with_repeats.is_busy()
    }

    /// Something that it learnt from the last answer. Cases are too long for a remark.
    pub fn reason(&self) -> Option<&Explanation> {
        let Teaching::Explained(explanation) = self.reason.answer()? else { return None };
        let mut techniques = explanation.steps.iter().map(|step| step.reason.technique());
        techniques.all(|it| it != Technique::EitherWay).then_some(explanation)
    }

    pub fn count(&self) -> Option<usize> {
        self.count.answer().copied()
    }

    /// Whether a conflict between brought clues would end if the code could repeat a piece.
    pub fn fits_with_repeats(&self) -> bool {
        self.with_repeats.answer().is_some_and(|&count| count > 0)
    }

    /// The fewest tries whose answers cannot all be right.
    pub fn conflict(&self) -> &[usize] {
        match self.conflict.answer() {
            Some(Err(SolveError::Conflict(rows))) => rows,
            _ => &[],
        }
    }
}

/// Like the coach, it is given the clues and never the code.
pub fn think(
    mut computer: ResMut<Computer>,
    mut answers: ResMut<Answers>,
    mut editor: MatchEditor,
    navigator: Navigator,
    mut budget: ResMut<FrameBudget>,
) {
    let conflicting = editor.game().filter(|game| game.state.phase() == Phase::Conflict);
    // Looking for a code that fits ends in the tries that forbid one.
    computer.conflict.pursue(conflicting.map(|it| it.state.position()), &mut budget, |position| {
        position.guess(Strength::Careful, 0)
    });
    let brought = conflicting.filter(|it| it.mode_id() == ModeId::Clues);
    let freer = brought.and_then(|it| with_repeats(&it.state.position()));
    computer.with_repeats.pursue(freer, &mut budget, Position::count);

    let game = editor.game().filter(|game| game.is_computers_turn() && conflicting.is_none());
    let question = game.and_then(|game| Some((game.state.position(), game.computer()?, game.id)));
    let position = question.as_ref().map(|(position, ..)| position.clone());
    let reasons =
        question.as_ref().is_some_and(|&(_, strength, _)| strength != Strength::Forgetful);
    computer.guess.pursue(question, &mut budget, |(position, strength, seed)| {
        position.guess(*strength, *seed)
    });
    computer.count.pursue(position.clone(), &mut budget, Position::count);
    computer.reason.pursue(position.filter(|_| reasons), &mut budget, |position| {
        position.teach(&[], &game.map(|game| known_before(&game.state)).unwrap_or_default())
    });

    let row_is_open = game.is_some_and(|game| game.state.draft().empty_slots().next().is_some());
    if let Some(&Ok(guess)) = computer.guess.answer()
        && row_is_open
        && !computer.is_thinking()
        && navigator.panel().is_none()
    {
        answers.start_anew();
        editor.play(Move::Enter(guess));
    }
}

/// What was certain before the last answer, and is therefore no news.
fn known_before(state: &Match) -> Vec<code_breaker_core::Fact> {
    let earlier = &state.clues()[..state.clues().len().saturating_sub(1)];
    Position::new(state.rules(), earlier).map(|it| facts(&it.notes().finish())).unwrap_or_default()
}
