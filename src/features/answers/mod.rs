//! The answers that a person gives, to the computer or to rows of their own.

pub mod pages;
mod wording;

use bevy::prelude::*;
use code_breaker_core::{Answer, Match, Move, Phase, ShownAnswer, ShownClue};

use super::{coach::Analysis, prelude::*};

const NOTHING: Answer = Answer { exact: 0, misplaced: 0 };

pub fn plugin(app: &mut App) {
    let nothing = ShownAnswer::Whole(NOTHING);
    app.insert_resource(Answers {
        next: nothing,
        correction: nothing,
        covered: None,
        has_first_digit: false,
    })
    .add_systems(PreUpdate, forget_first_digit.in_set(FrameSet::Play));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerAction {
    /// Asks what the row that was just built scored.
    Ask,
    Set(ShownAnswer),
    /// The first digit typed is the number in the right place, and the next the other one.
    Digit(u8),
    /// Covers the piece in this slot, or none.
    Cover(Option<usize>),
    Send,
    Change(usize),
}

impl AnswerAction {
    pub fn id(self) -> ControlId {
        if let Self::Change(row) = self { ("change-try", row + 1).into() } else { "answer".into() }
    }
}

/// What is set and not yet sent.
#[derive(Resource)]
pub struct Answers {
    pub next: ShownAnswer,
    /// Apart from `next`, which a correction that is called off must not touch.
    correction: ShownAnswer,
    /// In the row whose page is open.
    covered: Option<usize>,
    has_first_digit: bool,
}

impl Answers {
    pub fn start_anew(&mut self) {
        (self.next, self.has_first_digit) = (ShownAnswer::Whole(NOTHING), false);
    }

    /// The clue that would be sent for a row. The one after the last is the row just built.
    fn clue(&self, state: &Match, row: usize) -> Option<ShownClue> {
        let clue = match state.shown().rows.get(row) {
            Some(earlier) => earlier.answered(self.correction),
            None => ShownClue::new(state.draft().full()?, self.next),
        };
        Some(self.covered.map_or(clue, |slot| clue.covering(slot)))
    }
}

/// A win, if the row is the only code that fits. Else nothing, told as the last clue was.
fn expected_answer(state: &Match, counts: &[usize]) -> ShownAnswer {
    let is_code = counts.get(state.clues().len()) == Some(&1)
        && state.misfit().is_none()
        && state.draft().full().is_some_and(|row| Match::new(state.rules(), row).is_ok());
    match state.shown().rows.last() {
        _ if is_code => {
            ShownAnswer::Whole(Answer { exact: state.rules().positions() as u8, ..NOTHING })
        }
        Some(last) => last.answer().showing(NOTHING),
        None => ShownAnswer::Whole(NOTHING),
    }
}

/// Anything else that the player does, short of listening, starts the two numbers anew.
fn forget_first_digit(mut actions: MessageReader<Action>, mut answers: ResMut<Answers>) {
    let goes_on =
        |it: &&Action| matches!(it, Action::Read | Action::Answers(AnswerAction::Digit(_)));
    answers.has_first_digit &= actions.read().filter(|it| !goes_on(it)).count() == 0;
}

pub fn act(
    In(action): In<AnswerAction>,
    mut answers: ResMut<Answers>,
    mut starter: Starter,
    analysis: Res<Analysis>,
    mut actions: MessageWriter<Action>,
) {
    let Some(game) = starter.matches.current().filter(|it| it.is_answered_by_hand()) else {
        return;
    };
    let state = &game.state;
    let correcting = match starter.navigator.panel() {
        Some(Panel::Correct(row)) => Some(row),
        _ => None,
    };
    let answer = if correcting.is_some() { answers.correction } else { answers.next };
    let set = match action {
        AnswerAction::Ask => {
            (answers.next, answers.covered) = (expected_answer(state, analysis.counts()), None);
            return starter.open(Panel::Answer);
        }
        AnswerAction::Change(row) => {
            let Some(clue) = state.shown().rows.get(row) else { return };
            (answers.correction, answers.covered) = (clue.answer(), None);
            return starter.open(Panel::Correct(row));
        }
        _ if correcting.is_none() && state.phase() == Phase::Conflict => return,
        AnswerAction::Send => {
            let row = correcting.unwrap_or(state.clues().len());
            let played = match (answers.clue(state, row), answer.whole()) {
                (Some(clue), _) if game.computer().is_none() => Move::Tell(row, clue),
                (_, Some(answer)) if correcting.is_some() => Move::Correct(row, answer),
                (_, Some(answer)) => Move::Answer(answer),
                _ => return,
            };
            actions.write(played.into());
            return;
        }
        AnswerAction::Cover(slot) => {
            answers.covered = slot;
            starter.happened.write(Happened::Navigated);
            return;
        }
        AnswerAction::Set(answer) => answer,
        AnswerAction::Digit(digit) => {
            match (answer, std::mem::take(&mut answers.has_first_digit)) {
                (ShownAnswer::Whole(first), true) => {
                    ShownAnswer::Whole(Answer { misplaced: digit, ..first })
                }
                _ => {
                    answers.has_first_digit = true;
                    answer.showing(Answer { exact: digit, misplaced: 0 })
                }
            }
        }
    };
    let most = state.rules().positions() as u8;
    let set = match set {
        ShownAnswer::Whole(Answer { exact, misplaced }) => {
            ShownAnswer::Whole(Answer { exact: exact.min(most), misplaced: misplaced.min(most) })
        }
        ShownAnswer::Rusted(exact) => ShownAnswer::Rusted(exact.min(most)),
        ShownAnswer::Total(total) => ShownAnswer::Total(total.min(most)),
    };
    *if correcting.is_some() { &mut answers.correction } else { &mut answers.next } = set;
    starter.happened.write(Happened::AnswerSet(set));
}
