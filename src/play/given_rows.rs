//! Matches whose tries are all given but the last, which must fit them.

use code_breaker_core::{
    Clue, Code, Match, Move, Puzzle, Refusal, Rules, Shape, ShownClue, TwistedPuzzle, score,
};

use super::Game;

pub fn of_puzzle(puzzle: &Puzzle) -> Match {
    with_clues(puzzle.rules(), puzzle.solution(), puzzle.clues())
}

pub fn with_clues(rules: Rules, solution: Code, clues: &[Clue]) -> Match {
    let given = Vec::from_iter(clues.iter().map(|clue| clue.guess));
    with_guesses(rules, solution, &given).expect("a puzzle's rows can be played")
}

/// A match with these tries played and one left, which must fit them.
pub fn with_guesses(rules: Rules, code: Code, given: &[Code]) -> Option<Match> {
    let start = Match::new(Shape::of(rules).rules(given.len() + 1).ok()?, code).ok()?;
    Some(start.after(given.iter().copied()).ok()?.with_strictness(true))
}

/// Any code that fits the given rows becomes the match's code. Any other row is a miss.
pub(super) fn check_answer(game: &mut Game) -> Result<(), Refusal> {
    // What completes given rows is a code, so it must obey the rules of one.
    if game.repeats_in_vain() {
        return Err(Refusal::RepeatInCode);
    }
    if let Some(answered) = answered(&game.state) {
        game.state = answered;
    } else if game.state.misfit().is_some() && !game.state.is_over() {
        game.has_missed = true;
        return Err(Refusal::Disagrees);
    }
    Ok(())
}

/// The same match with the full row as its code, if that fits the given rows.
fn answered(state: &Match) -> Option<Match> {
    let (rules, code) = (state.rules(), state.draft().full()?);
    // What really lies under a cover stays, if it can.
    let guess = |(clue, played): (&ShownClue, Code)| {
        let fits = |&guess: &Code| clue.answer().allows(score(code, guess));
        [played].into_iter().chain(clue.guesses(rules)).find(fits).unwrap_or(played)
    };
    let guesses = state.shown().rows.iter().zip(state.secret_guesses()).map(guess).collect();
    let puzzle = TwistedPuzzle::new(Shape::of(rules), code, guesses, state.shown().clone())?;
    let mut answered = Match::of_puzzle(&puzzle);
    answered.apply(Move::Enter(code)).ok().and(Some(answered))
}
